#pragma once

#include "widgets/evaluate/findings_view.h"

namespace likeness {

class Heatmap;
class ResultTable;

/// What a method mistakes each class for, as a matrix and as a list.
class ConfusionPage final : public FindingsView {
  Q_OBJECT

public:
  explicit ConfusionPage(Experiment& experiment);

private:
  void present(const Findings& findings) override;

  Heatmap* matrix_;
  ResultTable* mistakes_;
  std::vector<std::string> matrixLabels_;
  std::vector<std::string> mistakeLabels_;
};

}  // namespace likeness
