#pragma once

#include <string>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// The folder's labels.csv and .cla files, relative to it and sorted. Throws Error if it cannot be listed.
std::vector<std::string> labelFilesIn(const Collection& collection, const Progress& progress = {});

/// The rows of the models that a .cla lists, in its order, which is that of a Princeton Shape Benchmark
/// matrix. Throws Error unless each entry is exactly one model.
std::vector<std::size_t> rowsInOrderOf(const std::filesystem::path& cla, const Collection& collection);

}  // namespace likeness
