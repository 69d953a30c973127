set(packaging ${PROJECT_SOURCE_DIR}/packaging)
add_test(NAME desktop_file_test COMMAND desktop-file-validate ${packaging}/likeness.desktop)
add_test(NAME appstream_test COMMAND appstreamcli validate --no-net ${packaging}/org.example.Likeness.metainfo.xml)

add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
         ${PROJECT_SOURCE_DIR}/tests/data)
