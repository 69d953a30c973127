# What `cmake --install` installs. debian.cmake wraps the same files in a package.
include(GNUInstallDirs)
set(doc ${CMAKE_INSTALL_DATADIR}/doc/likeness)

install(TARGETS likeness likeness-cli)
# The programs look for it by this path from their own folder, so an installation can be moved.
install(TARGETS likeness-reader DESTINATION ${CMAKE_INSTALL_BINDIR}/../libexec/likeness)

install(FILES likeness.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES mime_types.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME likeness.xml)
install(FILES org.example.Likeness.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/likeness.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# The page is in English, whatever the language of whoever builds it.
add_custom_command(OUTPUT likeness-cli.1 DEPENDS likeness-cli VERBATIM
  COMMAND env LIKENESS_LANGUAGE=en $<TARGET_FILE:likeness-cli> --man-page > likeness-cli.1)
add_custom_target(man_pages ALL DEPENDS likeness-cli.1)
configure_file(likeness.1.in likeness.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/likeness.1 ${CMAKE_CURRENT_BINARY_DIR}/likeness-cli.1
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc})
install(PROGRAMS ../examples/index-on-slurm DESTINATION ${doc}/examples)

include(debian.cmake)
