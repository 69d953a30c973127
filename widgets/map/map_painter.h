#pragma once

#include <QPainter>

#include "widgets/charts/chart_style.h"
#include "widgets/map/signposts.h"

namespace likeness {

class Thumbnails;

/// Where the map lies in a view.
struct MapCamera {
  /// Of the map's origin, in pixels.
  QPointF offset;
  /// Pixels to the map's unit, which is the room that a model has.
  double scale = 1;

  [[nodiscard]] QPointF toView(const QPointF& point) const { return offset + scale * point; }
  [[nodiscard]] QPointF toMap(const QPointF& point) const { return (point - offset) / scale; }

  /// Whether models are large enough to be drawn as their pictures.
  [[nodiscard]] bool showsPictures() const { return scale >= 24; }
  [[nodiscard]] double markerSize() const {
    return showsPictures() ? 0.96 * scale : std::clamp(scale + 1, 4.0, 15.0);
  }
  /// From afar, a picture on each signpost stands for its category.
  [[nodiscard]] double signpostPictureSize() const { return showsPictures() ? 0 : 34; }
};

/// Draws one frame of the map.
class MapPainter {
public:
  /// The `device` is the view, or a picture of it.
  MapPainter(QPaintDevice& device, const QWidget& view, const Atlas& atlas, const MapCamera& camera,
             Thumbnails& thumbnails);

  /// `selected` is ascending. If it holds several rows, the others fade.
  void drawModels(std::span<const std::size_t> selected);
  void drawSignposts(std::span<const Signpost> signposts);
  void drawRing(std::size_t row, Qt::PenStyle line);
  /// A picture, a name and a category, beside the model.
  void drawCard(std::size_t row);
  void drawLasso(const QPolygonF& outline);
  /// To the right of the view, in as many columns as `legendWidth` allows for.
  void drawLegend();
  static int legendWidth(const QWidget& view, const Atlas& atlas);

private:
  void drawDots(std::span<const std::size_t> rows, const std::vector<bool>& faded);
  void drawMarker(const QPointF& centre, std::size_t category);
  void drawMedallion(std::size_t row);
  void drawPicture(const QRectF& box, std::size_t row);

  QPainter painter_;
  QRectF bounds_;
  ChartStyle style_;
  const Atlas& atlas_;
  MapCamera camera_;
  Thumbnails& thumbnails_;
  /// By category, made as they are needed.
  std::vector<QPixmap> markers_;
};

}  // namespace likeness
