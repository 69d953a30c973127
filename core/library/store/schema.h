#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/library/store/database.h"

namespace likeness {

inline constexpr std::int64_t libraryFormat = 1;

/// Throws Error, without having changed the file, unless it is a library in a format that this version reads.
/// With `Access::Create`, a file that is absent or empty becomes one.
Database openLibraryFile(const std::filesystem::path& file, Database::Access access);

/// What the table `entries` holds about a model.
namespace attribute {
inline constexpr std::string_view label = "class";
inline constexpr std::string_view notes = "notes";
inline constexpr std::string_view unit = "unit";
inline constexpr std::string_view up = "up";
inline constexpr std::string_view fieldPrefix = "field:";

/// Stands for a model's id in entries about the whole collection: the unit, the up axis and those below.
inline constexpr std::int64_t collection = 0;
inline constexpr std::string_view excluded = "excluded";
inline constexpr std::string_view catalogueColumns = "catalogue columns";
inline constexpr std::string_view catalogueKey = "catalogue key";
}  // namespace attribute

/// What the table `state` holds: the library's own bookkeeping.
namespace state {
inline constexpr std::string_view folder = "folder";
/// A file's path, or `foldersAsLabels`.
inline constexpr std::string_view labelSource = "label source";
inline constexpr std::string_view foldersAsLabels = "/";
inline constexpr std::string_view labelStamp = "label stamp";
inline constexpr std::string_view synthetic = "synthetic";
/// "I/N" in a partial library.
inline constexpr std::string_view shard = "shard";
/// Set once a shard is finished: a hash of the whole folder's listing.
inline constexpr std::string_view shardListing = "shard listing";
}  // namespace state

/// These two are empty if there is none.
std::string readState(Database& database, std::string_view key);
std::string readEntry(Database& database, std::int64_t model, std::string_view attribute);

void writeState(Database& database, std::string_view key, std::string_view value);

/// A list as one value, each item ended by ASCII's unit separator.
std::string packList(std::span<const std::string> items);
std::vector<std::string> unpackList(std::string_view packed);

}  // namespace likeness
