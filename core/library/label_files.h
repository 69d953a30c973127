#pragma once

#include <string>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// The folder's labels.csv and .cla files, relative to it and sorted. Throws Error if it cannot be listed.
std::vector<std::string> labelFilesIn(const Collection& collection, const Progress& progress = {});

}  // namespace likeness
