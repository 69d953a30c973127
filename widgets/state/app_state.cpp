#include "widgets/state/app_state.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include "core/library/location.h"
#include "core/library/saved_methods.h"
#include "core/retrieval/terms.h"
#include "widgets/state/rankers.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

/// Applying edits yields those that undo them, so undoing and redoing are the same act.
class EditCommand final : public QUndoCommand {
public:
  EditCommand(AppState& state, const QString& name, Edits edits, QString confirmation)
      : QUndoCommand(name),
        state_(state),
        next_(std::make_shared<Edits>(std::move(edits))),
        confirmation_(std::move(confirmation)) {}

  void undo() override { apply(AppState::tr("Undone: %1").arg(text())); }
  void redo() override { apply(std::exchange(confirmation_, AppState::tr("Redone: %1").arg(text()))); }

private:
  /// What an edit changes may be out of sight, so it is always announced.
  void apply(const QString& message) {
    state_.change([next = next_](Library& library) { *next = library.apply(*next); }, &state_,
                  [&state = state_, message] { state.notify({.text = message}); });
  }

  AppState& state_;
  std::shared_ptr<Edits> next_;
  QString confirmation_;
};

/// Past this many models, nothing is done for all of them unasked.
constexpr std::size_t largeCollection = 2000;

/// Freeing a large snapshot takes several frames, and a view is often the last to let go of it.
std::shared_ptr<const Collection> freedInBackground(std::shared_ptr<const Collection> snapshot) {
  if (snapshot->size() <= largeCollection) return snapshot;
  const Collection* collection = snapshot.get();
  return {collection, [held = std::move(snapshot)](const Collection*) mutable {
            QThreadPool::globalInstance()->start([last = std::move(held)]() mutable { last.reset(); });
          }};
}

Notice offerToRelocate(AppState& state, const fs::path& former, const fs::path& folder) {
  return {.text = AppState::tr("This looks like the collection that used to be in %1.")
                      .arg(toQString(former.string())),
          .actionName = AppState::tr("Bring its classes and notes here"),
          .action = [&state, former, folder] { state.relocate(former, folder); }};
}

}  // namespace

struct AppState::Contents {
  explicit Contents(const Library& library)
      : collection(freedInBackground(library.collection())), savedMethods(likeness::savedMethods(library)) {}

  std::shared_ptr<const Collection> collection;
  std::map<std::string, Method> savedMethods;
};

AppState::AppState() {
  connect(&indexJob_, &Job::failed, this,
          [this](const QString& why) { Q_EMIT openingFailed(opening_, why); });
  connect(&indexJob_, &Job::idle, this, &AppState::settle);
}

void AppState::open(const fs::path& folder, Preparation prepare) {
  close();
  opening_ = folder;
  indexJob_.start(
      [folder, prepare = std::move(prepare)](const JobContext& job) {
        if (prepare) prepare(job);
        const std::optional<fs::path> former = hasLibrary(folder) ? std::nullopt : formerFolderOf(folder);
        const Library library(folder);
        return std::tuple(library, Contents(library), former);
      },
      [this](std::tuple<Library, Contents, std::optional<fs::path>> result) {
        auto& [library, contents, former] = result;
        library_ = library;
        rankers_ = std::make_shared<Rankers>();
        writeJob_ = std::make_unique<Job>();
        connect(writeJob_.get(), &Job::failed, this, [this](const QString& why) {
          undoStack_.clear();  // Its next step may be one that never happened.
          notify({Banner::Kind::Failure, why});
        });
        adopt(std::move(contents));
        collection_->size() <= largeCollection ? rescan() : rescanAfterFirstPictures();
        Q_EMIT opened();
        if (former) notify(offerToRelocate(*this, *former, library.folder()));
      });
}

void AppState::relocate(const fs::path& formerFolder, const fs::path& folder) {
  open(folder, [this, formerFolder, folder](const JobContext& job) {
    relocateLibrary(formerFolder, folder);
    job.post([this, formerFolder] { Q_EMIT relocated(formerFolder); });
  });
}

