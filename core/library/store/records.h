#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "core/library/model.h"
#include "core/library/store/database.h"

namespace likeness {

/// A row of the table `models`: a file as the indexer last saw it.
struct FileRecord {
  ModelId id = 0;
  std::string path = {};
  /// 0 if it has never been read.
  ContentHash content = 0;
  std::uint64_t stamp = 0;
  /// The files that it includes, relative to the collection's folder.
  std::vector<std::string> parts = {};
  /// Why it is skipped.
  std::string problem = {};
  bool missing = false;
};

/// Sorted by path.
std::vector<FileRecord> readRecords(Database& database);

/// Updates the record at the same path, or adds one. A skipped file keeps the content that it last had.
ModelId writeRecord(Database& database, const FileRecord& record);

/// The files that are parts of a model, and so are no models themselves.
std::unordered_set<std::string> includedFiles(const std::vector<FileRecord>& records);

}  // namespace likeness
