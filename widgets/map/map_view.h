#pragma once

#include <QWidget>

#include "widgets/map/map_painter.h"

namespace likeness {

/// The map itself, to pan, zoom and select on with the mouse or the keyboard.
class MapView : public QWidget {
  Q_OBJECT

public:
  using Rows = std::vector<std::size_t>;

  explicit MapView(Thumbnails& thumbnails, QWidget* parent = nullptr);

  /// The same models stay selected, and the camera stays unless the layout is another.
  void setAtlas(std::shared_ptr<const Atlas> atlas);

  /// Ascending.
  [[nodiscard]] const Rows& selection() const { return selection_; }
  void select(Rows rows);

  /// Whether a plain drag draws a lasso. With Shift or Ctrl it always does.
  void setLassoing(bool lassoing);

  [[nodiscard]] const MapCamera& camera() const { return camera_; }
  void fit();
  void zoom(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
  /// Brings a model into sight, and marks it as the one that the keys start from.
  void reveal(std::size_t row);

  /// What it shows, fine enough for print, beside a legend.
  [[nodiscard]] QImage picture();

Q_SIGNALS:
  void selectionChanged();
  /// A double click or Enter asks to see the selection elsewhere.
  void activated();

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool event(QEvent* event) override;

private:
  struct Drag {
    QPointF start;
    QPointF last;
    bool lasso = false;
    bool moved = false;
  };

  [[nodiscard]] MapCamera overview() const;
  [[nodiscard]] std::optional<std::size_t> rowAt(const QPointF& point) const;
  void drawMap(MapPainter& painter);
  void moveCamera(const MapCamera& camera);
  void zoomAbout(const QPointF& point, double factor);
  void click(const QMouseEvent& event);
  void closeLasso(Qt::KeyboardModifiers modifiers);
  void step(const QPointF& direction, Qt::KeyboardModifiers modifiers);

  Thumbnails& thumbnails_;
  std::shared_ptr<const Atlas> atlas_;

  MapCamera camera_;
  /// Until the user moves the camera, it follows the view's size.
  bool fitted_ = true;
  bool lassoing_ = false;

  std::vector<Signpost> signposts_;
  /// The scale that they were placed for.
  double signpostScale_ = 0;

  Rows selection_;
  std::optional<std::size_t> current_;
  /// The model whose card is shown.
  std::optional<std::size_t> hovered_;
  std::optional<Drag> drag_;
  /// In the map's coordinates, so that it survives a zoom.
  QPolygonF lasso_;
};

}  // namespace likeness
