#pragma once

#include <filesystem>
#include <optional>

#include "core/library/update.h"

// Where libraries live.
namespace likeness {

/// Likeness's own folder in the user's data directory.
std::filesystem::path dataFolder();

/// A folder's one name, however it was typed. The folder need not exist.
std::filesystem::path canonicalFolder(const std::filesystem::path& folder);

/// Where a folder's library is when the user has asked to keep it there.
std::filesystem::path libraryInFolder(const std::filesystem::path& folder);

/// Where it is otherwise.
std::filesystem::path libraryInDataFolder(const std::filesystem::path& folder);

/// The one in the folder if there is one, and otherwise the one in the data directory.
std::filesystem::path libraryOf(const std::filesystem::path& folder);

/// Whether there is one in either place.
bool hasLibrary(const std::filesystem::path& folder);

/// Where a partial library goes unless the user names a file.
std::filesystem::path libraryOfShard(const std::filesystem::path& folder, const Shard& shard);

/// The folder that this one seems to have been before it was moved: one that is gone, and whose library lists
/// files that are here. Worth asking when a folder is opened for the first time.
std::optional<std::filesystem::path> formerFolderOf(const std::filesystem::path& folder);

/// Gives a folder the library that it had at its former place. Close its Library first. A library that it has
/// got meanwhile is set aside, not deleted, and its new name is returned. Throws Error.
std::optional<std::filesystem::path> relocateLibrary(const std::filesystem::path& formerFolder,
                                                     const std::filesystem::path& folder);

/// Puts a copy of `backup` in the place of the library in `file`, which may be damaged or absent. Close its
/// Library first. What was there is set aside, not deleted, and its new name is returned. Throws Error.
std::optional<std::filesystem::path> restoreLibrary(const std::filesystem::path& backup,
                                                    const std::filesystem::path& file);

}  // namespace likeness
