#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

#include "core/drawings/mask.h"

namespace likeness {

/// A square sheet that shows a picture or takes strokes, with the outline that was found laid over it.
class SketchPad : public QWidget {
  Q_OBJECT

public:
  explicit SketchPad(QWidget* parent = nullptr);

  /// Each stroke is then repeated across the middle, as suits a vessel.
  void setMirrored(bool mirrored);

  /// Removes the picture and the outline.
  void showStrokes(const QList<QPolygonF>& strokes);
  void showPicture(const QImage& picture);
  void showOutline(const Mask& outline);

  /// Black on white, as a picture to search with. Safe on any thread.
  static QImage imageOf(const QList<QPolygonF>& strokes);

  /// A mirrored stroke goes with its reflection.
  static QList<QPolygonF> withoutLast(QList<QPolygonF> strokes);

  [[nodiscard]] QSize minimumSizeHint() const override { return {260, 260}; }

Q_SIGNALS:
  /// One stroke, or two if it is mirrored.
  void drawn(const QList<QPolygonF>& strokes);

protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  /// The arrow keys move a pen, which Space lowers and lifts.
  void keyPressEvent(QKeyEvent* event) override;

private:
  [[nodiscard]] QRectF sheet() const;
  [[nodiscard]] QList<QPolygonF> unfinished() const;
  void drawTo(const QPointF& point);
  void finishStroke();

  QList<QPolygonF> strokes_;
  /// Empty until the keys are used.
  std::optional<QPointF> pen_;
  QPolygonF stroke_;
  QImage picture_;
  QImage outline_;
  bool mirrored_ = true;
};

}  // namespace likeness
