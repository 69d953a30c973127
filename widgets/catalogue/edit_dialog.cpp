#include "widgets/catalogue/edit_dialog.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStringListModel>
#include <QToolButton>

#include "core/base/error.h"
#include "core/library/columns.h"
#include "core/library/filter.h"
#include "core/library/names.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

QString headingFor(const Collection& collection, const std::vector<ModelId>& models) {
  const std::optional<std::size_t> row = collection.rowOfId(models.front());
  return models.size() == 1 && row ? toQString(collection.model(*row).name) : ui::modelCount(models.size());
}

/// It gets its values from the background.
QCompleter* completerFor(const std::shared_ptr<const Collection>& collection, const std::string& column,
                         QObject* parent) {
  auto* values = new QStringListModel(parent);
  (new Job(values))
      ->start(
          [collection, column](const JobContext&) {
            QStringList found;
            for (const FacetValue& each : facetOf(*collection, column, std::vector<bool>(collection->size())))
              found << toQString(each.value);
            return found;
          },
          [values](const QStringList& found) { values->setStringList(found); });
  auto* completer = new QCompleter(values, parent);
  completer->setCaseSensitivity(Qt::CaseInsensitive);
  completer->setFilterMode(Qt::MatchContains);
  return completer;
}

QLabel* rowTitle(const QString& text) {
  auto* title = new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText);
  title->setText(text);
  title->setFixedWidth(110);
  title->setContentsMargins(0, theme::tight, 0, 0);
  return title;
}

/// Shows the models' shared value or that they differ, and returns whether the user has changed it since.
template <class Box>
std::function<bool()> watch(Box* box, bool differing) {
  auto touched = std::make_shared<bool>(false);
  if (differing) box->setPlaceholderText(EditDialog::tr("Several values, which stay"));
  QObject::connect(box, &Box::textChanged, box, [box, touched, differing] {
    *touched = true;
    if (differing) box->setPlaceholderText(EditDialog::tr("Will be emptied for all"));
  });
  return [touched] { return *touched; };
}

}  // namespace

EditDialog::EditDialog(AppState& state, std::vector<ModelId> models, QWidget* parent)
    : TaskDialog(state, headingFor(*state.collection(), models), tr("Save"), parent),
      collection_(state.collection()),
      models_(std::move(models)),
      form_(new QFormLayout),
      banner_(new Banner) {
  setWindowTitle(tr("Edit Entry"));
  form_->setVerticalSpacing(theme::gap);
  QLineEdit* label = addLine(tr("Class"), "class");
  label->setToolTip(ui::plainToolTip(tr("Nest classes as in: vessel > amphora")));
  for (const std::string& field : collection_->info().fieldNames) addLine(toQString(field), field);
  addUnit();
  addNotes();

  QToolButton* more = ui::linkButton(tr("Add a field"));
  more->setObjectName("addField");
  connect(more, &QToolButton::clicked, this, &EditDialog::addNewField);
  auto* sheet = new QWidget;
  QBoxLayout* layout = ui::column(sheet);
  layout->addLayout(form_, 1);
  layout->addWidget(more, 0, Qt::AlignLeft);
  auto* scroll = new QScrollArea;
  scroll->setFocusPolicy(Qt::NoFocus);
  scroll->setWidgetResizable(true);
  scroll->setWidget(sheet);
  body().addWidget(banner_);
  body().addWidget(scroll, 1);
  resize(520, std::min(260 + 40 * form_->rowCount(), 620));
  label->setFocus();
  label->selectAll();
}

void EditDialog::accept() {
  Edits edits;
  try {
    for (const auto& read : readers_) std::ranges::move(read(), std::back_inserter(edits));
  } catch (const UsageError& error) {
    return banner_->showMessage(Banner::Kind::Failure, error.what());
  }
  state().edit(tr("Edit of %1").arg(ui::modelCount(models_.size())), std::move(edits));
  TaskDialog::accept();
}

std::optional<QString> EditDialog::sharedValue(const std::string& column) const {
  const ColumnRole role = roleOf(column);
  std::optional<std::string_view> shared;
  for (const ModelId id : models_) {
    const std::optional<std::size_t> row = collection_->rowOfId(id);
    if (!row) continue;
    const std::string_view value = cellOf(collection_->model(*row), role, column);
    if (shared.value_or(value) != value) return std::nullopt;
    shared = value;
  }
  return toQString(shared.value_or(""));
}

QLineEdit* EditDialog::addLine(const QString& title, const std::string& column) {
  const std::optional<QString> shared = sharedValue(column);
  auto* box = new QLineEdit;
  box->setMaxLength(std::numeric_limits<int>::max());
  box->setText(shared.value_or(QString()));
  box->setCursorPosition(0);
  box->setObjectName(toQString(column));
  box->setAccessibleName(title);
  box->setCompleter(completerFor(collection_, column, box));
  form_->addRow(rowTitle(title), box);
  readers_.emplace_back([this, box, column, touched = watch(box, !shared)] {
    return touched() ? setField(models_, column, box->text().trimmed().toStdString()) : Edits();
  });
  return box;
}

void EditDialog::addUnit() {
  const std::optional<QString> shared = sharedValue("model unit");
  QComboBox* box = ui::comboBox(tr("Unit"), 12);
  box->setObjectName("unit");
  if (!shared) box->addItem(tr("Several units, which stay"));
  box->addItem(tr("As the file or the collection says"), QString(""));
  for (const Unit unit : allUnits) box->addItem(toQString(unitName(unit)), toQString(unitSymbol(unit)));
  box->setCurrentIndex(shared ? box->findData(*shared) : 0);
  form_->addRow(rowTitle(tr("Unit")), box);
  readers_.emplace_back([this, box, first = box->currentIndex()] {
    return box->currentIndex() == first
               ? Edits()
               : setUnit(models_, parseUnit(box->currentData().toString().toStdString()));
  });
}

void EditDialog::addNotes() {
  const std::optional<QString> shared = sharedValue("notes");
  auto* box = new QPlainTextEdit(shared.value_or(QString()));
  box->setObjectName("notes");
  box->setAccessibleName(tr("Notes"));
  box->setTabChangesFocus(true);
  box->setMinimumHeight(72);
  form_->addRow(rowTitle(tr("Notes")), box);
  readers_.emplace_back([this, box, touched = watch(box, !shared)] {
    return touched() ? setNotes(models_, box->toPlainText().toStdString()) : Edits();
  });
}

void EditDialog::addNewField() {
  auto* name = new QLineEdit;
  name->setObjectName("newField");
  name->setPlaceholderText(tr("Field"));
  name->setAccessibleName(tr("Name of the new field"));
  name->setFixedWidth(110);
  auto* value = new QLineEdit;
  value->setObjectName("newValue");
  value->setPlaceholderText(tr("Value"));
  value->setAccessibleName(tr("Value of the new field"));
  form_->addRow(name, value);
  name->setFocus();
  readers_.emplace_back([this, name, value] {
    if (value->text().trimmed().isEmpty()) return Edits();
    // Two columns that differ only in case would make an export that cannot be imported.
    const std::string typed = name->text().simplified().toStdString();
    const std::vector<std::string>& fields = collection_->info().fieldNames;
    const auto known = std::ranges::find(fields, folded(typed), folded);
    return setField(models_, known == fields.end() ? typed : *known, value->text().trimmed().toStdString());
  });
}

}  // namespace likeness
