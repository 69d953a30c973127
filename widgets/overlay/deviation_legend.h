#pragma once

#include <QWidget>

class QLabel;

namespace likeness {

struct Overlay;

/// The scale of an overlay's colours, and its mean and maximum deviation.
class DeviationLegend : public QWidget {
  Q_OBJECT

public:
  explicit DeviationLegend(QWidget* parent = nullptr);

  void describe(const Overlay& overlay);

private:
  QLabel* top_;
  QLabel* mean_;
  QLabel* maximum_;
};

}  // namespace likeness
