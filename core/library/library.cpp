#include "core/library/library.h"

#include <fcntl.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/library/folders.h"
#include "core/library/indexer/indexer.h"
#include "core/library/indexer/ownership.h"
#include "core/library/indexer/shards.h"
#include "core/library/location.h"
#include "core/library/store/hash.h"
#include "core/library/store/schema.h"
#include "core/library/store/snapshot.h"
#include "core/library/store/store.h"
#include "core/retrieval/method.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

bool isPresent(const fs::path& file) {
  std::error_code unreachable;
  return fs::exists(file, unreachable);
}

bool isWritable(const fs::path& path) {
  return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

fs::path usualFile(const fs::path& folder) {
  fs::path shared = libraryInFolder(folder);
  fs::path own = libraryInDataFolder(folder);
  if (!isPresent(shared)) return own;
  if (isWritable(shared) && isWritable(shared.parent_path())) return shared;
  // On a read-only drive, work goes on in a copy.
  if (!isPresent(own)) {
    makeFolder(own.parent_path());
    openLibraryFile(shared, Database::Access::Read).copyTo(own);
  }
  return own;
}

std::shared_ptr<Store> openStore(const fs::path& givenFolder, const fs::path& givenFile) {
  const fs::path folder = canonicalFolder(givenFolder);
  const fs::path file = givenFile.empty() ? usualFile(folder) : fs::absolute(givenFile);
  // A library may be opened while its drive is unplugged, but none is made for a mistyped name.
  if (std::error_code error; !isPresent(file) && !fs::is_directory(folder, error)) {
    throw Error((isPresent(folder) ? Text::tr("%1 is not a folder.") : Text::tr("There is no folder %1."))
                    .arg(givenFolder.string()));
  }
  makeFolder(file.parent_path());
  auto store = std::make_shared<Store>(folder, file);
  // A library in one of the folder's usual places was put there on purpose.
  if (!givenFile.empty() && file != libraryOf(folder)) checkOwnership(*store);
  return store;
}

}  // namespace

Library::Library(const fs::path& folder, const fs::path& file) : store_(openStore(folder, file)) {}

const fs::path& Library::folder() const {
  return store_->folder();
}

fs::path Library::file() const {
  return store_->file();
}

std::shared_ptr<const Collection> Library::collection(Snapshot snapshot) const {
  return readSnapshot(store_, snapshot);
}

UpdateReport Library::update(const UpdateOptions& options, const Progress& progress) {
  return runIndexer(store_, options, progress);
}

UpdateReport Library::merge(std::span<const fs::path> shards, const Progress& progress) {
  return runIndexer(store_, {.details = false}, progress, absorbShards(*store_, shards, progress));
}

Edits Library::apply(const Edits& edits) {
  Edits undo;
  store_->write([&](Database& database) {
    for (const Edit& edit : edits) {
      std::string before = readEntry(database, edit.model, edit.attribute);
      if (before == edit.value) continue;
      // An erased value stays as an empty one, so that it is not adopted from the folder again.
      database.run("REPLACE INTO entries VALUES (?, ?, ?)", edit.model, edit.attribute, edit.value);
      undo.push_back({edit.model, edit.attribute, std::move(before)});
    }
  });
  std::ranges::reverse(undo);
  return undo;
}

std::map<std::string, std::string> Library::documents(std::string_view kind) const {
  return store_->read([&](Database& database) {
    std::map<std::string, std::string> texts;
    Rows rows = database.query("SELECT name, text FROM documents WHERE kind = ?", kind);
    while (rows.next()) texts.emplace(rows.text(0), rows.text(1));
    return texts;
  });
}

std::vector<std::string> Library::documentKinds() const {
  return store_->read([](Database& database) {
    std::vector<std::string> kinds;
    Rows rows = database.query("SELECT DISTINCT kind FROM documents ORDER BY kind");
    while (rows.next()) kinds.push_back(rows.text(0));
    return kinds;
  });
}

void Library::saveDocument(std::string_view kind, std::string_view name, std::string_view text) {
  store_->write(
      [&](Database& database) { database.run("REPLACE INTO documents VALUES (?, ?, ?)", kind, name, text); });
}

void Library::removeDocument(std::string_view kind, std::string_view name) {
  store_->write([&](Database& database) {
    database.run("DELETE FROM documents WHERE kind = ? AND name = ?", kind, name);
  });
}

void Library::importFeatures(const std::string& name, std::span<const ModelId> models,
                             const Matrix& vectors) {
  checkImportedName(name);
  store_->write([&](Database& database) {
    database.run("DELETE FROM imported_vectors WHERE name = ?", name);
    std::uint64_t hash = hashBytes(std::as_bytes(models));
    for (std::size_t row = 0; row < models.size(); ++row) {
      const auto bytes = std::as_bytes(rowOf(vectors, row));
      hash = hashBytes(bytes, hash);
      database.run("INSERT INTO imported_vectors VALUES (?, ?, ?)", name, models[row], bytes);
    }
    database.run("REPLACE INTO imports VALUES (?, ?)", name, hash);
  });
}

void Library::clearCache() {
  store_->write([](Database& database) {
    database.script(
        "DELETE FROM cache_contents; DELETE FROM cache_features; DELETE FROM cache_thumbnails;"
        "DELETE FROM cache_derived; UPDATE models SET stamp = 0");
  });
  store_->compact();
}

void Library::backUp(const fs::path& copy) const {
  if (std::error_code absent; fs::equivalent(copy, file(), absent)) {
    throw UsageError(Text::tr("%1 is the library itself.").arg(copy.string()));
  }
  store_->copyTo(copy);
}

void Library::keepInFolder() {
  if (isKeptInFolder()) return;
  const fs::path shared = libraryInFolder(folder());
  if (!isPresent(folder())) throw Error(Text::tr("There is no folder %1.").arg(folder().string()));
  if (isPresent(shared))
    throw Error(Text::tr("The folder holds a library already: %1.").arg(shared.string()));
  makeFolder(shared.parent_path());
  store_->moveTo(shared);
}

bool Library::isKeptInFolder() const {
  return file() == libraryInFolder(folder());
}

}  // namespace likeness
