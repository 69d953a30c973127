#include "widgets/ui/card_delegate.h"

#include <QPainter>

#include "widgets/ui/icons.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

using theme::Role;
using theme::Type;

constexpr int padding = CardDelegate::padding;
constexpr int badgeSize = 20;

int lineHeight() {
  return QFontMetrics(theme::font(Type::Body)).height() + 1;
}

void paintTile(QPainter& painter, const QRect& tile, QStyle::State state) {
  const bool selected = state.testFlag(QStyle::State_Selected);
  const bool hovered = state.testFlag(QStyle::State_MouseOver);
  painter.setBrush(theme::colour(selected ? Role::AccentSoft : hovered ? Role::Hover : Role::Tile));
  if (selected) {
    painter.setPen(QPen(theme::colour(Role::Accent), 2));
  } else if (state.testFlag(QStyle::State_HasFocus)) {
    painter.setPen(QPen(theme::colour(Role::Accent), 1, Qt::DashLine));
  } else {
    painter.setPen(Qt::NoPen);
  }
  painter.drawRoundedRect(tile, theme::radius + 2, theme::radius + 2);
}

void paintPicture(QPainter& painter, const QRect& tile, const QPixmap& picture) {
  if (picture.isNull()) {
    const QRect middle(tile.center() - QPoint(14, 14), QSize(28, 28));
    theme::icon("vase", Role::Border).paint(&painter, middle);
  } else {
    painter.drawPixmap(tile.adjusted(padding, padding, -padding, -padding), picture);
  }
}

void paintRank(QPainter& painter, const QRect& tile, const QString& rank) {
  painter.setFont(theme::font(Type::Section));
  const int width = std::max(badgeSize, painter.fontMetrics().horizontalAdvance(rank) + 10);
  const QRect badge(tile.left() + padding, tile.top() + padding, width, badgeSize);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme::colour(Role::Surface));
  painter.drawRoundedRect(badge, badgeSize / 2.0, badgeSize / 2.0);
  painter.setPen(theme::colour(Role::MutedText));
  painter.drawText(badge, Qt::AlignCenter, rank);
}

void paintMark(QPainter& painter, const QRect& tile, Mark mark) {
  const QRect badge(tile.right() + 1 - padding - badgeSize, tile.top() + padding, badgeSize, badgeSize);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme::colour(mark == Mark::Hit ? Role::Good : Role::Bad));
  painter.drawEllipse(badge);
  theme::icon(mark == Mark::Hit ? "check" : "close", Role::Surface)
      .paint(&painter, badge.adjusted(2, 2, -2, -2));
}

/// Returns the width that it took.
int paintText(QPainter& painter, const QRect& line, const QString& text, Qt::Alignment side,
              Qt::TextElideMode elision = Qt::ElideRight) {
  const QString shown = painter.fontMetrics().elidedText(text, elision, line.width());
  painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
  return painter.fontMetrics().horizontalAdvance(shown);
}

}  // namespace

QSize CardDelegate::cardSize() const {
  return {width_, width_ + 2 * lineHeight() + padding + 2};
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
  return cardSize();
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
  painter->save();
  painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

  const int side = option.rect.width() - 2 * padding;
  const QRect tile(option.rect.topLeft() + QPoint(padding, padding), QSize(side, side));
  paintTile(*painter, tile, option.state);
  paintPicture(*painter, tile, index.data(Qt::DecorationRole).value<QPixmap>());
  if (const QVariant rank = index.data(RankRole); rank.isValid())
    paintRank(*painter, tile, option.locale.toString(rank.toInt()));
  if (const auto mark = static_cast<Mark>(index.data(MarkRole).toInt()); mark != Mark::None) {
    paintMark(*painter, tile, mark);
  }

  QRect line(tile.left() + 2, tile.bottom() + padding, side - 4, lineHeight());
  painter->setFont(theme::font(Type::Body));
  painter->setPen(theme::colour(Role::Text));
  // Names tend to differ at the end.
  paintText(*painter, line, index.data().toString(), Qt::AlignLeft, Qt::ElideMiddle);

  line.translate(0, line.height());
  if (const QVariant similarity = index.data(SimilarityRole); similarity.isValid()) {
    const QString percentage =
        option.locale.toString(qRound(100 * similarity.toFloat())) + option.locale.percent();
    painter->setFont(theme::font(Type::Strong));
    painter->setPen(theme::colour(Role::Accent));
    line.setRight(line.right() - paintText(*painter, line, percentage, Qt::AlignRight) - padding);
  }
  painter->setFont(theme::font(Type::Small));
  painter->setPen(theme::colour(Role::MutedText));
  paintText(*painter, line, index.data(CaptionRole).toString(), Qt::AlignLeft);
  painter->restore();
}

}  // namespace likeness
