#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>

#include "core/base/blob.h"
#include "core/base/progress.h"
#include "core/library/store/database.h"

namespace likeness {

/// Some changes, to be made inside a transaction.
using Write = std::function<void(Database&)>;

/// The open library file that a Library and its snapshots share. Safe from any thread.
class Store {
public:
  Store(std::filesystem::path folder, const std::filesystem::path& file);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path file();

  /// `reader` sees one state of the library, whatever other processes do.
  template <class Reader>
  auto read(const Reader& reader) {
    const std::scoped_lock lock(mutex_);
    const Transaction transaction(database_, Transaction::Kind::Read);
    return reader(database_);
  }

  /// Makes all of its changes or none, and returns once they are on disk.
  void write(const Write& changes);

  /// For what can be computed again: a full or read-only disk does not fail the work that computed it.
  void writeIfPossible(const Write& changes);

  /// Empty if there is none under this key.
  [[nodiscard]] Blob thumbnail(std::uint64_t content, std::uint64_t key);
  /// Thumbnails are drawn one by one but written several at a time, since each commit waits for the disk.
  void keepThumbnail(std::uint64_t content, std::uint64_t key, Blob picture);

  void copyTo(const std::filesystem::path& copy);
  void moveTo(const std::filesystem::path& file);
  /// Gives unused space back to the disk.
  void compact();

  /// Long work of one kind takes turns, so that none is done twice.
  enum class Work { Updating, Extracting };
  [[nodiscard]] std::unique_lock<std::timed_mutex> takeTurn(Work work, const Progress& progress);

private:
  void writeThumbnails();

  std::filesystem::path folder_;
  std::recursive_mutex mutex_;
  Database database_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, Blob> unwrittenThumbnails_;
  std::chrono::steady_clock::time_point thumbnailsDue_;
  std::timed_mutex updating_;
  std::timed_mutex extracting_;
};

}  // namespace likeness
