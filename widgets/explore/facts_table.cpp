#include "widgets/explore/facts_table.h"

#include <QGridLayout>

#include "core/library/real_size.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

QList<QStringList> factsOf(const Collection& collection, const std::vector<std::size_t>& rows) {
  QList<QStringList> lines;
  const auto add = [&](const QString& name, const std::function<QString(const Model&)>& valueOf) {
    QStringList values;
    for (const std::size_t row : rows) values << valueOf(collection.model(row));
    if (values.count(QString()) < values.size()) lines << QStringList{name} + values;
  };

  add(FactsTable::tr("Class"), [](const Model& model) { return toQString(model.label); });
  for (const std::string& field : collection.info().fieldNames) {
    QString name = toQString(field);
    add(name.replace(0, 1, name.left(1).toUpper()), [&](const Model& model) {
      return model.fields.contains(field) ? toQString(model.fields.at(field)) : QString();
    });
  }
  for (const Dimension dimension : allDimensions) {
    add(toQString(dimensionName(dimension)), [&](const Model& model) {
      const bool open = model.summary && !sizeOf(model, dimension);
      return open ? FactsTable::tr("Not closed") : ui::withLocalDecimals(formatSize(model, dimension));
    });
  }
  add(FactsTable::tr("Triangles"), [](const Model& model) {
    return model.summary ? QLocale().toString(qulonglong{model.summary->triangles}) : QString();
  });
  add(FactsTable::tr("File"), [](const Model& model) { return toQString(model.path); });
  add(FactsTable::tr("Notes"), [](const Model& model) { return toQString(model.notes); });
  add(FactsTable::tr("Warnings"), [](const Model& model) { return toQString(model.warnings, " "); });
  return lines;
}

QLabel* cellFor(const QString& value) {
  // One long word, such as a path, cannot wrap.
  if (!value.contains(' ')) {
    auto* cell = new ui::ElidedLabel;
    cell->setText(value.isEmpty() ? "–" : value);
    return cell;
  }
  QLabel* cell = ui::label(value);
  cell->setWordWrap(true);
  cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return cell;
}

}  // namespace

FactsTable::FactsTable(QWidget* parent) : QWidget(parent) {
  ui::column(this);
}

void FactsTable::showModels(const Collection& collection, const std::vector<std::size_t>& rows) {
  const QList<QStringList> lines = factsOf(collection, rows);
  if (lines == std::exchange(lines_, lines)) return;
  delete std::exchange(sheet_, new QWidget);

  auto* grid = new QGridLayout(sheet_);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(12);
  grid->setVerticalSpacing(6);
  if (rows.size() == 2) {
    grid->addWidget(ui::label(tr("Query"), theme::Type::Section), 0, 1);
    grid->addWidget(ui::label(tr("Match"), theme::Type::Section), 0, 2);
  }
  for (int line = 0; line < lines.size(); ++line) {
    auto* name = new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText);
    name->setText(lines[line].front());
    name->setMaximumWidth(120);
    name->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    grid->addWidget(name, line + 1, 0, Qt::AlignTop);
    for (int column = 1; column < lines[line].size(); ++column) {
      QLabel* cell = cellFor(lines[line][column]);
      cell->setAlignment(Qt::AlignLeft | Qt::AlignTop);
      QSizePolicy policy = cell->sizePolicy();
      policy.setHorizontalPolicy(QSizePolicy::Ignored);
      cell->setSizePolicy(policy);
      grid->addWidget(cell, line + 1, column);
      grid->setColumnStretch(column, 1);
    }
  }
  layout()->addWidget(sheet_);
  sheet_->show();
}

}  // namespace likeness
