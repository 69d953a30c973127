find_package(CLI11 REQUIRED)

likeness_glob_sources(sources)
add_executable(likeness-cli ${sources})
target_link_libraries(likeness-cli PRIVATE likeness::language likeness::library likeness::pictures CLI11::CLI11)
likeness_use_pch(likeness-cli qt)

# Parsing takes microseconds, and optimising CLI11 would triple the time that this file takes to compile.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