void AppState::close() {
  if (isOpen()) Q_EMIT closing();
  library_.reset();
  collection_.reset();
  rankers_.reset();
  savedMethods_.clear();
  indexing_ = awaitsRescan_ = false;
  indexJob_.cancel();
  warmUpJob_.cancel();
  writeJob_.reset();
  thumbnails_.clear();
  undoStack_.clear();
  navigation_.clear();
  Q_EMIT closed();
}

void AppState::rescanAfterFirstPictures() {
  using namespace std::chrono_literals;
  indexing_ = awaitsRescan_ = true;
  // It belongs to the write job, and so goes when this collection closes.
  auto* wait = new QTimer(writeJob_.get());
  connect(&indexJob_, &Job::started, wait, &QTimer::stop);
  connect(
      &thumbnails_, &Thumbnails::arrived, wait,
      [wait] {
        if (wait->isActive()) wait->start(250ms);
      },
      Qt::SingleShotConnection);
  connect(wait, &QTimer::timeout, this, [this] { rescan(); });
  wait->start(3s);
}

void AppState::rescan(Skipped skipped) {
  indexing_ = true;
  upToDate_ = awaitsRescan_ = false;
  warmUpJob_.cancel();
  indexJob_.start(
      [this, library = library(), skipped](const JobContext& job) mutable {
        const auto show = [this, &job](const std::shared_ptr<const Collection>& arrived) {
          job.post([this, arrived = freedInBackground(arrived)] {
            collection_ = arrived;
            Q_EMIT collectionChanged();
          });
        };
        return library.update({.extractors = extractorsOf(defaultMethod()),
                               .retrySkipped = skipped == Skipped::Retry,
                               .onArrival = show},
                              job);
      },
      [this](const UpdateReport& report) {
        if (!report.notices.empty()) notify({.text = toQString(report.notices, " ")});
        upToDate_ = true;
      });
}

void AppState::edit(const QString& name, Edits edits, const QString& confirmation) {
  if (edits.empty()) return;
  undoStack_.push(new EditCommand(*this, name, std::move(edits),
                                  confirmation.isEmpty() ? tr("Saved: %1").arg(name) : confirmation));
}

void AppState::change(std::function<void(Library&)> write, QObject* receiver, std::function<void()> done) {
  writeJob_->enqueue(
      [library = library(), write = std::move(write)](const JobContext&) mutable {
        write(library);
        return Contents(library);
      },
      [this, alive = QPointer(receiver), done = std::move(done)](Contents contents) {
        adopt(std::move(contents));
        if (alive && done) done();
      });
}

void AppState::adopt(Contents contents) {
  const bool methodsChanged = savedMethods_ != contents.savedMethods;
  collection_ = std::move(contents.collection);
  savedMethods_ = std::move(contents.savedMethods);
  if (methodsChanged) Q_EMIT savedMethodsChanged();
  Q_EMIT collectionChanged();
}

void AppState::settle() {
  if (!isOpen() || std::exchange(awaitsRescan_, false)) return;
  // Read in line with the writes, so that the last snapshot is never older than an edit.
  writeJob_->enqueue([library = library()](const JobContext&) { return Contents(library); },
                     [this](Contents contents) {
                       indexing_ = indexJob_.isRunning();
                       adopt(std::move(contents));
                       if (indexing_) return;
                       if (upToDate_) warmUp();
                       Q_EMIT settled();
                     });
}

void AppState::warmUp() {
  warmUpJob_.start(
      [all = collection_, rankers = rankers_](const JobContext& job) {
        if (all->size() > 0) rankers->get(defaultMethod(), *all, job.quiet());
        if (all->size() <= largeCollection) all->requireThumbnails(job.quiet());
      },
      [] {});
}

}  // namespace likeness
