#pragma once

#include <QWidget>

#include "widgets/explore/listing.h"
#include "widgets/jobs/job.h"

class QComboBox;

namespace likeness {

class LinePlot;

/// The query's descriptor drawn over the match's. It hides itself if the method has no descriptor to draw.
class DescriptorPlot : public QWidget {
  Q_OBJECT

public:
  explicit DescriptorPlot(QWidget* parent = nullptr);

  void showMatch(const Listing& listing, std::size_t match);
  void clear();

private:
  void redraw();

  Listing listing_;
  std::size_t match_ = 0;
  std::vector<TermSpec> terms_;
  QComboBox* term_;
  LinePlot* plot_;
  Job job_;
};

}  // namespace likeness
