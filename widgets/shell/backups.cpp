#include "widgets/shell/backups.h"

#include <QCoreApplication>

#include "core/library/location.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

struct Backups {
  Q_DECLARE_TR_FUNCTIONS(Backups)
};

}  // namespace

QString backupFilter() {
  return Backups::tr("Likeness libraries (*.likeness)");
}

void askToRestore(AppState& state, QWidget& window, const std::filesystem::path& folder) {
  ui::askForFile(
      &window, Backups::tr("Restore a Backup"), backupFilter(), [&state, folder](const QString& backup) {
        state.open(folder, [&state, folder, backup](const JobContext& job) {
          const auto setAside = restoreLibrary(toPath(backup), libraryOf(folder));
          if (!setAside) return;
          const QString text = Backups::tr("The backup is restored. The library that it replaced is now %1.")
                                   .arg(toQString(setAside->string()));
          job.post([&state, text] { state.notify({Banner::Kind::Warning, text}); });
        });
      });
}

}  // namespace likeness
