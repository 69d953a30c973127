# scripts/fuzz builds the harness with clang. This target tells the linters how it compiles.
add_library(mesh_fuzzer OBJECT EXCLUDE_FROM_ALL mesh_fuzzer.cpp)
target_link_libraries(mesh_fuzzer PRIVATE likeness::formats)
likeness_use_pch(mesh_fuzzer qt)
set_target_properties(mesh_fuzzer PROPERTIES UNITY_BUILD OFF)
