likeness_library(test_support PCH tests PUBLIC likeness::descriptors)
set_source_files_properties(paths.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS LIKENESS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
