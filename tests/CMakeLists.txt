find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(DECANT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                        DECANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)

decant_library(decant_test_support support decant_export Qt6::Test)

function(decant_test source)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE decant_test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endfunction()

decant_test(solver/search_test.cpp)
decant_test(solver/input_test.cpp)
decant_test(solver/cli_test.cpp)
decant_test(solver/check_test.cpp decant_check)
decant_test(gui/playback_test.cpp decant_paint)
decant_test(gui/threads_test.cpp decant_playback decant_check)
decant_test(gui/export_test.cpp decant_paint)
decant_test(gui/window_test.cpp decant_widgets)
decant_test(gui/monkey_test.cpp decant_widgets)
decant_test(docs_test.cpp)
# Its verdicts depend on time limits, so it has the cores to itself.
set_tests_properties(check_test PROPERTIES RUN_SERIAL ON)

add_executable(decant-bench bench/main.cpp bench/baselines.cpp bench/solver_bench.cpp bench/window_bench.cpp)
target_link_libraries(decant-bench PRIVATE decant_test_support decant_widgets)
