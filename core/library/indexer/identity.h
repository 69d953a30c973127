#pragma once

#include <filesystem>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/library/store/records.h"

namespace likeness {

/// Recognises the models whose files are gone in files at new paths.
class LostModels {
public:
  /// Those of `records` that are missing, and not merely excluded.
  LostModels(const std::vector<FileRecord>& records, const std::filesystem::path& folder);

  [[nodiscard]] bool mightBe(const FileRecord& arrival) const;

  /// Gives each arrival the id of the model that it is, if any: one with the same content, preferably by the
  /// same name or in the same folder, or else one whose path differed only in its extension.
  /// All arrivals are judged together, so the outcome does not depend on which was read first.
  void identify(std::vector<FileRecord>& arrivals) const;

private:
  std::vector<FileRecord> lost_;
  std::unordered_set<ContentHash> contents_;
  std::unordered_set<std::string> stems_;
};

/// Gives the missing model `arrival.id` its new path, unless another process has settled either meanwhile.
bool moveRecord(Database& database, const FileRecord& arrival);

}  // namespace likeness
