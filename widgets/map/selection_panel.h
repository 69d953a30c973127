#pragma once

#include <QWidget>

#include "core/library/collection.h"

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace likeness {

class AppState;
class CardModel;
class StateView;

/// The models that are selected on the map, and what can be done with them.
class SelectionPanel : public QWidget {
  Q_OBJECT

public:
  explicit SelectionPanel(AppState& state, QWidget* parent = nullptr);

  void showModels(const std::shared_ptr<const Collection>& collection, std::span<const std::size_t> rows);

  /// Goes to Explore: to one model's look-alikes, or to a list of several.
  void explore();
  void popUpMenu(const QPoint& globalPoint);

Q_SIGNALS:
  /// The user has moved to this model's card.
  void pointedAt(std::size_t row);

private:
  QWidget* makeContent();
  void listClasses(const Collection& collection);
  void applyClass();
  void fillMenu();

  AppState& state_;
  std::vector<ModelId> models_;
  CardModel* cards_;
  QMenu* menu_;
  QLabel* title_;
  QPushButton* explore_;
  QComboBox* classes_;
  QPushButton* apply_;
  StateView* stateView_ = nullptr;
};

}  // namespace likeness
