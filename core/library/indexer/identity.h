#pragma once

#include <filesystem>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/library/indexer/typed_entries.h"
#include "core/library/store/records.h"

namespace likeness {

/// A model, as the library has it, and the file that it is from now on.
struct Move {
  FileRecord from;
  FileRecord to;
};

/// Recognises known models in files that are new or changed.
class Identities {
public:
  /// `records` are the library's before the update, with those whose files are gone marked as missing.
  Identities(const std::vector<FileRecord>& records, const std::filesystem::path& folder);

  /// Whether a file at a new path needs `moves` to judge it.
  [[nodiscard]] bool mightBeKnown(const FileRecord& arrival) const;

  /// The models that have left their paths for those of `arrivals`: by their content, preferably under the
  /// same name or in the same folder, or else by a path that differs only in its extension. Any other arrival
  /// is the model at its path, if there is one. Adds to `notices` where either could be meant.
  /// All arrivals are judged together, so the outcome does not depend on which was read first.
  [[nodiscard]] std::vector<Move> moves(std::vector<FileRecord> arrivals, TypedEntries& typed,
                                        std::vector<std::string>& notices) const;

  /// The models whose files are still gone, each with an identical one about which nothing was typed.
  [[nodiscard]] std::vector<Move> heirs(Store& store, TypedEntries& typed) const;

private:
  const std::vector<FileRecord>* records_;
  /// Missing, and not merely excluded.
  std::vector<FileRecord> lost_;
  std::unordered_set<ContentHash> contents_;
  std::unordered_set<std::string> lostStems_;
};

/// Gives the models their new paths, and returns those that no other process has settled meanwhile. A model
/// whose path is taken from it becomes absent, under another name.
std::vector<Move> moveRecords(Database& database, std::vector<Move> moves, std::vector<std::string>& notices);

/// Makes the two one model, at the heir's path. Of their entries, the `typed` ones come first, then the
/// heir's.
bool bequeath(Database& database, const Move& move, const Edits& typed);

}  // namespace likeness
