#pragma once

#include <QWidget>
#include <array>

#include "widgets/explore/filter_choices.h"

class QLineEdit;

namespace likeness {

/// The least and the most that a quantity may be. An empty box shows the collection's extreme.
class RangeEditor : public QWidget {
  Q_OBJECT

public:
  explicit RangeEditor(const Quantity& quantity);

  void showQuantity(const Quantity& quantity);

  /// Shows the conditions that it can stand for, and removes them from `filter`.
  void takeFrom(Filter& filter);
  [[nodiscard]] Filter conditions() const;

Q_SIGNALS:
  /// By the user.
  void edited();

private:
  struct Bound {
    Condition::Test test;
    QLineEdit* box;
    /// What is in force, which the box differs from while the user types.
    std::string value = {};
  };

  void commit(Bound& bound);

  Quantity quantity_;
  std::array<Bound, 2> bounds_;
};

}  // namespace likeness
