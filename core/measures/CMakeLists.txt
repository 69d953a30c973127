likeness_library(measures PCH numeric PUBLIC likeness::base PRIVATE hwy::hwy)

# Left to fuse multiplications and additions itself, the compiler could round d(x, y) and d(y, x) differently.
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off SKIP_PRECOMPILE_HEADERS ON)
