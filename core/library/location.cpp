#include "core/library/location.h"

#include <QStandardPaths>

#include "core/base/error.h"
#include "core/library/folders.h"
#include "core/library/store/hash.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

constexpr const char* libraryExtension = ".likeness";

fs::path librariesFolder() {
  return dataFolder() / "libraries";
}

/// The folder that a library was last updated from, if that is gone and most of its files are in `folder`.
std::optional<fs::path> vanishedOrigin(const fs::path& library, const fs::path& folder) try {
  Database database = openLibraryFile(library, Database::Access::Read);
  const fs::path origin = readState(database, state::folder);
  std::error_code error;
  if (origin.empty() || fs::exists(origin, error)) return std::nullopt;
  int balance = 0;
  Rows rows = database.query("SELECT path FROM models WHERE NOT missing LIMIT 64");
  while (rows.next()) balance += fs::exists(folder / rows.text(0), error) ? 1 : -1;
  return balance > 0 ? std::optional(origin) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

void move(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) throw Error(Text::tr("Cannot move %1: %2.").arg(from.string()).arg(error.message()));
}

/// Its journal goes with it: left behind, that would be played back into the next file of the same name.
void moveLibrary(const fs::path& from, const fs::path& to) {
  move(from, to);
  const fs::path journal = from.native() + "-journal";
  if (fs::exists(journal)) move(journal, to.native() + "-journal");
}

std::optional<fs::path> setAside(const fs::path& library) {
  if (!fs::exists(library)) return std::nullopt;
  for (int number = 1;; ++number) {
    fs::path name = fmt::format("{}.replaced-{}", library.string(), number);
    if (fs::exists(name)) continue;
    moveLibrary(library, name);
    return name;
  }
}

}  // namespace

fs::path dataFolder() {
  const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
  return fs::path(data.toStdString()) / "likeness";
}

fs::path canonicalFolder(const fs::path& folder) {
  std::error_code error;
  const fs::path whole = fs::absolute(folder, error);
  const fs::path resolved = error ? whole : fs::weakly_canonical(whole, error);
  if (error)
    throw Error(Text::tr("Cannot open the folder %1: %2.").arg(folder.string()).arg(error.message()));
  return resolved.has_filename() ? resolved : resolved.parent_path();
}

fs::path libraryInFolder(const fs::path& folder) {
  return canonicalFolder(folder) / ".likeness" / "library.likeness";
}

fs::path libraryInDataFolder(const fs::path& folder) {
  const fs::path whole = canonicalFolder(folder);
  const std::string name = QString::fromStdString(whole.filename()).left(40).toStdString();
  return librariesFolder() / fmt::format("{}-{:016x}{}", name, hashText(whole.native()), libraryExtension);
}

fs::path libraryOf(const fs::path& folder) {
  std::error_code unreachable;
  return fs::exists(libraryInFolder(folder), unreachable) ? libraryInFolder(folder)
                                                          : libraryInDataFolder(folder);
}

bool hasLibrary(const fs::path& folder) {
  std::error_code unreachable;
  return fs::exists(libraryOf(folder), unreachable);
}

fs::path libraryOfShard(const fs::path& folder, const Shard& shard) {
  return libraryInDataFolder(folder).replace_extension(
      fmt::format(".{}-of-{}.shard", shard.number, shard.count));
}

std::optional<fs::path> formerFolderOf(const fs::path& folder) {
  std::error_code none;
  for (const fs::path& library : fs::directory_iterator(librariesFolder(), none)) {
    if (library.extension() != libraryExtension) continue;
    auto origin = vanishedOrigin(library, folder);
    if (origin && libraryInDataFolder(*origin) == library) return origin;
  }
  return std::nullopt;
}

std::optional<fs::path> relocateLibrary(const fs::path& formerFolder, const fs::path& folder) {
  const fs::path from = libraryInDataFolder(formerFolder);
  const fs::path to = libraryInDataFolder(folder);
  std::error_code error;
  if (!fs::is_directory(folder, error)) throw Error(Text::tr("There is no folder %1.").arg(folder.string()));
  if (!fs::exists(from, error))
    throw Error(Text::tr("There is no library for %1.").arg(formerFolder.string()));
  if (fs::exists(libraryInFolder(folder), error)) {
    throw Error(Text::tr("The folder holds a library already: %1.").arg(libraryInFolder(folder).string()));
  }
  if (from == to) return std::nullopt;

  std::optional<fs::path> replaced = setAside(to);
  moveLibrary(from, to);
  return replaced;
}

std::optional<fs::path> restoreLibrary(const fs::path& backup, const fs::path& file) {
  Database source = openLibraryFile(backup, Database::Access::Read);
  if (source.integer("SELECT quick_check = 'ok' FROM pragma_quick_check") != 1) {
    throw Error(Text::tr("The backup %1 is damaged. Nothing was changed.").arg(backup.string()));
  }
  const fs::path copy = fs::absolute(file) += ".restored";
  makeFolder(copy.parent_path());
  source.copyTo(copy);
  std::optional<fs::path> replaced = setAside(file);
  std::error_code none;
  fs::remove(file.native() + "-journal", none);
  move(copy, file);
  return replaced;
}

}  // namespace likeness
