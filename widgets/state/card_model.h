#pragma once

#include <QAbstractListModel>
#include <memory>
#include <optional>
#include <vector>

#include "core/library/collection.h"
#include "widgets/ui/card_delegate.h"

namespace likeness {

class Thumbnails;

/// One model of a collection, as a grid shows it.
struct Card {
  std::size_t row = 0;
  /// From 1; 0 for none.
  int rank = 0;
  std::optional<float> similarity = {};
  Mark mark = Mark::None;
  /// Shown in place of the class.
  QString caption = {};
};

/// The model for a ThumbnailGrid.
class CardModel : public QAbstractListModel {
  Q_OBJECT

public:
  explicit CardModel(Thumbnails& thumbnails, QObject* parent = nullptr);

  /// Views keep their selection if the new cards only add to the old.
  void setCards(std::shared_ptr<const Collection> collection, std::vector<Card> cards);

  [[nodiscard]] const std::shared_ptr<const Collection>& collection() const { return collection_; }
  [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
  [[nodiscard]] const Card& card(const QModelIndex& index) const { return cards_[index.row()]; }
  [[nodiscard]] const Model& model(const QModelIndex& index) const {
    return collection_->model(card(index).row);
  }
  /// Invalid if it has no card.
  [[nodiscard]] QModelIndex indexOf(ModelId id) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
  void announce(const QList<int>& roles);

  Thumbnails& thumbnails_;
  std::shared_ptr<const Collection> collection_;
  std::vector<Card> cards_;
};

}  // namespace likeness
