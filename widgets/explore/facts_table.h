#pragma once

#include <QWidget>
#include <vector>

#include "core/library/collection.h"

namespace likeness {

/// What is known about one model, or about a query and its match in columns.
class FactsTable : public QWidget {
  Q_OBJECT

public:
  explicit FactsTable(QWidget* parent = nullptr);

  void showModels(const Collection& collection, const std::vector<std::size_t>& rows);

private:
  /// Each line is a name and then a value for each model.
  QList<QStringList> lines_;
  QWidget* sheet_ = nullptr;
};

}  // namespace likeness
