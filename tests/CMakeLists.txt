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
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

decant_test(solver/search_test.cpp)
decant_test(solver/input_test.cpp)
decant_test(solver/cli_test.cpp)

add_executable(decant-bench bench/main.cpp bench/baselines.cpp bench/solver_bench.cpp bench/window_bench.cpp)
target_link_libraries(decant-bench PRIVATE decant_test_support decant_widgets)
