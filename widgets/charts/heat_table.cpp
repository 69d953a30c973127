#include "widgets/charts/heat_table.h"

#include <QLocale>
#include <algorithm>
#include <numeric>

namespace likeness {
namespace {

using Values = QList<std::optional<double>>;

template <class Named>
int indexOfName(const QList<Named>& items, const QString& name) {
  const auto found = std::ranges::find(items, name, &Named::name);
  return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

Values rowValues(const HeatTable& table, int row) {
  Values values;
  for (int column = 0; column < table.columns.size(); ++column) values.append(table.at({row, column}).value);
  return values;
}

void sortBy(const Values& values, HeatOrder& order) {
  order.indices.resize(values.size());
  std::iota(order.indices.begin(), order.indices.end(), 0);
  std::ranges::sort(order.indices, {}, [&](int i) {
    return std::tuple(!values[i], values[i].value_or(0) * (order.ascending ? 1 : -1), i);
  });
}

}  // namespace

QString HeatTable::format(double value) const {
  const QString text = QLocale().toString(value, 'f', decimals);
  return text.startsWith('0') ? text.mid(1) : text.chopped(1);
}

double strengthOfRank(int rank) {
  return std::max(0.0, 1 - static_cast<double>(rank) / colouredRanks);
}

HeatShades::HeatShades(const HeatTable& table, Colouring colouring) : by(colouring), lowest(1) {
  for (const HeatCell& cell : table.cells) {
    lowest = std::min(lowest, cell.value.value_or(1));
    highest = std::max(highest, cell.value.value_or(0));
  }
  lowest = std::min(lowest, highest);
  for (int row = 0; row < table.rows.size(); ++row) {
    const Values values = rowValues(table, row);
    best.append(values.isEmpty() ? 0 : std::ranges::max(values).value_or(0));
    for (const std::optional<double>& value : values) {
      if (value.value_or(0) == 0) {
        // Where every method fails, none has won.
        strengths.append(0);
      } else if (by == Colouring::RankInRow) {
        const auto better = std::ranges::count_if(values, [&](const auto& other) { return other > value; });
        strengths.append(strengthOfRank(static_cast<int>(better)));
      } else {
        strengths.append(highest > lowest ? (*value - lowest) / (highest - lowest) : 1);
      }
    }
  }
}

void sortRows(const HeatTable& table, HeatOrder& order) {
  Values values(table.rows.size());
  if (const int column = indexOfName(table.columns, order.key); column >= 0) {
    for (int row = 0; row < values.size(); ++row) values[row] = table.at({row, column}).value;
  }
  sortBy(values, order);
}

void sortColumns(const HeatTable& table, HeatOrder& order) {
  if (const int row = indexOfName(table.rows, order.key); row >= 0) {
    sortBy(rowValues(table, row), order);
  } else if (const int footer = indexOfName(table.footers, order.key); footer >= 0) {
    sortBy(table.footers[footer].values, order);
  } else {
    sortBy(Values(table.columns.size()), order);
  }
}

Table numbersOf(const HeatTable& table, const HeatOrder& rows, const HeatOrder& columns) {
  Table numbers{.columns = {{table.rowTitle.toStdString()}}};
  for (const int column : columns.indices)
    numbers.columns.push_back({table.columns[column].name.toStdString()});
  const auto addLine = [&](const QString& name, const Values& values) {
    std::vector<Cell>& line = numbers.rows.emplace_back(1, name.toStdString());
    for (const int column : columns.indices)
      values[column] ? line.emplace_back(*values[column]) : line.emplace_back();
  };
  for (const int row : rows.indices) addLine(table.rows[row].name, rowValues(table, row));
  for (const HeatFooter& footer : table.footers) addLine(footer.name, footer.values);
  for (const HeatReference& reference : table.references) {
    addLine(reference.name, Values(table.columns.size(), reference.value));
  }
  return numbers;
}

}  // namespace likeness
