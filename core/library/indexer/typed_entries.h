#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/library/indexer/adoption.h"
#include "core/library/store/store.h"

namespace likeness {

/// Tells what the user has entered about a model from what the folder offered. Its arguments must outlive it.
class TypedEntries {
public:
  TypedEntries(Store& store, const FolderListing& listing, const std::vector<FileRecord>& records)
      : store_(&store), listing_(&listing), records_(&records) {}

  [[nodiscard]] Edits of(const FileRecord& record);

private:
  Store* store_;
  const FolderListing* listing_;
  const std::vector<FileRecord>* records_;
  /// Made on first use, as if the missing files were still there.
  std::optional<Adoption> adoption_;
};

}  // namespace likeness
