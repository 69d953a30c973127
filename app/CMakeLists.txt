add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(reader)

add_dependencies(likeness likeness-reader)
add_dependencies(likeness-cli likeness-reader)
