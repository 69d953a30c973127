#pragma once

#include "widgets/evaluate/findings_view.h"

namespace likeness {

class BlockImage;

/// The Princeton Shape Benchmark's tier image of one of the methods being compared. A row opens its query.
class TiersView final : public FindingsView {
  Q_OBJECT

public:
  TiersView(Experiment& experiment, std::size_t position);

private:
  void present(const Findings& findings) override;

  std::size_t position_;
  BlockImage* image_;
  std::shared_ptr<const Testbed> shown_;
};

}  // namespace likeness
