include(GNUInstallDirs)

install(TARGETS adjutant adjutant-cli BUNDLE DESTINATION .)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/adjutant RENAME copyright)
install(FILES resources/fonts/LICENSE.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/adjutant
    RENAME copyright-inter)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/adjutant)

if(UNIX AND NOT APPLE)
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES resources/desktop/adjutant.desktop DESTINATION ${share}/applications)
    install(FILES resources/desktop/app.adjutant.adjutant.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/desktop/adjutant.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/icons/adjutant.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES resources/icons/adjutant.png DESTINATION ${share}/icons/hicolor/128x128/apps)
    install(FILES resources/desktop/adjutant.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES resources/desktop/adjutant.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
        RENAME adjutant-cli.1)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME adjutant)
set(CPACK_PACKAGE_CONTACT "The Adjutant project <adjutant@example.invalid>"
    CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows the combat charts of Republic and Empires in Arms as interactive panels,\nkeeps the turn history, and prints the log.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, so no scan of the binaries finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
include(CPack)
