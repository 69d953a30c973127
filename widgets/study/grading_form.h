#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace likeness {

class Bench;

/// Chooses the labels, their level and the protocol.
class GradingForm final : public QWidget {
  Q_OBJECT

public:
  explicit GradingForm(Bench& bench, QWidget* parent = nullptr);

private:
  void showGrading();

  Bench& bench_;
  QComboBox* labels_;
  QComboBox* level_;
  QComboBox* protocol_;
  QLabel* summary_;
};

}  // namespace likeness
