#include "widgets/catalogue/import_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <set>

#include "widgets/charts/result_table.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

QString counted(std::size_t number) {
  return QLocale().toString(qulonglong{number});
}

Table matchedRows(const CatalogueImport& plan, const Collection& collection) {
  std::map<ModelId, std::string> paths;
  for (const auto* models : {&collection.models(), &collection.info().absent}) {
    for (const Model& model : *models) paths.emplace(model.id, model.path);
  }
  Table table{.title = ImportDialog::tr("Matched rows").toStdString(),
              .columns = {{"model", ImportDialog::tr("Matched file").toStdString()}}};
  for (const std::string& header : plan.table.header) table.columns.push_back({header + ' ', header});
  for (std::size_t row = 0; row < plan.models.size(); ++row) {
    if (!plan.models[row]) continue;
    std::vector<Cell>& cells = table.rows.emplace_back(1, paths[*plan.models[row]]);
    cells.insert(cells.end(), plan.table.rows[row].cells.begin(), plan.table.rows[row].cells.end());
  }
  return table;
}

Table unmatchedRows(const CatalogueImport& plan) {
  Table table{.title = ImportDialog::tr("Rows left out").toStdString(),
              .columns = {{"key", plan.table.header[plan.keyColumn]},
                          {"line", ImportDialog::tr("Line").toStdString(), 0},
                          {"reason", ImportDialog::tr("Reason").toStdString()}}};
  for (const auto& [line, key, reason] : plan.unmatched)
    table.rows.push_back({key, static_cast<double>(line), reason});
  return table;
}

struct Effect {
  std::size_t changedModels = 0;
  std::size_t erasedValues = 0;
};

Effect effectOf(const Edits& edits) {
  std::set<ModelId> changed;
  std::size_t erased = 0;
  for (const Edit& edit : edits) {
    if (edit.model <= 0) continue;  // The collection's own record of the columns.
    changed.insert(edit.model);
    erased += edit.value.empty() ? 1 : 0;
  }
  return {changed.size(), erased};
}

QString summaryOf(const CatalogueImport& plan, const Effect& effect, const Collection& collection) {
  const auto [changed, erased] = effect;
  QStringList sentences{
      ImportDialog::tr("Rows that name a model: %1 of %2.")
          .arg(counted(plan.models.size() - plan.unmatched.size()), counted(plan.models.size()))};
  sentences << (changed == 0 ? ImportDialog::tr("No model will change.")
                             : ImportDialog::tr("%1 of the %2 in the collection will change.")
                                   .arg(counted(changed), ui::modelCount(collection.size())));
  if (erased > 0) sentences << ImportDialog::tr("Values erased: %1.").arg(counted(erased));
  if (plan.keptSpellings > 0) {
    sentences << ImportDialog::tr(
                     "Numbers that a spreadsheet shortened, as 007 to 7, and that stay as they are: %1.")
                     .arg(counted(plan.keptSpellings));
  }
  return sentences.join('\n');
}

}  // namespace

struct ImportDialog::Preview {
  std::vector<std::string> header;
  std::size_t keyColumn = 0;
  Table matched;
  Table unmatched;
  QString summary;
  Effect effect;
  Edits edits;
};

ImportDialog::ImportDialog(AppState& state, std::filesystem::path file, QWidget* parent)
    : TaskDialog(state, toQString(file.filename().string()), tr("Import"), parent),
      file_(std::move(file)),
      key_(ui::comboBox(tr("The column that names each row's model"), 18)),
      blanksErase_(new QCheckBox(tr("Empty cells erase what the library holds"))),
      summary_(ui::note({})),
      tabs_(new QTabWidget),
      matched_(new ResultTable),
      unmatched_(new ResultTable),
      view_(new StateView(tabs_)) {
  setWindowTitle(tr("Import Catalogue"));
  resize(900, 560);
  key_->setObjectName("keyColumn");
  blanksErase_->setObjectName("blanksErase");
  summary_->setObjectName("importSummary");
  matched_->setObjectName("matched");
  unmatched_->setObjectName("unmatched");
  tabs_->tabBar()->setAccessibleName(tr("Rows of the catalogue"));
  tabs_->addTab(matched_, {});
  tabs_->addTab(unmatched_, {});

  QBoxLayout* controls = ui::row();
  controls->addWidget(ui::label(tr("Key column")));
  controls->addWidget(key_);
  controls->addSpacing(theme::margin);
  controls->addWidget(blanksErase_);
  controls->addStretch();
  body().addLayout(controls);
  body().addWidget(view_, 1);
  body().addWidget(summary_);

  view_->follow(job_, tr("Reading the catalogue"), [this] { plan(); });
  connect(key_, &QComboBox::activated, this, [this] {
    options_.keyColumn = key_->currentText().toStdString();
    plan();
  });
  connect(blanksErase_, &QCheckBox::toggled, this, [this](bool on) {
    options_.blanksErase = on;
    plan();
  });
  connect(&job_, &Job::failed, summary_, &QLabel::clear);
  connect(&state, &AppState::settled, this, &ImportDialog::plan);
  plan();
}

void ImportDialog::accept() {
  state().edit(tr("Catalogue Import"), std::move(edits_), confirmation_);
  TaskDialog::accept();
}

void ImportDialog::plan() {
  deed().setEnabled(false);
  if (!state().isOpen()) return;
  if (state().isIndexing()) {
    return view_->showEmpty(
        {"folder", tr("Reading the folder"), tr("The rows are matched once every model is there.")});
  }
  job_.start(
      [collection = state().collection(), file = file_, options = options_](const JobContext&) {
        CatalogueImport plan = planCatalogueImport(*collection, file, options);
        const Effect effect = effectOf(plan.edits);
        return Preview{plan.table.header,
                       plan.keyColumn,
                       matchedRows(plan, *collection),
                       unmatchedRows(plan),
                       summaryOf(plan, effect, *collection),
                       effect,
                       std::move(plan.edits)};
      },
      [this](Preview preview) { present(std::move(preview)); });
}

void ImportDialog::present(Preview preview) {
  key_->clear();
  for (const std::string& header : preview.header) {
    if (!header.empty()) key_->addItem(toQString(header));
  }
  key_->setCurrentText(toQString(preview.header[preview.keyColumn]));

  tabs_->setTabText(0, tr("Matched (%1)").arg(counted(preview.matched.rows.size())));
  tabs_->setTabText(1, tr("Left out (%1)").arg(counted(preview.unmatched.rows.size())));
  confirmation_ = tr("The catalogue is imported. Models changed: %1. Rows left out: %2.")
                      .arg(counted(preview.effect.changedModels), counted(preview.unmatched.rows.size()));
  tabs_->setCurrentIndex(preview.matched.rows.empty() ? 1 : 0);
  matched_->setTable(std::move(preview.matched));
  unmatched_->setTable(std::move(preview.unmatched));
  summary_->setText(preview.summary);
  view_->showContent();
  edits_ = std::move(preview.edits);
  deed().setEnabled(!edits_.empty());
}

}  // namespace likeness
