#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/samples/samples.h"

namespace likeness {

/// Where the window keeps the sample collection, in the user's data directory.
std::filesystem::path sampleFolder();

/// Writes synthetic artefacts into class folders, with a catalogue that a new library adopts. Files that are
/// there already stay, so a second call costs nothing. Throws Error if the folder holds anything else.
void writeSampleCollection(const std::filesystem::path& folder, const Progress& progress = {},
                           std::size_t count = sampleCollectionSize, const SampleOptions& options = {});

bool isSampleCollection(const std::filesystem::path& folder);

}  // namespace likeness
