#include "widgets/shell/opener.h"

#include <QDir>

#include "core/library/location.h"
#include "core/library/sample_collection.h"
#include "core/pictures/picture_file.h"
#include "widgets/catalogue/import_dialog.h"
#include "widgets/draw/draw_place.h"
#include "widgets/shell/backups.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

ExplorePlace searchPlace(const fs::path& mesh) {
  ExplorePlace place;
  place.search.outsideFile = mesh.string();
  return place;
}

}  // namespace

Opener::Opener(AppState& state, QWidget& window) : state_(state), window_(window) {
  connect(&state, &AppState::opened, this, &Opener::begin);
  connect(&state, &AppState::openingFailed, this, &Opener::explainFailure);
  connect(&state, &AppState::relocated, &recent_, &RecentCollections::remove);
  connect(&state, &AppState::settled, this, [this] {
    recent_.add(*state_.collection());
    recent_.drawCover(state_.collection());
  });
}

void Opener::open(const fs::path& path) {
  const QFileInfo info(toQString(path.string()));
  const fs::path absolute = toPath(QDir::cleanPath(info.absoluteFilePath()));
  if (info.isDir() || (!info.exists() && !isMeshFile(path))) return openFolder(absolute);
  if (isMeshFile(path)) return searchFor(absolute);
  if (isPictureFile(path)) {
    if (state_.isOpen()) return state_.navigation().go(DrawPlace{.file = absolute});
    return state_.notify(
        {Banner::Kind::Information, tr("Open a folder of models first, then search it with the picture.")});
  }
  if (state_.isOpen() && info.suffix().toLower() == "csv")
    return (new ImportDialog(state_, absolute, &window_))->open();
  state_.notify(
      {Banner::Kind::Warning,
       tr("%1 is neither a folder nor a kind of mesh file that Likeness reads.").arg(info.fileName())});
}

void Opener::openFolder(const fs::path& folder) {
  folder == sampleFolder() ? openSamples() : state_.open(folder);
}

void Opener::openSamples() {
  state_.open(sampleFolder(),
              [](const Progress& progress) { writeSampleCollection(sampleFolder(), progress); });
}

void Opener::askForFolder() {
  ui::askForFolder(&window_, tr("Open Folder"), [this](const QString& folder) { open(toPath(folder)); });
}

void Opener::askForMesh() {
  QStringList patterns;
  for (const std::string_view extension : meshExtensions()) patterns << '*' + toQString(extension);
  ui::askForFile(&window_, tr("Search with a Mesh File"), tr("Mesh files (%1)").arg(patterns.join(' ')),
                 [this](const QString& file) { open(toPath(file)); });
}

void Opener::locate(const fs::path& formerFolder) {
  ui::askForFolder(
      &window_, tr("Locate “%1”").arg(collectionName(formerFolder)),
      [this, formerFolder](const QString& chosen) { state_.relocate(formerFolder, toPath(chosen)); });
}

void Opener::searchFor(const fs::path& mesh) {
  if (state_.isOpen()) return state_.navigation().go(searchPlace(mesh));
  waitingMesh_ = mesh;
  const auto home = std::ranges::find_if(recent_.entries(), [&](const RecentCollections::Entry& each) {
    return std::ranges::mismatch(each.folder, mesh).in1 == each.folder.end();
  });
  if (home != recent_.entries().end()) openFolder(home->folder);
  Q_EMIT waitingMeshChanged(mesh);
}

void Opener::begin() {
  recent_.add(*state_.collection());
  state_.navigation().go(ExplorePlace());
  if (waitingMesh_.empty()) return;
  searchFor(std::exchange(waitingMesh_, {}));
  Q_EMIT waitingMeshChanged({});
}

void Opener::explainFailure(const fs::path& folder, const QString& reason) {
  Notice notice{Banner::Kind::Failure, reason};
  const bool wasKnown = std::ranges::count(recent_.entries(), folder, &RecentCollections::Entry::folder) > 0;
  if (wasKnown && !QFileInfo::exists(toQString(folder.string()))) {
    notice.text = tr("The folder %1 is not there. If it is on a drive that is unplugged, nothing is lost. If "
                     "it has moved, locate it.")
                      .arg(toQString(folder.string()));
    notice.actionName = tr("Locate…");
    notice.action = [this, folder] { locate(folder); };
  } else if (state_.isOpen()) {
    notice.actionName = tr("Try again");
    notice.action = [this] { state_.rescan(); };
  } else if (hasLibrary(folder)) {
    notice.actionName = tr("Restore a backup…");
    notice.action = [this, folder] { askToRestore(state_, window_, folder); };
  }
  state_.notify(notice);
}

}  // namespace likeness
