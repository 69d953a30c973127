#include "widgets/charts/result_table.h"

#include <QAction>
#include <QHeaderView>
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "widgets/charts/figure.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {

class ResultTable::Model final : public QAbstractTableModel {
public:
  using QAbstractTableModel::QAbstractTableModel;

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] std::size_t sourceRow(int row) const { return rows_[row]; }

  void setTable(Table table) {
    table_ = std::move(table);
    sort(sortColumn_, sortOrder_);
  }

  void explain(const std::string& column, const QString& hint) { hints_[column] = hint; }

  void sort(int column, Qt::SortOrder order) override {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    columns_.clear();
    for (std::size_t i = 0; i < table_.columns.size(); i += hasInterval(i) ? 3 : 1) columns_.push_back(i);
    rows_.resize(table_.rows.size());
    std::iota(rows_.begin(), rows_.end(), std::size_t{0});
    if (column >= 0 && column < std::ssize(columns_)) {
      std::ranges::sort(rows_, [&](std::size_t a, std::size_t b) {
        const Cell& first = table_.rows[a][columns_[column]];
        const Cell& second = table_.rows[b][columns_[column]];
        return first == second ? a < b : (first < second) == (order == Qt::AscendingOrder);
      });
    }
    endResetModel();
  }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }

  [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return textAt(index);
    if (role == Qt::ToolTipRole &&
        std::holds_alternative<std::string>(table_.rows[rows_[index.row()]][columns_[index.column()]])) {
      return ui::plainToolTip(textAt(index));
    }
    return {};
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Vertical || section >= std::ssize(columns_)) return {};
    const Column& column = table_.columns[columns_[section]];
    if (role == Qt::ToolTipRole && hints_.contains(column.id)) return ui::plainToolTip(hints_.at(column.id));
    if (role != Qt::DisplayRole) return {};
    return toQString(column.title.empty() ? column.id : column.title);
  }

private:
  [[nodiscard]] bool hasInterval(std::size_t column) const {
    return column + 2 < table_.columns.size() &&
           table_.columns[column + 1].id == table_.columns[column].id + "_low";
  }

  [[nodiscard]] QString textAt(const QModelIndex& index) const {
    const std::vector<Cell>& row = table_.rows[rows_[index.row()]];
    const std::size_t column = columns_[index.column()];
    const auto text = [&](const Cell& cell) {
      if (const auto* number = std::get_if<double>(&cell)) {
        const int decimals = table_.columns[column].decimals;
        const bool roundsToZero =
            std::abs(*number) < 0.5 * std::pow(10, -decimals);  // And must not read "-0.000".
        return QLocale().toString(roundsToZero ? 0 : *number, 'f', decimals);
      }
      return std::holds_alternative<std::string>(cell) ? toQString(std::get<std::string>(cell)) : QString();
    };
    if (!hasInterval(column) || !std::holds_alternative<double>(row[column + 1])) return text(row[column]);
    const QString point = QLocale().decimalPoint();
    return QStringLiteral("%1 (%2–%3)")
        .arg(text(row[column]), text(row[column + 1]), text(row[column + 2]))
        .replace("(0" + point, '(' + point)
        .replace("–0" + point, "–" + point);
  }

  Table table_;
  std::map<std::string, QString> hints_;
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> columns_;
  int sortColumn_ = -1;
  Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

ResultTable::ResultTable(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
  setModel(model_);
  setAccessibleName(tr("Table"));
  setFont(theme::font(theme::Type::Small));
  setSelectionBehavior(SelectRows);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setTextElideMode(Qt::ElideMiddle);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(0);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setStyleSheet(
      QString("::section { padding: 4px 2px; font-size: %1pt; }").arg(font().pointSizeF()));
  horizontalHeader()->setResizeContentsPrecision(20);
  horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
  horizontalHeader()->setSortIndicatorClearable(true);
  setSortingEnabled(true);
  addAction(tr("&Copy"), QKeySequence::Copy, this, [this] {
    copyTable(selectedTable());
  })->setShortcutContext(Qt::WidgetShortcut);
  connect(this, &QTableView::activated, this,
          [this](const QModelIndex& index) { Q_EMIT opened(model_->sourceRow(index.row())); });
}

void ResultTable::setTable(Table table) {
  if (!table.title.empty()) setAccessibleName(toQString(table.title));
  model_->setTable(std::move(table));
  widths_.clear();
  for (int i = 0; i < model()->columnCount(); ++i) {
    widths_.append(std::max(sizeHintForColumn(i) + theme::tight, horizontalHeader()->sectionSizeHint(i)));
  }
  fitColumns();
  Q_EMIT changed();
}

void ResultTable::explain(const std::string& column, const QString& hint) {
  model_->explain(column, hint);
}

const Table& ResultTable::table() const {
  return model_->table();
}

Table ResultTable::selectedTable() const {
  Table selected{.columns = table().columns};
  for (int row = 0; row < model()->rowCount(); ++row) {
    if (!selectionModel()->hasSelection() || selectionModel()->isRowSelected(row)) {
      selected.rows.push_back(table().rows[model_->sourceRow(row)]);
    }
  }
  return selected;
}

void ResultTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

void ResultTable::fitColumns() {
  if (widths_.isEmpty()) return;
  const int spare = viewport()->width() - std::accumulate(widths_.cbegin(), widths_.cend(), 0);
  for (int i = 0; i < widths_.size(); ++i)
    setColumnWidth(i, widths_[i] + std::max(0, spare) / static_cast<int>(widths_.size()));
  // The names give way before the numbers do.
  constexpr int leastNameWidth = 130;
  if (spare < 0) setColumnWidth(0, std::max(widths_[0] + spare, std::min(widths_[0], leastNameWidth)));
}

}  // namespace likeness
