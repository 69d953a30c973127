#pragma once

#include <QObject>
#include <QUndoStack>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "core/library/library.h"
#include "core/retrieval/method.h"
#include "widgets/jobs/job.h"
#include "widgets/state/navigation.h"
#include "widgets/state/thumbnails.h"
#include "widgets/ui/banner.h"

namespace likeness {

class Rankers;

/// Something for the window to say.
struct Notice {
  Banner::Kind kind = Banner::Kind::Information;
  QString text = {};
  QString actionName = {};
  std::function<void()> action = {};

  /// Whether it can stand in the status bar for a while. The rest stay in a banner until they are dismissed.
  [[nodiscard]] bool isPassing() const {
    constexpr qsizetype oneLine = 140;
    return kind == Banner::Kind::Information && !action && text.size() <= oneLine;
  }
};

/// The open collection, and what all workspaces share. Views read it and ask it for changes; they never talk
/// to one another. Use it on the GUI thread only, and give jobs copies of what it returns.
class AppState : public QObject {
  Q_OBJECT

public:
  /// Runs in the background before the library opens, as to write the samples or move a library.
  using Preparation = std::function<void(const JobContext&)>;

  AppState();

  /// Closes the present collection, opens the folder's and brings it up to date, all in the background.
  void open(const std::filesystem::path& folder, Preparation prepare = {});
  /// Opens a folder with the library that it had at its former place.
  void relocate(const std::filesystem::path& formerFolder, const std::filesystem::path& folder);
  void close();
  [[nodiscard]] bool isOpen() const { return library_.has_value(); }

  enum class Skipped { Leave, Retry };
  /// Looks at the folder again.
  void rescan(Skipped skipped = Skipped::Leave);

  /// Its calls may wait for the disk, so make them in a job, or through `change`.
  [[nodiscard]] Library library() const { return *library_; }
  /// Null unless a collection is open.
  [[nodiscard]] const std::shared_ptr<const Collection>& collection() const { return collection_; }
  [[nodiscard]] const std::map<std::string, Method>& savedMethods() const { return savedMethods_; }
  /// While this holds, models are still arriving; `settled` follows.
  [[nodiscard]] bool isIndexing() const { return indexing_; }

  /// Applies edits as one step that can be undone. `name` completes "Undo …". Any `confirmation` is said
  /// once they are in the library.
  void edit(const QString& name, Edits edits, const QString& confirmation = {});

  /// Any other write, such as `saveMethod` or an export. Writes run in order and are never cancelled; a
  /// failure goes to the banner. The collection and the saved methods are read again before `done`, which is
  /// dropped if `receiver` has gone.
  void change(std::function<void(Library&)> write, QObject* receiver = nullptr,
              std::function<void()> done = {});

  void notify(const Notice& notice) { Q_EMIT noticed(notice); }

  [[nodiscard]] Navigation& navigation() { return navigation_; }
  [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }
  [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
  [[nodiscard]] const std::shared_ptr<Rankers>& rankers() const { return rankers_; }
  /// Opening and indexing.
  [[nodiscard]] Job& indexJob() { return indexJob_; }

Q_SIGNALS:
  void opened();
  void openingFailed(const std::filesystem::path& folder, const QString& reason);
  void relocated(const std::filesystem::path& formerFolder);
  /// The library and collection are still there, for the last time.
  void closing();
  void closed();
  /// There is a new snapshot: after an edit, and a few times a second while indexing.
  void collectionChanged();
  /// Indexing has finished, failed or been cancelled, and the snapshot has all that it read.
  void settled();
  void savedMethodsChanged();
  void noticed(const likeness::Notice& notice);

private:
  struct Contents;

  void adopt(Contents contents);
  /// A look at a large folder holds the library for longer than the first pictures should wait.
  void rescanAfterFirstPictures();
  void settle();
  void warmUp();

  std::filesystem::path opening_;
  std::optional<Library> library_;
  std::shared_ptr<const Collection> collection_;
  std::map<std::string, Method> savedMethods_;
  std::shared_ptr<Rankers> rankers_;
  bool indexing_ = false;
  /// The last look at the folder was neither cancelled nor failed.
  bool upToDate_ = false;
  /// The index job has only opened the library, so its end settles nothing.
  bool awaitsRescan_ = false;

  Navigation navigation_;
  Thumbnails thumbnails_;
  QUndoStack undoStack_;
  Job indexJob_;
  /// One for each library, so that a late write cannot show the previous collection.
  std::unique_ptr<Job> writeJob_;
  /// Prepares the first search and draws a small collection's thumbnails before anyone asks.
  Job warmUpJob_;
};

}  // namespace likeness
