#pragma once

#include <QWidget>

#include "core/library/filter.h"

class QLineEdit;

namespace likeness {

class ClassTree;
struct Listing;

/// Explore's left side: the words and classes that narrow the list.
class FilterPanel : public QWidget {
  Q_OBJECT

public:
  explicit FilterPanel(QWidget* parent = nullptr);

  void setFilter(const Filter& filter);
  [[nodiscard]] Filter filter() const;

  /// Brings the choices and their counts up to date.
  void showListing(const Listing& listing);

  void focusWords();

Q_SIGNALS:
  /// By the user.
  void edited();

private:
  QLineEdit* words_;
  ClassTree* classes_;
  /// The conditions that no control here stands for.
  Filter others_;
};

}  // namespace likeness
