#pragma once

#include <QWidget>

#include "widgets/explore/listing.h"

class QLabel;
class QMenu;

namespace likeness {

class AppState;
class PairView;
class DescriptorPlot;
class FactsTable;
class NearestStrip;
class SuggestionsView;

/// Explore's right side: the current model in 3-D, beside the query if there is one, and what is known of
/// them.
class DetailsPanel : public QWidget {
  Q_OBJECT

public:
  /// `modelMenu` has what else can be done with the current model.
  DetailsPanel(AppState& state, QMenu& modelMenu, QWidget* parent = nullptr);

  /// `current` may be null.
  void showCard(const Listing& listing, const Card* current);

  /// Takes the 3-D view back to its usual size. Returns whether it was enlarged.
  bool shrink();

Q_SIGNALS:
  /// While it is, the 3-D view asks for all the room.
  void enlarged(bool on);
  /// `match` may be 0.
  void similarAsked(likeness::ModelId query, likeness::ModelId match);
  void editAsked();
  /// One of the models that speak for a suggested class.
  void neighbourChosen(likeness::ModelId neighbour);

private:
  QWidget* makeDescription(QMenu& modelMenu);
  void suggestClass(const Listing& listing, std::size_t current);

  PairView* compare_;
  QLabel* name_;
  QLabel* caption_;
  SuggestionsView* suggestions_;
  NearestStrip* nearest_;
  DescriptorPlot* plot_;
  FactsTable* facts_;

  QWidget* description_ = nullptr;
  ModelId current_ = 0;
};

}  // namespace likeness
