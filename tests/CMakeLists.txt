find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(DECANT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                        DECANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)

decant_library(decant_test_support support decant_files Qt6::Test)

# Each *_test.cpp in the folder is a program, linked with the given libraries.
function(decant_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE decant_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 1500
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()

decant_tests(.)
decant_tests(solver decant_check)
decant_tests(model decant_model)
decant_tests(pictures decant_export)
decant_tests(window decant_window)


add_executable(decant-bench bench/main.cpp bench/baselines.cpp bench/textbook.cpp bench/solver_bench.cpp
                            bench/searches_bench.cpp bench/check_bench.cpp bench/judges_bench.cpp
                            bench/window_bench.cpp)
target_link_libraries(decant-bench PRIVATE decant_test_support decant_window)
