#pragma once

#include <QTableView>

#include "core/base/table.h"

namespace likeness {

/// Shows a Table. It sorts by any column, and copies the selected rows as a spreadsheet pastes them.
///
/// Columns "x_low" and "x_high" that follow a column "x" are shown in brackets beside its value, and stay
/// columns of their own when copied.
class ResultTable final : public QTableView {
  Q_OBJECT

public:
  explicit ResultTable(QWidget* parent = nullptr);

  void setTable(Table table);
  /// A tooltip for the heading of the column with this id, in this table and later ones.
  void explain(const std::string& column, const QString& hint);
  [[nodiscard]] const Table& table() const;
  /// The selected rows, or all if there are none, in the order shown.
  [[nodiscard]] Table selectedTable() const;

Q_SIGNALS:
  void changed();
  /// By a double click or Enter. `row` is the Table's, however the view is sorted.
  void opened(std::size_t row);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  class Model;

  void fitColumns();

  Model* model_;
  QList<int> widths_;
};

}  // namespace likeness
