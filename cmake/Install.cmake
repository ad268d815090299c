# The program holds the built-in game, so it runs from any prefix. The rest is for the desktop and for reading.
include(GNUInstallDirs)
install(TARGETS lemmus)
install(FILES packaging/lemmus.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/lemmus.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(CODE "
  set(program \"$<TARGET_FILE:lemmus>\")
  set(version \"${PROJECT_VERSION}\")
  set(manual_folder \"${CMAKE_INSTALL_MANDIR}/man6\")
  include(\"${PROJECT_SOURCE_DIR}/packaging/Manual.cmake\")")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Lemmus contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "Lemmus comes with a game of its own. Given their data, it also plays the DOS
Lemmings games and Lemmings DS levels, each under its original rules. It has
rewind, replays, a level editor and a solver.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
