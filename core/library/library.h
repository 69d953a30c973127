#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/base/matrix.h"
#include "core/library/collection.h"
#include "core/library/edits.h"
#include "core/library/update.h"

namespace likeness {

/// All that is known about one folder of meshes, kept in one SQLite file. The meshes are only ever read.
///
/// Any thread may call any function, also during an update, and other processes may have the same file open.
/// A change is on disk when its call returns. Each call may wait for the disk, and throws Error if it fails.
/// Copies refer to the same library.
class Library {
public:
  /// Opens the library in `file`, or else the folder's usual one (see location.h), making it if there is
  /// none. One that is damaged, or from a newer version, is refused and left as it is.
  explicit Library(const std::filesystem::path& folder, const std::filesystem::path& file = {});

  [[nodiscard]] const std::filesystem::path& folder() const;
  [[nodiscard]] std::filesystem::path file() const;

  /// The library as it is now, without a look at the folder.
  [[nodiscard]] std::shared_ptr<const Collection> collection(Snapshot snapshot = Snapshot::Whole) const;

  /// Catches up with new, changed, moved and vanished files. What it has read stays when it is cancelled or
  /// killed, and the next update does the rest.
  UpdateReport update(const UpdateOptions& options = {}, const Progress& progress = {});

  /// An update that takes over the work of partial libraries. Names any that is missing or does not fit.
  UpdateReport merge(std::span<const std::filesystem::path> shards, const Progress& progress = {});

  /// Makes all the edits or none. Returns those that undo them, which is none if nothing changed.
  Edits apply(const Edits& edits);

  /// Saved work of one kind, such as "method", "search" or "not-duplicate": each document's text by its name.
  [[nodiscard]] std::map<std::string, std::string> documents(std::string_view kind) const;
  [[nodiscard]] std::vector<std::string> documentKinds() const;
  void saveDocument(std::string_view kind, std::string_view name, std::string_view text);
  void removeDocument(std::string_view kind, std::string_view name);

  /// Row i of `vectors` describes `models[i]`. It replaces whatever was imported under that name.
  void importFeatures(const std::string& name, std::span<const ModelId> models, const Matrix& vectors);

  /// Drops all that can be computed again, so that the next update reads every file.
  void clearCache();

  /// Writes a copy that opens as a library, atomically.
  void backUp(const std::filesystem::path& copy) const;

  /// Moves the library into its folder, where a colleague's Likeness will find it.
  void keepInFolder();
  [[nodiscard]] bool isKeptInFolder() const;

private:
  std::shared_ptr<Store> store_;
};

}  // namespace likeness
