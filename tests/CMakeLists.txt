find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(DECANT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                        DECANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion) # Qt's own QTRY macros narrow a time
endif()

decant_library(decant_test_support support decant_files Qt6::Test)

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en)
if(WIN32)
    # There Qt finds no fonts off the screen, and reports to a debugger unless it has a console.
    file(TO_CMAKE_PATH "$ENV{WINDIR}/Fonts" fonts)
    list(APPEND environment QT_QPA_FONTDIR=${fonts} QT_FORCE_STDERR_LOGGING=1)
endif()

# Each *_test.cpp in the folder is a program, linked with the given libraries.
function(decant_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE decant_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

decant_tests(.)
decant_tests(solver decant_check)
decant_tests(model decant_model)
decant_tests(pictures decant_export)
decant_tests(window decant_window)

# It reads its memory figures from /proc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(decant-bench ${bench_sources})
    target_link_libraries(decant-bench PRIVATE decant_test_support decant_window)
endif()
