#include "core/library/indexer/identity.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/library/names.h"

namespace likeness {
namespace {

using Key = std::pair<ContentHash, std::string_view>;
using Sign = Key (*)(const FileRecord&);

/// From the surest sign that two records are one model to the least sure.
constexpr std::array<Sign, 3> sameContent{
    [](const FileRecord& record) { return Key(record.content, fileNameOf(record.path)); },
    [](const FileRecord& record) { return Key(record.content, folderOf(record.path)); },
    [](const FileRecord& record) { return Key(record.content, {}); }};
constexpr std::array<Sign, 1> sameStem{
    [](const FileRecord& record) { return Key(0, withoutExtension(record.path)); }};

/// Takes the pairs that show one of the signs out of `models` and `files`.
std::vector<Move> pairUp(std::vector<FileRecord>& models, std::vector<FileRecord>& files,
                         std::span<const Sign> signs) {
  std::vector<Move> moves;
  for (const Sign sign : signs) {
    std::multimap<Key, const FileRecord*> candidates;
    for (const FileRecord& model : models) candidates.emplace(sign(model), &model);
    std::unordered_set<ModelId> found;
    std::erase_if(files, [&](const FileRecord& file) {
      const auto match = candidates.lower_bound(sign(file));
      if (match == candidates.end() || match->first != sign(file)) return false;
      moves.push_back({*match->second, file});
      found.insert(match->second->id);
      candidates.erase(match);
      return true;
    });
    std::erase_if(models, [&](const FileRecord& model) { return found.contains(model.id); });
  }
  return moves;
}

/// No file has an absolute path, so models can wait there while they trade places.
bool vacate(Database& database, const FileRecord& record) {
  return database.run("UPDATE models SET path = '/' || id WHERE id = ? AND path = ? AND content = ?",
                      record.id, record.path, record.content) != 0;
}

}  // namespace

Identities::Identities(const std::vector<FileRecord>& records, const std::filesystem::path& folder)
    : records_(&records) {
  for (const FileRecord& record : records) {
    if (record.content == 0) continue;
    contents_.insert(record.content);
    if (std::error_code unreachable; !record.missing || exists(folder / record.path, unreachable)) continue;
    lost_.push_back(record);
    lostStems_.emplace(withoutExtension(record.path));
  }
}

bool Identities::mightBeKnown(const FileRecord& arrival) const {
  return contents_.contains(arrival.content) ||
         lostStems_.contains(std::string(withoutExtension(arrival.path)));
}

std::vector<Move> Identities::moves(std::vector<FileRecord> arrivals, TypedEntries& typed,
                                    std::vector<std::string>& notices) const {
  std::ranges::sort(arrivals, {}, &FileRecord::path);
  std::vector<FileRecord> models = lost_;
  std::set<std::string> overwritten;
  for (const FileRecord& record : *records_) {
    if (record.content == 0 || !std::ranges::binary_search(arrivals, record.path, {}, &FileRecord::path))
      continue;
    models.push_back(record);
    overwritten.insert(record.path);
  }
  std::vector<Move> moves = pairUp(models, arrivals, sameContent);

  std::set<std::string> origins;
  std::set<std::string> targets;
  for (const auto& [from, to] : moves) {
    origins.insert(from.path);
    targets.insert(to.path);
  }
  // A move that is no link in a swap or a renumbering may be part of a rescan: the old scan was kept as a
  // backup, or the new one first lay beside it. Then the path decides.
  std::vector<Move> doubtful;
  std::erase_if(moves, [&](const Move& move) {
    if (targets.contains(move.from.path) || origins.contains(move.to.path)) return false;
    if (move.from.missing && (!overwritten.contains(move.to.path) || !typed.of(move.from).empty()))
      return false;
    doubtful.push_back(move);
    return true;
  });
  if (!doubtful.empty()) {
    const auto& [from, to] = doubtful.front();
    const Text message = Text::tr(
        "%1 is taken to be a rescan and keeps its entries, although %2 now holds what %3 did. Such files in "
        "all: %4.");
    notices.push_back(message.arg(from.missing ? to.path : from.path)
                          .arg(to.path)
                          .arg(from.path)
                          .arg(doubtful.size())
                          .str());
  }

  std::erase_if(models, std::not_fn(&FileRecord::missing));
  std::erase_if(arrivals, [&](const FileRecord& arrival) { return overwritten.contains(arrival.path); });
  std::ranges::move(pairUp(models, arrivals, sameStem), std::back_inserter(moves));
  return moves;
}

std::vector<Move> Identities::heirs(Store& store, TypedEntries& typed) const {
  if (lost_.empty()) return {};
  std::vector<FileRecord> copies = store.read(readRecords);
  const auto included = includedFiles(copies);
  std::erase_if(copies, [&](const FileRecord& record) {
    return record.missing || !record.problem.empty() || included.contains(record.path);
  });
  std::unordered_set<ModelId> present;
  std::unordered_set<ContentHash> copied;
  for (const FileRecord& copy : copies) {
    present.insert(copy.id);
    copied.insert(copy.content);
  }
  std::vector<FileRecord> models;
  std::unordered_set<ContentHash> wanted;
  for (const FileRecord& model : lost_) {
    if (present.contains(model.id) || !copied.contains(model.content) || typed.of(model).empty()) continue;
    models.push_back(model);
    wanted.insert(model.content);
  }
  std::erase_if(copies, [&](const FileRecord& copy) {
    return !wanted.contains(copy.content) || !typed.of(copy).empty();
  });
  return pairUp(models, copies, sameContent);
}

std::vector<Move> moveRecords(Database& database, std::vector<Move> moves,
                              std::vector<std::string>& notices) {
  std::erase_if(moves, [&](const Move& move) { return !vacate(database, move.from); });
  for (const auto& [from, to] : moves) {
    // A file that was seen while it was still being copied has a record, but was never a model.
    database.run("DELETE FROM models WHERE path = ? AND content = 0", to.path);
    if (const auto replaced = database.integer("SELECT id FROM models WHERE path = ?", to.path)) {
      const std::string_view stem = withoutExtension(to.path);
      const std::string name =
          fmt::format("{} (replaced {}){}", stem, *replaced, to.path.substr(stem.size()));
      database.run("UPDATE models SET path = ?, missing = 1 WHERE id = ?", name, *replaced);
      const Text message =
          Text::tr("%1 has taken the place of %2, whose entries are kept as those of the absent %3.");
      notices.push_back(message.arg(from.path).arg(to.path).arg(name).str());
    }
    database.run("UPDATE models SET path = ? WHERE id = ?", to.path, from.id);
  }
  return moves;
}

bool bequeath(Database& database, const Move& move, const Edits& typed) {
  const auto& [from, to] = move;
  const bool unsettled = database.integer("SELECT missing FROM models WHERE id = ?", from.id) == 1;
  if (!unsettled || !vacate(database, to)) return false;
  database.run("UPDATE OR REPLACE entries SET model = ? WHERE model = ?", from.id, to.id);
  for (const Edit& entry : typed)
    database.run("REPLACE INTO entries VALUES (?, ?, ?)", from.id, entry.attribute, entry.value);
  database.run("UPDATE OR REPLACE imported_vectors SET model = ? WHERE model = ?", from.id, to.id);
  database.run("DELETE FROM models WHERE id = ?", to.id);
  database.run("UPDATE models SET path = ? WHERE id = ?", to.path, from.id);
  writeRecord(database, to);
  return true;
}

}  // namespace likeness
