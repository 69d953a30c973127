#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.h"

namespace likeness {

struct ListedFile {
  /// Relative to the folder.
  std::string path;
  std::uint64_t size = 0;
  std::uint64_t stamp = 0;
  /// Why a link cannot be followed, or a subfolder (whose path ends in a slash) cannot be listed.
  std::string problem = {};
};

/// Each list is sorted by path.
struct FolderListing {
  std::vector<ListedFile> meshes;
  /// A labels.csv at the top, and every .cla.
  std::vector<ListedFile> labelFiles;
};

/// Follows symbolic links, but enters no folder twice and none that contains the link.
/// Throws Error if the folder itself cannot be listed.
FolderListing scanFolder(const std::filesystem::path& folder, std::span<const std::string> excluded,
                         const Progress& progress);

/// A number that changes whenever the file may have.
std::uint64_t stampOf(const std::filesystem::path& file);

}  // namespace likeness
