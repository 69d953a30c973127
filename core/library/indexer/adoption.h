#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/library/collection.h"
#include "core/library/edits.h"
#include "core/library/indexer/scan.h"
#include "core/library/store/records.h"

namespace likeness {

/// The classes and fields that a folder itself offers for its files: from its labels.csv, else from its .cla
/// with the most classes, else from the names of the folders that hold several models.
///
/// They only ever fill gaps. What a model has, or what the user has erased, stays as it is.
class Adoption {
public:
  /// Offers nothing.
  Adoption() = default;
  Adoption(const std::filesystem::path& folder, const FolderListing& listing);

  /// Whether the folder's label files are other than those last adopted.
  static bool isStale(Database& database, const FolderListing& listing);

  /// Fills the gaps of the models known so far, and records the source. Returns what to tell the user.
  std::vector<std::string> begin(Database& database, const std::vector<FileRecord>& records) const;

  void fill(Database& database, ModelId model, const std::string& path) const;

  [[nodiscard]] bool offers(const std::string& path, const Edit& entry) const;

private:
  void offerOtherColumns(const std::filesystem::path& folder, const std::vector<std::string>& paths);
  void offerLabels(const std::vector<std::string>& paths, const std::vector<std::string>& labels);

  LabelSource source_;
  std::string stamp_;
  std::string failure_;
  std::size_t unmatched_ = 0;
  /// By path; the empty one stands for the collection.
  std::unordered_map<std::string, Edits> offers_;
};

}  // namespace likeness
