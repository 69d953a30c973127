#pragma once

#include "widgets/charts/heat_table.h"
#include "widgets/evaluate/findings_view.h"

namespace likeness {

class Heatmap;

/// The heatmap of descriptors by measures. Its selection is the place's methods.
class GridView final : public FindingsView {
  Q_OBJECT

public:
  explicit GridView(Experiment& experiment);

private:
  void present(const Findings& findings) override;
  void showSelection();
  [[nodiscard]] const Method& methodAt(CellIndex cell) const;

  Heatmap* heatmap_;
  /// Of the cells on show, row by row.
  std::vector<Method> methods_;
  bool gridChanged_ = true;
};

}  // namespace likeness
