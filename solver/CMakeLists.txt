decant_library(decant_search search Threads::Threads)
decant_library(decant_problems problems decant_search)
decant_library(decant_export export decant_problems Qt6::Core)
decant_library(decant_check check decant_problems Qt6::Core)

add_library(decant_arguments STATIC cli/arguments.cpp cli/terminal.cpp)
target_link_libraries(decant_arguments PUBLIC decant_export)

add_executable(decant-cli cli/main.cpp cli/commands.cpp cli/check_command.cpp)
target_link_libraries(decant-cli PRIVATE decant_arguments decant_check)
