#include "widgets/shell/sample_frieze.h"

#include <QPainter>

#include "core/geometry/thumbnail.h"
#include "core/samples/samples.h"
#include "widgets/state/thumbnails.h"

namespace likeness {
namespace {

constexpr int side = 104;
constexpr std::array<std::size_t, 5> samplesShown{2, 1, 0, 3, 4};

}  // namespace

SampleFrieze::SampleFrieze(QWidget* parent) : QWidget(parent) {
  setFixedHeight(side);
  job_.start(
      [pixels = qRound(side * devicePixelRatioF())](const JobContext&) {
        QList<QImage> pictures;
        for (const std::size_t index : samplesShown) {
          pictures << toImage(renderThumbnail(makeSample(index).mesh, Vector3::UnitY(), pixels));
        }
        return pictures;
      },
      [this](QList<QImage> pictures) {
        pictures_ = std::move(pictures);
        update();
      });
}

void SampleFrieze::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  int left = (width() - side * static_cast<int>(pictures_.size())) / 2;
  for (const QImage& picture : std::as_const(pictures_)) {
    painter.drawImage(QRect(left, 0, side, side), picture);
    left += side;
  }
}

}  // namespace likeness
