#include "core/library/store/store.h"

#include "core/base/error.h"
#include "core/library/store/schema.h"

namespace likeness {

using namespace std::chrono_literals;

Store::Store(std::filesystem::path folder, const std::filesystem::path& file)
    : folder_(std::move(folder)), database_(openLibraryFile(file, Database::Access::Create)) {}

Store::~Store() {
  writeThumbnails();
}

std::filesystem::path Store::file() {
  const std::scoped_lock lock(mutex_);
  return database_.file();
}

void Store::write(const Write& changes) {
  const std::scoped_lock lock(mutex_);
  Transaction transaction(database_, Transaction::Kind::Write);
  changes(database_);
  transaction.commit();
}

void Store::writeIfPossible(const Write& changes) {
  try {
    write(changes);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it will be computed again when it is next needed.
  }
}

Blob Store::thumbnail(std::uint64_t content, std::uint64_t key) {
  return read([&](Database& database) {
    const auto unwritten = unwrittenThumbnails_.find({content, key});
    if (unwritten != unwrittenThumbnails_.end()) return unwritten->second;
    Rows rows =
        database.query("SELECT data FROM cache_thumbnails WHERE content = ? AND key = ?", content, key);
    return rows.next() ? toBlob(rows.blob(0)) : Blob();
  });
}

void Store::keepThumbnail(std::uint64_t content, std::uint64_t key, Blob picture) {
  const std::scoped_lock lock(mutex_);
  unwrittenThumbnails_[{content, key}] = std::move(picture);
  if (std::chrono::steady_clock::now() >= thumbnailsDue_) writeThumbnails();
}

void Store::writeThumbnails() {
  if (unwrittenThumbnails_.empty()) return;
  writeIfPossible([&](Database& database) {
    for (const auto& [name, picture] : unwrittenThumbnails_) {
      database.run("REPLACE INTO cache_thumbnails VALUES (?, ?, ?)", name.first, name.second, picture);
    }
  });
  unwrittenThumbnails_.clear();
  thumbnailsDue_ = std::chrono::steady_clock::now() + 1s;
}

void Store::copyTo(const std::filesystem::path& copy) {
  const std::scoped_lock lock(mutex_);
  writeThumbnails();
  database_.copyTo(copy);
}

void Store::moveTo(const std::filesystem::path& file) {
  const std::scoped_lock lock(mutex_);
  // A second connection keeps other processes from writing what the copy would lack. Once the old file is
  // gone, SQLite refuses their writes.
  Database former(database_.file(), Database::Access::Read);
  const Transaction noWriters(former, Transaction::Kind::Write);
  database_.copyTo(file);
  Database moved = openLibraryFile(file, Database::Access::Read);
  std::swap(database_, moved);
  std::error_code ignored;
  std::filesystem::remove(former.file(), ignored);
}

void Store::compact() {
  const std::scoped_lock lock(mutex_);
  unwrittenThumbnails_.clear();
  database_.script("VACUUM");
}

std::unique_lock<std::timed_mutex> Store::takeTurn(Work work, const Progress& progress) {
  std::unique_lock turn(work == Work::Updating ? updating_ : extracting_, std::defer_lock);
  while (!turn.try_lock_for(20ms)) progress.check();
  return turn;
}

}  // namespace likeness
