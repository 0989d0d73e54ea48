decant_library(decant_puzzle puzzle)
decant_library(decant_search search decant_puzzle Threads::Threads Boost::headers)
decant_library(decant_text text decant_puzzle)
decant_library(decant_questions questions decant_search decant_text)
decant_library(decant_problems problems decant_questions)
decant_library(decant_reader reader decant_problems)
decant_library(decant_files files decant_reader Qt6::Core)
decant_library(decant_check check decant_problems Qt6::Core)

add_library(decant_arguments STATIC cli/arguments.cpp cli/terminal.cpp)
target_link_libraries(decant_arguments PUBLIC decant_files)

add_executable(decant-cli cli/main.cpp cli/commands.cpp cli/compare_table.cpp cli/check_command.cpp
                          cli/cause_lines.cpp)
target_link_libraries(decant-cli PRIVATE decant_arguments decant_check)
