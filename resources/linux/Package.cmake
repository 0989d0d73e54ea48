include(GNUInstallDirs)
install(TARGETS decant decant-cli)
install(FILES resources/linux/decant.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/decant.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/decant.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/decant RENAME copyright)

# Debian wants these compressed, with no time stamp.
function(install_compressed source name folder)
    set(compressed ${PROJECT_BINARY_DIR}/compressed/${name}.gz)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/compressed)
    execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
foreach(page decant.1 decant-cli.1)
    install_compressed(${PROJECT_SOURCE_DIR}/resources/${page} ${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install_compressed(${CMAKE_CURRENT_LIST_DIR}/changelog changelog ${CMAKE_INSTALL_DATADIR}/doc/decant)
install(FILES README.md README.ko.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/decant)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/decant)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Decant maintainers <maintainers@decant.invalid>") # Debian requires an address
set(CPACK_PACKAGE_DESCRIPTION "Decant steps through the search, exports paths and slides, and checks a
student's own solution to a judge's problem.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-nanum")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, default-jdk-headless, python3, nodejs")
