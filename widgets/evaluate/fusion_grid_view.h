#pragma once

#include "core/evaluation/fusion_study.h"
#include "widgets/charts/heat_table.h"
#include "widgets/evaluate/findings_view.h"

namespace likeness {

class Heatmap;

/// Gregor's Fig. 2: combinations of descriptors under each measure, and under the best measure for each.
class FusionGridView final : public FindingsView {
  Q_OBJECT

public:
  explicit FusionGridView(Experiment& experiment);

  /// The combination that is being built. The table takes its normalisation and, on request, its descriptors.
  void setCombination(const Method& method);

Q_SIGNALS:
  void picked(const likeness::Method& method);

private:
  /// All that the cells depend on.
  struct Request {
    std::shared_ptr<const Testbed> testbed;
    GridAxes axes;
    Normalization normalization = Normalization::Alpha;
    Score score = Score::FirstTier;
    Averaging averaging = Averaging::ByQuery;

    bool operator==(const Request&) const = default;
  };

  void present(const Findings& findings) override;
  [[nodiscard]] GridAxes wantedAxes() const;
  void showGrid(const Grid& grid, HeatTable table);
  void showSelection();

  Heatmap* heatmap_;
  QComboBox* source_;
  StateView* view_ = nullptr;
  Method combination_;
  /// The last combination that was not picked from the table.
  Method basis_;
  Request request_;
  Grid grid_;
};

}  // namespace likeness
