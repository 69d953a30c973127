#include "core/library/indexer/shards.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "core/base/error.h"
#include "core/library/store/cache.h"
#include "core/library/store/hash.h"
#include "core/library/store/schema.h"
#include "core/library/store/store.h"

namespace likeness {
namespace {

constexpr int mostShards = 100'000;

std::optional<int> wholeNumber(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

Shard finishedShardIn(const std::filesystem::path& file, const std::filesystem::path& folder,
                      std::map<std::string, std::string>& signatures, const Progress& progress) {
  Database database = openLibraryFile(file, Database::Access::Read);
  const std::string name = readState(database, state::shard);
  if (name.empty()) throw Error(Text::tr("%1 is a whole library, not a shard.").arg(file.string()));

  const std::string signature = readState(database, state::shardListing);
  if (signature.empty()) {
    throw Error(Text::tr("Shard %1 in %2 is not finished. Index it again.").arg(name).arg(file.string()));
  }
  const std::string excluded = readEntry(database, attribute::collection, attribute::excluded);
  std::string& expected = signatures[excluded];
  if (expected.empty()) expected = listingSignature(scanFolder(folder, unpackList(excluded), progress));
  if (signature != expected) {
    throw Error(Text::tr("Shard %1 in %2 was made from other files than %3 holds now. Index it again.")
                    .arg(name)
                    .arg(file.string())
                    .arg(folder.string()));
  }
  return parseShard(name);
}

/// The files by shard number.
std::map<int, std::filesystem::path> completeSet(std::span<const std::filesystem::path> files,
                                                 const std::filesystem::path& folder,
                                                 const Progress& progress) {
  std::map<std::string, std::string> signatures;
  std::map<int, std::filesystem::path> set;
  int count = 0;
  for (const std::filesystem::path& file : files) {
    const Shard shard = finishedShardIn(file, folder, signatures, progress);
    if (count == 0) count = shard.count;
    if (shard.count != count || signatures.size() > 1) {
      const Text message = shard.count != count ? Text::tr("%1 is shard %3, but %2 is one of %4 shards.")
                                                : Text::tr("%1 was indexed with other exclusions than %2.");
      throw Error(message.arg(file.string()).arg(files.front().string()).arg(shardName(shard)).arg(count));
    }
    set.emplace(shard.number, file);
  }
  std::vector<std::string> missing;
  for (int number = 1; number <= count; ++number) {
    if (!set.contains(number)) missing.push_back(shardName({number, count}));
  }
  if (!missing.empty())
    throw Error(Text::tr("Shards are missing: %1.").arg(fmt::to_string(fmt::join(missing, ", "))));
  return set;
}

void copyComputed(Database& from, Database& to) {
  for (Rows rows = from.query("SELECT * FROM cache_contents"); rows.next();) {
    to.run("REPLACE INTO cache_contents VALUES (?, ?, ?)", rows.hash(0), rows.real(1), rows.text(2));
  }
  for (Rows rows = from.query("SELECT extractor, content, data FROM cache_features"); rows.next();) {
    writeFeature(to, rows.text(0), rows.hash(1), rows.blob(2));
  }
  for (Rows rows = from.query("SELECT * FROM cache_thumbnails"); rows.next();) {
    to.run("INSERT OR IGNORE INTO cache_thumbnails VALUES (?, ?, ?)", rows.hash(0), rows.hash(1),
           rows.blob(2));
  }
  to.run("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", attribute::collection, attribute::excluded,
         readEntry(from, attribute::collection, attribute::excluded));
}

}  // namespace

Shard parseShard(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto number = wholeNumber(text.substr(0, slash));
  const auto count = wholeNumber(text.substr(std::min(slash + 1, text.size())));
  if (!number || !count || *count < 1 || *count > mostShards || *number < 0 || *number > *count) {
    throw UsageError(Text::tr("\"%1\" is not a shard. Write I/N, as in 3/8, with N at most %2.")
                         .arg(text)
                         .arg(mostShards));
  }
  return {*number == 0 ? *count : *number, *count};
}

std::string shardName(const Shard& shard) {
  return fmt::format("{}/{}", shard.number, shard.count);
}

bool belongsTo(const Shard& shard, std::string_view path) {
  return static_cast<int>(hashText(path) % shard.count) + 1 == shard.number;
}

std::string listingSignature(const FolderListing& listing) {
  std::uint64_t hash = 0;
  for (const ListedFile& file : listing.meshes) hash = hashText(file.path, hashIntegers(hash, file.size));
  return std::to_string(hash);
}

void checkShard(Database& database, const std::optional<Shard>& shard,
                const std::vector<FileRecord>& records) {
  const std::string held = readState(database, state::shard);
  if (!shard && !held.empty()) {
    throw Error(Text::tr("%1 holds only shard %2. Join the shards with \"likeness-cli merge\" first.")
                    .arg(database.file().string())
                    .arg(held));
  }
  if (!shard || held == shardName(*shard) || (held.empty() && records.empty())) return;
  const Text message = held.empty() ? Text::tr("%1 is a whole library. Shard %2 needs a file of its own.")
                                    : Text::tr("%1 holds shard %3. Shard %2 needs a file of its own.");
  throw Error(message.arg(database.file().string()).arg(shardName(*shard)).arg(held));
}

std::vector<FileRecord> absorbShards(Store& store, std::span<const std::filesystem::path> files,
                                     const Progress& progress) {
  for (const std::filesystem::path& file : files) {
    if (std::error_code absent; equivalent(file, store.file(), absent)) {
      throw UsageError(
          Text::tr("%1 cannot be both a shard and the library to merge into.").arg(file.string()));
    }
  }
  const auto set = completeSet(files, store.folder(), progress);
  Stage stage(progress, Text::tr("Merging"), set.size());
  std::vector<FileRecord> records;
  for (const auto& entry : set) {
    Database shard = openLibraryFile(entry.second, Database::Access::Read);
    const Transaction unchanging(shard, Transaction::Kind::Read);
    store.write([&](Database& database) { copyComputed(shard, database); });
    std::ranges::move(readRecords(shard), std::back_inserter(records));
    stage.advance();
  }
  std::ranges::sort(records, {}, &FileRecord::path);
  return records;
}

}  // namespace likeness
