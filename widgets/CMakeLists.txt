# likeness_widgets(<name> [PCH qt] [PUBLIC <library>...] [PRIVATE <library>...])
function(likeness_widgets name)
  likeness_library(${name} PCH widgets ${ARGN})
  set_target_properties(likeness_${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  set_source_files_properties(${PROJECT_BINARY_DIR}/empty.cpp PROPERTIES SKIP_AUTOGEN ON)
endfunction()

# In dependency order: a folder may use those above it, never those below.
add_subdirectory(jobs)
add_subdirectory(ui)
add_subdirectory(charts)
add_subdirectory(state)
add_subdirectory(render)
