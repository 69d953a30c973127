#pragma once

#include <QWidget>

#include "widgets/map/atlas.h"

class QComboBox;
class QSlider;
class QTreeWidget;

namespace likeness {

/// Chooses what the map's colours stand for, and lists them.
class LegendPanel : public QWidget {
  Q_OBJECT

public:
  explicit LegendPanel(QWidget* parent = nullptr);

  void setAtlas(std::shared_ptr<const Atlas> atlas);

  /// Marks the categories whose models are all among the ascending `rows`.
  void showSelection(std::span<const std::size_t> rows);

Q_SIGNALS:
  void chosen(const likeness::ColourChoice& choice);
  /// The rows of the categories that the user has picked.
  void picked(const std::vector<std::size_t>& rows);

protected:
  void changeEvent(QEvent* event) override;

private:
  void listChoices();
  void drawMarkers();
  void choose();
  void pick();

  std::shared_ptr<const Atlas> atlas_;
  /// One for each entry of the box.
  std::vector<ColourChoice> choices_;
  QComboBox* box_;
  QWidget* detailRow_;
  QSlider* detail_;
  QTreeWidget* list_;
  bool syncing_ = false;
};

}  // namespace likeness
