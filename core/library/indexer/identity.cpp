#include "core/library/indexer/identity.h"

#include <algorithm>
#include <map>

#include "core/library/names.h"

namespace likeness {
namespace {

using Key = std::pair<ContentHash, std::string_view>;

/// From the surest sign that two records are one model to the least sure.
constexpr std::array<Key (*)(const FileRecord&), 4> signs{
    [](const FileRecord& record) { return Key(record.content, fileNameOf(record.path)); },
    [](const FileRecord& record) { return Key(record.content, folderOf(record.path)); },
    [](const FileRecord& record) { return Key(record.content, {}); },
    [](const FileRecord& record) { return Key(0, withoutExtension(record.path)); }};

}  // namespace

LostModels::LostModels(const std::vector<FileRecord>& records, const std::filesystem::path& folder) {
  for (const FileRecord& record : records) {
    std::error_code unreachable;
    if (!record.missing || record.content == 0 || exists(folder / record.path, unreachable)) continue;
    lost_.push_back(record);
    contents_.insert(record.content);
    stems_.emplace(withoutExtension(record.path));
  }
}

bool LostModels::mightBe(const FileRecord& arrival) const {
  return contents_.contains(arrival.content) || stems_.contains(std::string(withoutExtension(arrival.path)));
}

void LostModels::identify(std::vector<FileRecord>& arrivals) const {
  std::ranges::sort(arrivals, {}, &FileRecord::path);
  std::unordered_set<ModelId> found;
  for (const auto sign : signs) {
    std::multimap<Key, ModelId> candidates;
    for (const FileRecord& record : lost_) {
      if (!found.contains(record.id)) candidates.emplace(sign(record), record.id);
    }
    for (FileRecord& arrival : arrivals) {
      const auto match = candidates.lower_bound(sign(arrival));
      if (arrival.id != 0 || match == candidates.end() || match->first != sign(arrival)) continue;
      arrival.id = match->second;
      found.insert(arrival.id);
      candidates.erase(match);
    }
  }
}

bool moveRecord(Database& database, const FileRecord& arrival) {
  // A file that was seen while it was still being copied has a record, but was never a model.
  database.run("DELETE FROM models WHERE path = ? AND content = 0", arrival.path);
  return database.run("UPDATE OR IGNORE models SET path = ? WHERE id = ? AND missing", arrival.path,
                      arrival.id) != 0;
}

}  // namespace likeness
