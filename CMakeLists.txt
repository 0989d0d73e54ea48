cmake_minimum_required(VERSION 3.22)
project(Decant VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Watch breadth-first search solve water-jug puzzles")

option(DECANT_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
    # GCC 12 sees overlapping copies in every std::string concatenation (GCC bug 105329).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()
# Before Xcode 26 and LLVM 20, libc++ has std::stop_token only on request.
include(CheckSourceCompiles)
check_source_compiles(CXX "#include <stop_token>\nint main() { std::stop_source source; }" has_stop_token)
if(NOT has_stop_token)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
# Without Qt's keyword macros, "slots" is free to mean what it does in the search.
add_compile_definitions(QT_NO_KEYWORDS DECANT_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)
find_package(Boost 1.81 CONFIG REQUIRED) # headers only, for its flat hash table
find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)

# A file whose name ends in a system's name, such as _windows.cpp, is built for that system alone.
set(other_systems windows posix linux macos bsd)
if(WIN32)
    list(REMOVE_ITEM other_systems windows)
elseif(APPLE)
    list(REMOVE_ITEM other_systems posix macos)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(REMOVE_ITEM other_systems posix linux)
else()
    list(REMOVE_ITEM other_systems posix bsd)
endif()
list(JOIN other_systems | other_systems)

# A folder is a library, and links only the ones before it: the linker keeps the layers apart.
function(decant_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "_(${other_systems})[.]cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(solver)
add_subdirectory(gui)
include(resources/Package.cmake)
if(DECANT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
