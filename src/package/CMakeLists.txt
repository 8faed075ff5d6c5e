# What an install holds besides the programs, and the Debian package.

install(DIRECTORY ../../orbat ../../houserules ../../help DESTINATION ${CMAKE_INSTALL_DATADIR}/adjutant
        PATTERN "*.sh" EXCLUDE PATTERN "*.mjs" EXCLUDE)
install(FILES ../../README.md ../../ARCHITECTURE.md DESTINATION ${CMAKE_INSTALL_DATADIR}/adjutant)

configure_file(adjutant.6.in adjutant.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/adjutant.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

if(ADJUTANT_TERMINAL)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/adjutant.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 RENAME adjutant-players.6)
  install(FILES adjutant.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME adjutant)
endif()

if(ADJUTANT_WINDOW)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/adjutant.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 RENAME adjutant-gui.6)
  install(FILES adjutant.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES adjutant.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ../../help/pictures/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME adjutant.svg)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME adjutant)
set(CPACK_PACKAGE_CONTACT "The Adjutant project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "assistant at a wargames table")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Keeps the order of battle, applies the rules of CD Bob, HOTT WW2 and
Hotspots, rolls fire calls and explains every ruling.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
# The libraries are found from the programs. A sheet of paper also needs a font.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
