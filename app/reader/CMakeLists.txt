find_package(assimp REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
# The package files of these either are missing or ask for tools that are not needed.
foreach(name Coin draco meshoptimizer zip)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  list(APPEND libraries ${${name}_LIBRARY})
endforeach()

likeness_glob_sources(sources)
add_executable(likeness-reader ${sources})
target_link_libraries(likeness-reader PRIVATE
  likeness::formats likeness::language assimp::assimp EXPAT::EXPAT ZLIB::ZLIB ${libraries})
likeness_use_pch(likeness-reader qt)
