#include "widgets/map/selection_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <set>

#include "widgets/explore/model_menu.h"
#include "widgets/state/app_state.h"
#include "widgets/state/card_model.h"
#include "widgets/state/explore_place.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {

SelectionPanel::SelectionPanel(AppState& state, QWidget* parent)
    : QWidget(parent),
      state_(state),
      cards_(new CardModel(state.thumbnails(), this)),
      menu_(new QMenu(this)),
      title_(new ui::ElidedLabel(theme::Type::Heading)),
      explore_(ui::primaryButton({}, "search")),
      classes_(ui::comboBox(tr("Class for the selection"), 8)),
      apply_(new QPushButton(tr("Set class"))) {
  title_->setObjectName("selectionTitle");
  explore_->setObjectName("exploreSelection");
  apply_->setObjectName("setClass");
  apply_->setEnabled(false);
  classes_->setObjectName("selectionClass");
  classes_->setEditable(true);
  classes_->setInsertPolicy(QComboBox::NoInsert);
  classes_->lineEdit()->setPlaceholderText(tr("New or existing class"));
  classes_->completer()->setCompletionMode(QCompleter::PopupCompletion);
  classes_->completer()->setFilterMode(Qt::MatchContains);

  stateView_ = new StateView(makeContent());
  QFrame* panel = ui::panel();
  ui::column(this)->addWidget(panel);
  ui::column(panel)->addWidget(stateView_);
  setMinimumWidth(250);
  showModels(state.collection(), {});

  connect(explore_, &QPushButton::clicked, this, &SelectionPanel::explore);
  connect(apply_, &QPushButton::clicked, this, &SelectionPanel::applyClass);
  connect(classes_->lineEdit(), &QLineEdit::returnPressed, apply_, &QPushButton::click);
  connect(classes_, &QComboBox::editTextChanged, this,
          [this](const QString& text) { apply_->setEnabled(!text.trimmed().isEmpty()); });
  connect(menu_, &QMenu::aboutToShow, this, &SelectionPanel::fillMenu);
}

QWidget* SelectionPanel::makeContent() {
  QToolButton* more = ui::toolButton("more", tr("More for the selection"));
  more->setMenu(menu_);
  more->setPopupMode(QToolButton::InstantPopup);
  QBoxLayout* heading = ui::row();
  heading->addWidget(title_, 1);
  heading->addWidget(more);

  QBoxLayout* header = ui::column();
  header->setContentsMargins(CardDelegate::padding, 0, 12, 0);
  header->addLayout(heading);
  header->addWidget(explore_);
  header->addWidget(classes_);
  header->addWidget(apply_);

  auto* grid = new ThumbnailGrid;
  grid->setAccessibleName(tr("Selected models"));
  grid->setCardWidth(88);
  grid->setModel(cards_);
  connect(grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this](const QModelIndex& index) {
            if (index.isValid()) Q_EMIT pointedAt(cards_->card(index).row);
          });
  connect(grid, &ThumbnailGrid::activated, this, [this](const QModelIndex& index) {
    state_.navigation().go(ExplorePlace::similarTo(cards_->model(index).id));
  });

  auto* content = new QWidget;
  QBoxLayout* layout = ui::column(content);
  layout->setContentsMargins(12 - CardDelegate::padding, 12, 0, 0);
  layout->addLayout(header);
  layout->addWidget(grid, 1);
  return content;
}

void SelectionPanel::showModels(const std::shared_ptr<const Collection>& collection,
                                std::span<const std::size_t> rows) {
  std::vector<Card> cards;
  std::vector<ModelId> models;
  for (const std::size_t row : rows) {
    cards.push_back({.row = row});
    models.push_back(collection->model(row).id);
  }
  if (collection != cards_->collection()) listClasses(*collection);
  // What was typed for other models must not be given to these.
  if (std::exchange(models_, models) != models) classes_->clearEditText();
  cards_->setCards(collection, std::move(cards));

  if (rows.empty()) {
    return stateView_->showEmpty({"lasso", tr("Nothing selected"),
                                  tr("Click a model or a line of the legend, or hold Shift and draw around "
                                     "some models. You can then explore them, or give them a class.")});
  }
  title_->setText(rows.size() == 1 ? toQString(collection->model(rows.front()).name)
                                   : ui::modelCount(rows.size()));
  explore_->setText(rows.size() == 1 ? tr("Find similar") : tr("Show in Explore"));
  stateView_->showContent();
}

void SelectionPanel::listClasses(const Collection& collection) {
  std::set<std::string_view> labels;
  for (const Model& model : collection.models()) labels.insert(model.label);
  labels.erase("");
  const QString typed = classes_->currentText();
  classes_->clear();
  QStringList names;
  for (const std::string_view label : labels) names << toQString(label);
  classes_->addItems(names);
  classes_->setCurrentIndex(-1);
  classes_->setEditText(typed);
}

void SelectionPanel::explore() {
  if (models_.empty()) return;
  state_.navigation().go(models_.size() == 1 ? ExplorePlace::similarTo(models_.front())
                                             : ExplorePlace{.among = models_});
}

void SelectionPanel::applyClass() {
  state_.edit(tr("Set Class"), setLabel(models_, classes_->currentText().toStdString()));
  classes_->clearEditText();
}

void SelectionPanel::popUpMenu(const QPoint& globalPoint) {
  if (!models_.empty()) menu_->popup(globalPoint);
}

void SelectionPanel::fillMenu() {
  menu_->clear();
  qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  menu_->addAction(theme::icon("search"), models_.size() == 1 ? tr("Find Similar") : tr("Show in Explore"),
                   this, &SelectionPanel::explore);
  menu_->addSeparator();
  addModelActions(*menu_, state_, models_);
}

}  // namespace likeness
