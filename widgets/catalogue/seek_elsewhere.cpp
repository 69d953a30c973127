#include "widgets/catalogue/seek_elsewhere.h"

#include <QCoreApplication>

#include "widgets/catalogue/task_dialog.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

struct SeekElsewhere {
  Q_DECLARE_TR_FUNCTIONS(SeekElsewhere)
};

/// `then` is dropped if the folder does not open.
void openThen(AppState& state, const fs::path& folder, std::function<void()> then) {
  state.open(folder);
  auto* waiting = new QObject(&state);
  const auto stopWaiting = [&state, waiting] {
    state.disconnect(waiting);
    waiting->deleteLater();
  };
  QObject::connect(&state, &AppState::opened, waiting, [then = std::move(then), stopWaiting] {
    then();
    stopWaiting();
  });
  QObject::connect(&state, &AppState::closed, waiting, stopWaiting);
}

}  // namespace

void seekElsewhere(AppState& state, const fs::path& mesh, QWidget* parent) {
  const fs::path home = state.library().folder();
  const Place left = state.navigation().current();
  const Notice wayBack{
      .text = SeekElsewhere::tr("You are searching another collection for %1.")
                  .arg(toQString(mesh.filename().string())),
      .actionName =
          SeekElsewhere::tr("Return to %1").arg(toQString(home.filename().string()).replace('&', "&&")),
      .action = [&state, home, left] {
        openThen(state, home, [&state, left] { state.navigation().go(left); });
      }};

  ui::askForFolder(outermost(parent), SeekElsewhere::tr("Seek in Another Collection"),
                   [&state, mesh, wayBack](const QString& folder) {
                     openThen(state, toPath(folder), [&state, mesh, wayBack] {
                       ExplorePlace place;
                       place.search.outsideFile = mesh.string();
                       state.navigation().go(place);
                       state.notify(wayBack);
                     });
                   });
}

}  // namespace likeness
