#include "core/library/label_files.h"

#include "core/library/indexer/scan.h"

namespace likeness {

std::vector<std::string> labelFilesIn(const Collection& collection, const Progress& progress) {
  const FolderListing listing = scanFolder(collection.info().folder, collection.info().excluded, progress);
  std::vector<std::string> paths(listing.labelFiles.size());
  std::ranges::transform(listing.labelFiles, paths.begin(), &ListedFile::path);
  return paths;
}

}  // namespace likeness
