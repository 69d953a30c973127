#pragma once

#include <QListView>

#include "widgets/state/card_model.h"

namespace likeness {

/// One line of small pictures with no text. A tooltip gives each one's name and caption.
class PictureRow : public QListView {
  Q_OBJECT

public:
  PictureRow(Thumbnails& thumbnails, int side, QWidget* parent = nullptr);

  void setCards(std::shared_ptr<const Collection> collection, std::vector<Card> cards);

Q_SIGNALS:
  /// By a click or Enter.
  void chosen(likeness::ModelId model);

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  CardModel* cards_;
};

}  // namespace likeness
