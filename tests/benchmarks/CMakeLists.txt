# Each *_benchmark.cpp is a program that is built only when asked for by name.
function(likeness_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

find_package(assimp REQUIRED)
likeness_benchmark(read_benchmark likeness::formats assimp::assimp)

likeness_benchmark(neighbours_benchmark likeness::retrieval likeness::measures likeness::formats)
likeness_benchmark(drawings_benchmark likeness::library likeness::test_support)
likeness_benchmark(search_benchmark likeness::library likeness::test_support)

likeness_benchmark(descriptors_benchmark likeness::descriptors likeness::formats likeness::samples)
find_package(VTK 9.1 REQUIRED COMPONENTS FiltersCore)
likeness_benchmark(duplicates_benchmark likeness::retrieval likeness::formats likeness::test_support VTK::FiltersCore)

likeness_benchmark(curation_benchmark likeness::library)
likeness_benchmark(make_collection likeness::library)
likeness_benchmark(shortlist_benchmark likeness::library)
likeness_benchmark(stall_benchmark likeness::shell likeness::study Qt6::Test)
likeness_use_pch(stall_benchmark widget_tests)
likeness_benchmark(window_benchmark likeness::shell likeness::study likeness::map Qt6::Test)
likeness_use_pch(window_benchmark widget_tests)
