likeness_library(base PCH numeric PUBLIC Eigen3::Eigen TBB::tbb fmt::fmt)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS LIKENESS_VERSION="${PROJECT_VERSION}")
