#pragma once

#include <QImage>
#include <QWidget>

#include "widgets/jobs/job.h"

namespace likeness {

/// A row of generated vessels, as an ornament.
class SampleFrieze : public QWidget {
public:
  explicit SampleFrieze(QWidget* parent = nullptr);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QList<QImage> pictures_;
  Job job_;
};

}  // namespace likeness
