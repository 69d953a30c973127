#pragma once

#include <QTreeWidget>

#include "widgets/explore/filter_choices.h"

namespace likeness {

/// A field's values with their counts, any of which can be ticked.
class FacetList : public QTreeWidget {
  Q_OBJECT

public:
  explicit FacetList(const Facet& facet);

  void showFacet(const Facet& facet);

  /// Shows the condition that it can stand for, if any, and removes it from `filter`.
  void takeFrom(Filter& filter);
  [[nodiscard]] Filter conditions() const;

Q_SIGNALS:
  /// By the user.
  void edited();

protected:
  void mouseReleaseEvent(QMouseEvent* event) override;

private:
  void list();
  void readTicks();

  Facet facet_;
  std::vector<std::string> ticked_;
};

}  // namespace likeness
