#pragma once

#include <QListView>

namespace likeness {

class CardDelegate;

/// Cards that fill the width, for a model with CardDelegate's roles. Only those in sight are asked for.
class ThumbnailGrid : public QListView {
  Q_OBJECT

public:
  enum class Arrangement {
    Grid,
    /// One row of fixed height that scrolls sideways.
    Strip,
  };

  explicit ThumbnailGrid(Arrangement arrangement = Arrangement::Grid, QWidget* parent = nullptr);

  /// In a grid, cards grow from this width until the columns fill the view.
  void setCardWidth(int width);
  [[nodiscard]] int cardWidth() const { return cardWidth_; }

  /// Lets Ctrl with the wheel, + or - resize the cards, and remembers their width under a settings key.
  void makeZoomable(const QString& key);

protected:
  void wheelEvent(QWheelEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void updateGeometries() override;
  // QListView works out where each card of a range is, though few are in sight.
  void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
  [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;

private:
  void fitCards();
  void zoom(int steps);

  CardDelegate* delegate_;
  QString zoomKey_;
  int cardWidth_ = 128;
};

}  // namespace likeness
