#pragma once

#include <QListView>
#include <array>

#include "core/evaluation/correlation.h"

namespace likeness {

class CardModel;
class Collection;
class Thumbnails;

/// Pairs of pictures, a query beside a model of its class, with the rank that each of two methods gives the
/// model.
class PairList final : public QListView {
  Q_OBJECT

public:
  explicit PairList(Thumbnails& thumbnails, QWidget* parent = nullptr);

  void setPairs(const std::shared_ptr<const Collection>& collection, std::vector<RankedPair> pairs,
                const std::array<QString, 2>& methodNames);
  [[nodiscard]] const std::vector<RankedPair>& pairs() const { return pairs_; }

private:
  class Delegate;

  CardModel* queries_;
  CardModel* models_;
  std::vector<RankedPair> pairs_;
  std::array<QString, 2> methodNames_;
};

}  // namespace likeness
