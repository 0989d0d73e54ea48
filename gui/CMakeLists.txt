set(CMAKE_AUTOMOC ON)

decant_library(decant_model model decant_files decant_check)
decant_library(decant_words words decant_model)
decant_library(decant_pictures pictures decant_words Qt6::Gui)
decant_library(decant_export export decant_pictures Qt6::Svg GIF::GIF)
decant_library(decant_window window decant_export Qt6::Widgets)
decant_library(decant_launch launch decant_export decant_arguments)
target_precompile_headers(decant_pictures PRIVATE <QPainter> <functional> <stop_token>)
target_precompile_headers(decant_window PRIVATE <QLabel> <QBoxLayout> <QPushButton> <QPainter> <QMouseEvent> <future>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_translation(korean ${resources}/decant_ko.ts OPTIONS -silent)
set_source_files_properties(${korean} PROPERTIES QT_RESOURCE_ALIAS decant_ko.qm)
qt_add_resources(decant_window resources PREFIX / BASE ${resources}
                 FILES ${resources}/examples.json ${resources}/decant.png ${korean})

set(update_words Qt6::lupdate gui solver -silent -locations none -no-obsolete -ts)
add_custom_target(translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  COMMAND ${update_words} ${resources}/decant_ko.ts)
# The same on a copy, for lint to look at.
add_custom_target(translations_copy WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                  COMMAND ${CMAKE_COMMAND} -E copy ${resources}/decant_ko.ts ${PROJECT_BINARY_DIR}
                  COMMAND ${update_words} ${PROJECT_BINARY_DIR}/decant_ko.ts)

add_executable(decant main.cpp)
target_link_libraries(decant PRIVATE decant_window decant_launch)
