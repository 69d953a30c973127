#pragma once

#include "widgets/evaluate/findings_view.h"

namespace likeness {

class Heatmap;

/// Classes by methods, the worst class first. A class opens its queries.
class ClassesPage final : public FindingsView {
  Q_OBJECT

public:
  explicit ClassesPage(Experiment& experiment);

private:
  struct Sheet;

  static Sheet sheetOf(const Findings& findings);
  void present(const Findings& findings) override;

  Heatmap* heatmap_;
  std::vector<std::string> rowLabels_;
  std::vector<Outcome> columns_;
};

}  // namespace likeness
