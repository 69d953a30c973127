find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

likeness_library(library PCH qt
  PUBLIC likeness::curation likeness::drawings likeness::evaluation likeness::formats likeness::samples
  PRIVATE SQLite::SQLite3 PkgConfig::xxhash)
