#include "core/library/store/cache.h"

#include <algorithm>

#include "core/library/store/hash.h"

namespace likeness {
namespace {

/// Each extractor's rows lie in a range of their own, so that reading its small features does not mean
/// reading the large ones of another in between. It does no harm if two share one.
constexpr std::int64_t placesPerExtractor = std::int64_t{1} << 40;

std::int64_t firstPlaceOf(const std::string& extractorKey) {
  return static_cast<std::int64_t>(hashText(extractorKey) >> 42) * placesPerExtractor;
}

}  // namespace

CachedFeatures::CachedFeatures(Database& database, std::span<const Extractor> extractors) {
  for (const Extractor& extractor : extractors) {
    const auto isSame = [&](const Kind& kind) { return kind.extractor.key == extractor.key; };
    if (!extractor.extract || std::ranges::any_of(kinds_, isSame)) continue;
    Kind& kind = kinds_.emplace_back(Kind{extractor, {}});
    Rows rows = database.query("SELECT content FROM cache_features WHERE extractor = ?", extractor.key);
    while (rows.next()) kind.contents.insert(rows.hash(0));
  }
}

bool CachedFeatures::hasAll(ContentHash content) const {
  return std::ranges::all_of(kinds_, [&](const Kind& kind) { return kind.contents.contains(content); });
}

Write CachedFeatures::extractRest(ContentHash content, const Mesh& mesh, const Progress& progress) const {
  Analysis analysis(mesh);
  std::vector<std::pair<std::string, Blob>> features;
  for (const Kind& kind : kinds_) {
    if (kind.contents.contains(content)) continue;
    progress.check();
    features.emplace_back(kind.extractor.key, kind.extractor.extract(analysis));
  }
  return [content, features = std::move(features)](Database& database) {
    for (const auto& [key, data] : features) writeFeature(database, key, content, data);
  };
}

std::optional<Blob> readFeature(Database& database, const std::string& extractorKey, ContentHash content) {
  Rows rows = database.query("SELECT data FROM cache_features WHERE extractor = ? AND content = ?",
                             extractorKey, content);
  return rows.next() ? std::optional(toBlob(rows.blob(0))) : std::nullopt;
}

void writeFeature(Database& database, const std::string& extractorKey, ContentHash content,
                  std::span<const std::byte> data) {
  database.run(
      "INSERT OR IGNORE INTO cache_features VALUES "
      "((SELECT coalesce(max(place) + 1, ?1) FROM cache_features WHERE place >= ?1 AND place < ?1 + ?2), ?, "
      "?, ?)",
      firstPlaceOf(extractorKey), placesPerExtractor, extractorKey, content, data);
}

void visitFeatures(Database& database, const std::string& extractorKey,
                   const std::function<void(ContentHash, std::span<const std::byte>)>& visit) {
  // The plus makes SQLite read the rows in the order of the file, not in that of their hashes.
  Rows rows = database.query(
      "SELECT content, data FROM cache_features WHERE place >= ?1 AND place < ?1 + ?2 AND +extractor = ?",
      firstPlaceOf(extractorKey), placesPerExtractor, extractorKey);
  while (rows.next()) visit(rows.hash(0), rows.blob(1));
}

std::optional<Blob> readDerived(Database& database, const std::string& key, std::uint64_t fingerprint) {
  const auto row =
      database.integer("SELECT rowid FROM cache_derived WHERE key = ? AND fingerprint = ?", key, fingerprint);
  return row ? std::optional(database.blob("cache_derived", "data", *row)) : std::nullopt;
}

void writeDerived(Database& database, const std::string& key, std::uint64_t fingerprint, const Blob& data,
                  const DerivedLimits& limits) {
  database.run("REPLACE INTO cache_derived VALUES (?, ?, ?)", key, fingerprint, data);
  database.run(
      "DELETE FROM cache_derived WHERE rowid IN (SELECT id FROM ("
      "  SELECT id, sum(size) OVER newer AS bytes, count(*) OVER newer AS count"
      "  FROM (SELECT rowid AS id, length(data) AS size FROM cache_derived LIMIT -1)"
      "  WINDOW newer AS (ORDER BY id DESC)) "
      "WHERE count > 1 AND (bytes > ? OR count > ?))",
      limits.bytes, limits.count);
}

void dropOrphanedCache(Database& database) {
  database.script(R"(
    DELETE FROM cache_contents WHERE content NOT IN (SELECT content FROM models);
    DELETE FROM cache_thumbnails WHERE rowid IN
      (SELECT rowid FROM cache_thumbnails WHERE content NOT IN (SELECT content FROM models));
    DELETE FROM cache_features WHERE rowid IN
      (SELECT rowid FROM cache_features WHERE content NOT IN (SELECT content FROM models));
  )");
}

}  // namespace likeness
