set(icon ${CMAKE_CURRENT_LIST_DIR}/decant.icns)
target_sources(decant PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY decant PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(decant PROPERTIES MACOSX_BUNDLE ON
                      MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
                      MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
# So that "decant" is in build/bin, as on any other system.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK decant.app/Contents/MacOS/decant ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/decant SYMBOLIC)

install(TARGETS decant BUNDLE DESTINATION .)
install(TARGETS decant-cli DESTINATION decant.app/Contents/MacOS)
install(FILES LICENSE DESTINATION decant.app/Contents/Resources)

set(CPACK_GENERATOR DragNDrop)
