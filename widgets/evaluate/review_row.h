#pragma once

#include <QWidget>

#include "core/evaluation/failures.h"

class QLabel;

namespace likeness {

class CardModel;
class Collection;
class ThumbnailGrid;
class Thumbnails;

/// One method's answer to one query: the top of its list, then the relevant models that it missed.
class ReviewRow final : public QWidget {
  Q_OBJECT

public:
  ReviewRow(Thumbnails& thumbnails, QWidget* methodPicker);

  void showReview(const std::shared_ptr<const Collection>& collection, const QueryReview& review, Score score,
                  const QString& className);
  void clear();
  /// Marks the card of this row of the collection, if there is one. Does not emit `picked`.
  void highlight(std::size_t row);

Q_SIGNALS:
  void picked(std::size_t row);
  /// By a double click or Enter.
  void opened(std::size_t row, int rank);

private:
  struct Strip {
    QLabel* heading;
    CardModel* cards;
    ThumbnailGrid* view;
  };

  Strip newStrip(const char* id, const QString& name, Thumbnails& thumbnails);

  Strip top_;
  Strip missed_;
  bool highlighting_ = false;
};

}  // namespace likeness
