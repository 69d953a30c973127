#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/library/indexer/scan.h"
#include "core/library/store/records.h"
#include "core/library/update.h"

namespace likeness {

/// Depends on the path alone, so machines agree without talking to each other.
bool belongsTo(const Shard& shard, std::string_view path);

/// Equal for listings of the same files, even in copies of the folder.
std::string listingSignature(const FolderListing& listing);

/// Throws Error if indexing `shard` would turn a library, or another shard, into that one, or if
/// indexing with none would turn a shard into a library.
void checkShard(Database& database, const std::optional<Shard>& shard,
                const std::vector<FileRecord>& records);

/// Checks that the files are all the finished shards of the store's folder as it is now, then copies what
/// they computed into the store. Returns their records, sorted by path.
std::vector<FileRecord> absorbShards(Store& store, std::span<const std::filesystem::path> files,
                                     const Progress& progress);

}  // namespace likeness
