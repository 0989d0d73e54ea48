enable_language(RC)
target_sources(decant PRIVATE ${CMAKE_CURRENT_LIST_DIR}/decant.rc)
set_target_properties(decant PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS decant decant-cli DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES README.md README.ko.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
# With a native Qt, its windeployqt adds the libraries instead.
set(DECANT_SHIPPED_FILES "" CACHE PATH "A folder of libraries and licences to install beside the programs")
if(DECANT_SHIPPED_FILES)
    install(DIRECTORY ${DECANT_SHIPPED_FILES}/ DESTINATION .)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows)
