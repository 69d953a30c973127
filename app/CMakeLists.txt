add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(reader)

# Each program finds the reader beside itself.
foreach(program likeness likeness-cli)
  if(TARGET ${program})
    add_dependencies(${program} likeness-reader)
  endif()
endforeach()
