#pragma once

#include <array>

#include "widgets/evaluate/findings_view.h"

class QSpinBox;

namespace likeness {

class CardModel;
class CompareView;
class ReviewRow;
class ThumbnailGrid;

/// A class's queries, worst first; what two methods return for one of them; and any result beside it in 3-D.
class QueriesPage final : public FindingsView {
  Q_OBJECT

public:
  explicit QueriesPage(Experiment& experiment);

private:
  struct Inspection;

  QWidget* newQueryList();
  void present(const Findings& findings) override;
  void showInspection(const Inspection& inspection);
  void compareWith(std::size_t row);
  void explore(std::size_t method, std::size_t match, int rank);

  CardModel* queries_;
  ThumbnailGrid* list_;
  QSpinBox* topCount_;
  std::array<ReviewRow*, 2> rows_{};
  CompareView* compare_;
  std::vector<Method> methods_;
  std::size_t query_ = 0;
  std::size_t match_ = 0;
  bool presenting_ = false;
};

}  // namespace likeness
