#include "core/library/label_files.h"

#include "core/formats/cla.h"
#include "core/formats/model_names.h"
#include "core/formats/text_file.h"
#include "core/library/indexer/scan.h"

namespace likeness {

std::vector<std::string> labelFilesIn(const Collection& collection, const Progress& progress) {
  const FolderListing listing = scanFolder(collection.info().folder, collection.info().excluded, progress);
  std::vector<std::string> paths(listing.labelFiles.size());
  std::ranges::transform(listing.labelFiles, paths.begin(), &ListedFile::path);
  return paths;
}

std::vector<std::size_t> rowsInOrderOf(const std::filesystem::path& cla, const Collection& collection) {
  ModelNames names(collection.paths());
  std::vector<std::size_t> order;
  for (const ClaEntry& entry : readCla(cla)) {
    std::vector<std::size_t> rows = names.find(entry.id);
    if (rows.empty()) rows = names.find("m" + entry.id);
    if (rows.size() != 1) {
      throw errorAt(cla, entry.line,
                    Text::tr("A matrix in this order needs one model for %1, and the collection has %2. Use "
                             "--ids, which lists the order of its own models.")
                        .arg(entry.id)
                        .arg(rows.size()));
    }
    order.push_back(rows.front());
  }
  return order;
}

}  // namespace likeness
