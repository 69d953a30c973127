#include "widgets/ui/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <utility>

namespace likeness::theme {
namespace {

class TintedIcon final : public QIconEngine {
public:
  TintedIcon(QString name, Role role) : name_(std::move(name)), role_(role) {}

  [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, role_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QColor tint = colour(state == QIcon::On ? Role::Accent : role_);
    if (mode == QIcon::Disabled) tint = blend(colour(Role::MutedText), colour(Role::Window), 0.55F);

    const QString key =
        QString("icon/%1/%2/%3x%4").arg(name_, tint.name()).arg(size.width()).arg(size.height());
    QPixmap result;
    if (size.isEmpty() || QPixmapCache::find(key, &result)) return result;

    result = QPixmap(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(result.rect(), tint);
    painter.end();
    QPixmapCache::insert(key, result);
    return result;
  }

private:
  QString name_;
  Role role_;
};

}  // namespace

QIcon icon(const QString& name, Role role) {
  return QIcon(new TintedIcon(name, role));
}

}  // namespace likeness::theme
