#pragma once

#include <QWidget>

#include "widgets/explore/filter_choices.h"

namespace likeness {

class FacetList;
class FilterSection;
class RangeEditor;

/// A section for each of a catalogue's fields, and one for the measured sizes.
class FieldFilters : public QWidget {
  Q_OBJECT

public:
  explicit FieldFilters(const FilterChoices& choices);

  /// Whether the choices are of the fields that it was made for.
  [[nodiscard]] bool suits(const FilterChoices& choices) const;
  void showChoices(const FilterChoices& choices);

  /// Shows the conditions that it can stand for, and removes them from `filter`.
  void takeFrom(Filter& filter);
  [[nodiscard]] Filter conditions() const;

Q_SIGNALS:
  /// By the user.
  void edited();

private:
  FilterSection* addSection(const QString& title, QWidget* content, std::vector<std::string> fields);
  RangeEditor* makeRange(const Quantity& quantity);
  void markSections();

  std::vector<std::vector<std::string>> outline_;
  std::vector<FacetList*> facets_;
  /// The numbers, then the sizes.
  std::vector<RangeEditor*> ranges_;
  std::vector<std::pair<FilterSection*, std::vector<std::string>>> sections_;
};

}  // namespace likeness
