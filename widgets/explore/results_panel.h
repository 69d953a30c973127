#pragma once

#include <QWidget>

#include "widgets/catalogue/contact_sheet.h"
#include "widgets/explore/listing.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace likeness {

class AppState;
class Banner;
class MethodPicker;
class RefinementBar;
class StateView;
class ThumbnailGrid;

/// Explore's middle: what is listed, by which method, and the cards.
class ResultsPanel : public QWidget {
  Q_OBJECT

public:
  explicit ResultsPanel(AppState& state, QWidget* parent = nullptr);

  /// A button beside the heading.
  void addMenu(const QString& icon, const QString& name, QMenu* menu);

  /// Sets the heading and the controls, ahead of the answer.
  void showPlace(const ExplorePlace& place);
  /// Selects the place's model or, failing that, the first.
  void showListing(const Listing& listing, ModelId selected);
  void showFailure();
  /// The grid takes the focus when it next has cards, unless the user is typing by then.
  void focusWhenListed() { wantsFocus_ = true; }

  /// Null if none is.
  [[nodiscard]] const Card* currentCard() const;
  [[nodiscard]] std::vector<ModelId> selectedModels() const;

  /// Under the headings that are shown.
  [[nodiscard]] CardList cardList() const;

  [[nodiscard]] RefinementBar& refinement() const { return *refinement_; }
  [[nodiscard]] StateView& stateView() const { return *stateView_; }
  [[nodiscard]] ThumbnailGrid& grid() const { return *grid_; }

Q_SIGNALS:
  /// By the user, as are all of these.
  void currentChanged();
  void activated(likeness::ModelId model);
  void methodPicked(const likeness::Method& method);
  void countPicked(std::size_t count);
  void filterCleared();
  void leaveAsked();

private:
  QLayout* makeHeader();
  void explainEmpty(const Listing& listing);

  AppState& state_;
  QLabel* title_;
  QLabel* subtitle_;
  QToolButton* leave_;
  QBoxLayout* tools_;
  RefinementBar* refinement_;
  QLabel* scale_;
  QWidget* searchControls_;
  MethodPicker* method_;
  QComboBox* count_;
  Banner* remark_;
  CardModel* cards_;
  ThumbnailGrid* grid_;
  StateView* stateView_;
  ExplorePlace listed_;
  bool filling_ = false;
  bool wantsFocus_ = false;
};

}  // namespace likeness
