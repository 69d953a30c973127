#pragma once

#include <QWidget>

#include "widgets/explore/filter_choices.h"

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace likeness {

class ClassTree;
class FieldFilters;
class FilterSection;

/// The words, classes, field values and ranges that narrow a list.
class FilterPanel : public QWidget {
  Q_OBJECT

public:
  explicit FilterPanel(QWidget* parent = nullptr);

  void setFilter(const Filter& filter);
  [[nodiscard]] Filter filter() const;

  /// Brings the choices and their counts up to date.
  void showChoices(const FilterChoices& choices);

  void focusWords();

Q_SIGNALS:
  /// By the user.
  void edited();

private:
  void distribute(Filter filter);
  void showUse();

  QLineEdit* words_;
  ClassTree* classes_;
  FilterSection* classSection_;
  FieldFilters* fields_;
  QBoxLayout* sections_ = nullptr;
  QLabel* othersNote_;
  QToolButton* clear_;
  /// The conditions that no control here stands for.
  Filter others_;
};

/// In words, as in "Greek · height ≥ 20 cm".
QString describeFilter(const Filter& filter);

}  // namespace likeness
