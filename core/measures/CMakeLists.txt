likeness_library(measures PCH numeric PUBLIC likeness::base PRIVATE hwy::hwy)

# Left to fuse multiplications and additions itself, the compiler could round d(x, y) and d(y, x) differently.
set_source_files_properties(kernel.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off SKIP_PRECOMPILE_HEADERS ON)

# Eigen converts between float and double a value at a time, and -O2 leaves those loops as they are.
set_source_files_properties(preparation.cpp recipe.cpp PROPERTIES COMPILE_OPTIONS -fvect-cost-model=dynamic)
