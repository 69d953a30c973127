#pragma once

#include "core/evaluation/benchmark.h"

namespace likeness {

/// How many queries have an exact copy in their own class, which any method finds.
std::size_t copiedQueries(const Benchmark& benchmark, const Progress& progress = {});

}  // namespace likeness
