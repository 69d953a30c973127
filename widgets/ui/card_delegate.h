#pragma once

#include <QAbstractItemDelegate>

namespace likeness {

/// Whether a result is of the query's class, or was judged to be like it.
enum class Mark { None, Hit, Miss };

/// Paints a model as a card: its picture (Qt::DecorationRole, a QPixmap), its name (Qt::DisplayRole), and
/// whichever of the roles below it has.
class CardDelegate : public QAbstractItemDelegate {
public:
  enum DataRole {
    CaptionRole = Qt::UserRole,  ///< A second line, such as the class.
    RankRole,                    ///< From 1.
    SimilarityRole,              ///< From 0 to 1.
    MarkRole,                    ///< A Mark, as an int.
  };

  /// The margin around a card's picture, for lining other things up with it.
  static constexpr int padding = 6;

  using QAbstractItemDelegate::QAbstractItemDelegate;

  void setCardWidth(int width) { width_ = width; }
  [[nodiscard]] QSize cardSize() const;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
  int width_ = 150;
};

}  // namespace likeness
