#pragma once

#include <QAbstractScrollArea>
#include <optional>

#include "core/base/table.h"
#include "widgets/charts/chart_style.h"

namespace likeness {

/// What a chart is drawn on: the window, or a page that is being exported.
struct Canvas {
  QRectF area;
  ChartStyle style;
  /// Only the screen scrolls, and shows the pointer, the focus and the selection.
  bool onScreen = false;
};

/// A drawing that paints the window and exported figures with the same code.
class Chart : public QAbstractScrollArea {
  Q_OBJECT

public:
  explicit Chart(QWidget* parent = nullptr);

  [[nodiscard]] virtual QString title() const = 0;
  [[nodiscard]] virtual bool isEmpty() const = 0;
  [[nodiscard]] virtual Table numbers() const = 0;
  /// The room that shows all of it, with nothing shortened.
  [[nodiscard]] virtual QSizeF figureSize(const ChartStyle& style) const = 0;
  virtual void draw(QPainter& painter, const Canvas& canvas) const = 0;
  /// Plain text about what lies at a point of the viewport; empty if nothing does.
  [[nodiscard]] virtual QString describe(const QPointF& point) const = 0;

  /// Shown while the chart is empty. It should name the next step.
  void setPlaceholder(const QString& text);

Q_SIGNALS:
  void changed();

protected:
  [[nodiscard]] Canvas screenCanvas() const;
  [[nodiscard]] std::optional<QPointF> pointer() const { return pointer_; }
  [[nodiscard]] QPointF scrolled(const Canvas& canvas) const;
  /// How far the content overflows the viewport.
  [[nodiscard]] virtual QSizeF overflow() const { return {0, 0}; }
  /// To be called when the data or its arrangement has changed.
  void refresh();

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  bool viewportEvent(QEvent* event) override;

private:
  void updateScrollBars();

  QString placeholder_;

  std::optional<QPointF> pointer_;
};

}  // namespace likeness
