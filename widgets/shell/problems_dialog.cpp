#include "widgets/shell/problems_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include "core/formats/csv.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

QStringList headings() {
  return {ProblemsDialog::tr("Status"), ProblemsDialog::tr("File"), ProblemsDialog::tr("Reason")};
}

/// A model whose file has turned bad is both absent and skipped, and is listed as skipped.
std::vector<std::string> missingFiles(const CollectionInfo& info) {
  std::vector<std::string> paths;
  for (const Model& model : info.absent) {
    if (!std::ranges::binary_search(info.skipped, model.path, {}, &SkippedFile::path))
      paths.push_back(model.path);
  }
  return paths;
}

QList<QStringList> linesOf(const Collection& collection) {
  QList<QStringList> lines;
  for (const SkippedFile& file : collection.info().skipped) {
    lines.append({ProblemsDialog::tr("Skipped"), toQString(file.path), toQString(file.reason)});
  }
  for (const std::string& path : missingFiles(collection.info())) {
    lines.append(
        {ProblemsDialog::tr("Missing"), toQString(path),
         ProblemsDialog::tr("The file is gone or excluded. Its class and notes are kept for its return.")});
  }
  for (const Model& model : collection.models()) {
    if (!model.warnings.empty())
      lines.append({ProblemsDialog::tr("Warning"), toQString(model.path), toQString(model.warnings, " ")});
  }
  return lines;
}

void copyToClipboard(const QList<QStringList>& lines) {
  Table table;
  for (const QString& heading : headings()) table.columns.push_back({heading.toStdString()});
  for (const QStringList& line : lines) {
    table.rows.push_back({line[0].toStdString(), line[1].toStdString(), line[2].toStdString()});
  }
  QGuiApplication::clipboard()->setText(toQString(csvText(table, '\t')));
}

}  // namespace

QString summariseProblems(const Collection& collection) {
  QStringList parts;
  const auto add = [&](std::size_t count, const QString& one, const QString& several) {
    if (count > 0) parts << (count == 1 ? one : several.arg(QLocale().toString(qulonglong{count})));
  };
  add(collection.info().skipped.size(), ProblemsDialog::tr("1 file skipped"),
      ProblemsDialog::tr("%1 files skipped"));
  add(missingFiles(collection.info()).size(), ProblemsDialog::tr("1 file missing"),
      ProblemsDialog::tr("%1 files missing"));
  add(std::ranges::count_if(collection.models(), [](const Model& model) { return !model.warnings.empty(); }),
      ProblemsDialog::tr("1 file with warnings"), ProblemsDialog::tr("%1 files with warnings"));
  return parts.join(", ");
}

ProblemsDialog::ProblemsDialog(AppState& state, QWidget* parent)
    : QDialog(parent),
      state_(state),
      summary_(ui::label({}, theme::Type::Heading)),
      table_(new QTreeWidget),
      retry_(ui::primaryButton(tr("Retry"), "refresh")) {
  setWindowTitle(tr("Skipped Files and Warnings"));
  setAttribute(Qt::WA_DeleteOnClose);
  resize(860, 420);
  table_->setAccessibleName(windowTitle());
  table_->setHeaderLabels(headings());
  table_->setRootIsDecorated(false);
  ui::wrapRows(*table_);
  table_->setTextElideMode(Qt::ElideMiddle);
  table_->setColumnWidth(0, 110);
  table_->setColumnWidth(1, 240);
  retry_->setObjectName("retry");
  auto* copy = new QPushButton(theme::icon("copy"), tr("Copy list"));
  auto* done = new QPushButton(tr("Close"));

  QBoxLayout* buttons = ui::row();
  buttons->addWidget(copy);
  buttons->addStretch();
  buttons->addWidget(done);
  buttons->addWidget(retry_);
  QBoxLayout* layout = ui::column(this, theme::margin);
  layout->addWidget(summary_);
  layout->addWidget(
      ui::note(tr("Skipped files are left out of searches. Mend or replace them, then retry. "
                  "Files with warnings are searched as usual.")));
  layout->addWidget(table_, 1);
  layout->addLayout(buttons);

  connect(copy, &QPushButton::clicked, this, [this] { copyToClipboard(lines_); });
  connect(done, &QPushButton::clicked, this, &QDialog::accept);
  connect(retry_, &QPushButton::clicked, this, [this] {
    state_.rescan(AppState::Skipped::Retry);
    list();
  });
  connect(&state, &AppState::collectionChanged, this, &ProblemsDialog::list);
  connect(&state, &AppState::closing, this, &QDialog::reject);
  list();
}

void ProblemsDialog::list() {
  const QString summary = summariseProblems(*state_.collection());
  summary_->setText(summary.isEmpty() ? tr("Every file was read") : summary);
  retry_->setEnabled(!state_.isIndexing());

  const QList<QStringList> lines = linesOf(*state_.collection());
  if (lines == std::exchange(lines_, lines)) return;
  table_->clear();
  for (const QStringList& line : lines) {
    auto* item = new QTreeWidgetItem(table_, line);
    for (int column = 1; column < line.size(); ++column)
      item->setToolTip(column, ui::plainToolTip(line[column]));
  }
}

}  // namespace likeness
