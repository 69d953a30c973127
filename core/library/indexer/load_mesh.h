#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/base/error.h"
#include "core/formats/mesh_file.h"
#include "core/library/indexer/memory_budget.h"
#include "core/library/model.h"

namespace likeness {

/// A failure that is no fault of the file's contents, and so may pass.
class Unreadable : public Error {
public:
  using Error::Error;
};

struct LoadedMesh {
  MemoryBudget::Claim claim;
  ContentHash content = 0;
  /// Empty if the content was known.
  std::optional<MeshFile> file;
};

/// Reads a file once, to hash and to parse it, when the memory budget allows. A file without parts is not
/// parsed if `isKnown` says so of its content. Throws an Error that does not name the file.
LoadedMesh loadMesh(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress,
                    const std::function<bool(ContentHash)>& isKnown = {});

}  // namespace likeness
