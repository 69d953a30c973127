#include "widgets/catalogue/export_menu.h"

#include <QBoxLayout>
#include <QDialog>

#include "core/base/untranslated.h"
#include "core/library/catalogue.h"
#include "widgets/catalogue/task_dialog.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/job_progress.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

void writeTable(const std::filesystem::path& file, const ExportableList& list, const Progress& /*progress*/) {
  std::vector<std::size_t> rows(list.cards.size());
  std::ranges::transform(list.cards, rows.begin(), &Card::row);
  const Untranslated forPrograms;
  writeCsv(file, list.table ? list.table() : modelTable(*list.collection, rows));
}

}  // namespace

ExportMenu::ExportMenu(AppState& state, std::function<ExportableList()> list, QWidget* parent)
    : QMenu(parent), state_(state), list_(std::move(list)) {
  setObjectName("exportList");
  addAction(tr("Table (CSV)…"), this, [this] {
    save(".csv", tr("CSV files (*.csv)"), writeTable);
  })->setObjectName("exportTable");
  addAction(tr("Contact Sheet (PDF)…"), this, [this] {
    save(".pdf", tr("PDF files (*.pdf)"), writeContactSheet);
  })->setObjectName("exportSheet");
  connect(this, &QMenu::aboutToShow, this, [this] {
    const bool any = !list_().cards.empty();
    for (QAction* action : actions()) action->setEnabled(any);
  });
}

void ExportMenu::save(const QString& suffix, const QString& filter, const Writer& write) {
  const ExportableList list = list_();
  const QString name = QString(list.title).remove(u'“').remove(u'”');
  ui::askWhereToSave(
      parentWidget(), tr("Export List"), name + suffix, filter, [this, list, write](const QString& file) {
        runExport(state_, this, file,
                  [list, write, file](const JobContext& job) { write(toPath(file), list, job); });
      });
}

void runExport(AppState& state, QWidget* parent, const QString& file,
               std::function<void(const JobContext&)> write) {
  // Each export has its own job, which neither another export nor closing the collection cuts short.
  auto* dialog = new QDialog(outermost(parent));
  dialog->setWindowTitle(ExportMenu::tr("Export"));
  dialog->setMinimumWidth(420);
  auto* job = new Job(dialog);
  auto* progress = new JobProgress(*job, ExportMenu::tr("Writing"));
  ui::column(dialog, theme::margin)->addWidget(progress);

  QObject::connect(progress, &JobProgress::appeared, dialog, &QDialog::show);
  QObject::connect(dialog, &QDialog::rejected, job, &Job::cancel);
  QObject::connect(job, &Job::idle, dialog, &QObject::deleteLater);
  QObject::connect(job, &Job::failed, &state,
                   [&state](const QString& why) { state.notify({Banner::Kind::Failure, why}); });
  job->start(std::move(write),
             [&state, file] { state.notify({.text = ExportMenu::tr("Saved %1.").arg(file)}); });
}

}  // namespace likeness
