#include "widgets/map/map_workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

#include "core/formats/write_file.h"
#include "core/library/curation.h"
#include "widgets/catalogue/export_menu.h"
#include "widgets/map/legend_panel.h"
#include "widgets/map/map_view.h"
#include "widgets/map/selection_panel.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// The user's choice while its field exists; else classes, or groups for a collection that has none.
ColourChoice validChoice(const std::optional<ColourChoice>& choice, const Collection& collection) {
  if (choice) {
    const std::string& field = choice->field;
    if (field.empty() || field == "class" || field == "folder" || field == "height" ||
        std::ranges::count(collection.info().fieldNames, field) > 0)
      return *choice;
  }
  const bool labelled =
      std::ranges::any_of(collection.models(), [](const Model& each) { return !each.label.empty(); });
  return {labelled ? "class" : ""};
}

}  // namespace

MapWorkspace::MapWorkspace(AppState& state, QWidget* parent)
    : Workspace(parent),
      state_(state),
      legend_(new LegendPanel),
      view_(new MapView(state.thumbnails())),
      selection_(new SelectionPanel(state)),
      summary_(new ui::ElidedLabel(theme::Type::Body, theme::Role::MutedText)) {
  auto* splitter = new QSplitter;
  splitter->addWidget(legend_);
  splitter->addWidget(makeMiddle());
  splitter->addWidget(selection_);
  splitter->setChildrenCollapsible(false);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({216, 770, 292});
  ui::remember(*splitter, "map/columns");
  stateView_ = new StateView(splitter);
  stateView_->follow(job_, tr("Laying out the map"), [this] { request(); });
  ui::column(this)->addWidget(stateView_);
  setFocusProxy(view_);

  connect(legend_, &LegendPanel::chosen, this, [this](const ColourChoice& choice) {
    choice_ = choice;
    request();
  });
  connect(legend_, &LegendPanel::picked, view_, &MapView::select);
  connect(view_, &MapView::selectionChanged, this, [this] {
    legend_->showSelection(view_->selection());
    selection_->showModels(atlas_->collection, view_->selection());
  });
  connect(view_, &MapView::activated, selection_, &SelectionPanel::explore);
  connect(selection_, &SelectionPanel::pointedAt, view_, &MapView::reveal);
  view_->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(view_, &QWidget::customContextMenuRequested, this,
          [this](const QPoint& at) { selection_->popUpMenu(view_->mapToGlobal(at)); });
  connect(&state, &AppState::collectionChanged, this, &MapWorkspace::followCollection);
  connect(&state, &AppState::settled, this, &MapWorkspace::followCollection);
}

QWidget* MapWorkspace::makeMiddle() {
  QBoxLayout* names = ui::column(nullptr, 0, 1);
  names->addWidget(ui::label(tr("Map"), theme::Type::Heading));
  names->addWidget(summary_);
  QBoxLayout* header = ui::row();
  header->setContentsMargins(theme::margin, 12, 12, 10);
  header->addLayout(names, 1);
  header->addLayout(makeTools());

  auto* middle = new QWidget;
  QBoxLayout* layout = ui::column(middle, 0, 0);
  layout->addLayout(header);
  layout->addWidget(ui::rule());
  layout->addWidget(view_, 1);
  return middle;
}

QLayout* MapWorkspace::makeTools() {
  QBoxLayout* tools = ui::row(nullptr, 0, 2);
  const auto add = [&](const QString& icon, const QString& name, const QList<QKeySequence>& keys, auto act) {
    QAction* action = addAction(theme::icon(icon), name, this, act);
    action->setShortcuts(keys);
    action->setToolTip(tr("%1 (%2)").arg(name, keys.front().toString(QKeySequence::NativeText)));
    QToolButton* button = ui::toolButton(action);
    button->setObjectName(icon);
    tools->addWidget(button);
    return action;
  };
  constexpr double zoomStep = 1.6;
  add("lasso", tr("Lasso"), {Qt::Key_L}, [this](bool on) { view_->setLassoing(on); })->setCheckable(true);
  tools->addSpacing(theme::gap);
  add("minus", tr("Zoom Out"), {Qt::Key_Minus, QKeySequence::ZoomOut}, [this] { view_->zoom(1 / zoomStep); });
  add("plus", tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
      [this] { view_->zoom(zoomStep); });
  add("fit", tr("Show the Whole Map"), {Qt::Key_0}, [this] { view_->fit(); });
  tools->addSpacing(theme::gap);

  auto* menu = new ExportMenu(state_, [this] { return exportable(); }, this);
  menu->addSeparator();
  menu->addAction(theme::icon("camera"), tr("Save Picture…"), this,
                  [this] {
                    ui::askWhereToSave(this, tr("Save Picture"), "map.png", tr("PNG pictures (*.png)"),
                                       [this](const QString& path) { savePicture(path); });
                  })
      ->setObjectName("saveMapPicture");

  QToolButton* share = ui::toolButton("export", tr("Export the selected models, or else all"));
  share->setMenu(menu);
  share->setPopupMode(QToolButton::InstantPopup);
  tools->addWidget(share);
  return tools;
}

void MapWorkspace::showEvent(QShowEvent* /*event*/) {
  if (stale_) followCollection();
}

void MapWorkspace::followCollection() {
  stale_ = true;
  if (!isVisible()) return;
  if (!state_.isIndexing()) return request();
  // A layout that began again for each batch of models would never end.
  if (!atlas_ && !job_.isRunning())
    stateView_->showEmpty(
        {"map", tr("Reading the folder"), tr("The map is drawn once every model has been read.")});
}

void MapWorkspace::request() {
  stale_ = false;
  const std::shared_ptr<const Collection> collection = state_.collection();
  if (collection->size() == 0) {
    job_.cancel();
    return stateView_->showEmpty({"map", tr("Nothing to map"),
                                  tr("Put some mesh files in the folder, or open another."), tr("Look again"),
                                  [this] { state_.rescan(AppState::Skipped::Retry); }});
  }
  choice_ = validChoice(choice_, *collection);
  if (!atlas_)
    stateView_->showEmpty({"map", tr("Laying out the map"), tr("Models that look alike will lie together.")});
  job_.start(
      [collection, choice = *choice_, previous = atlas_, rankers = state_.rankers()](const JobContext& job) {
        return std::make_shared<const Atlas>(makeAtlas(collection, choice, previous.get(), *rankers, job));
      },
      [this](std::shared_ptr<const Atlas> atlas) { showAtlas(std::move(atlas)); });
}

void MapWorkspace::showAtlas(std::shared_ptr<const Atlas> atlas) {
  const bool first = !std::exchange(atlas_, std::move(atlas));
  summary_->setText(
      tr("%1. Near means alike; zoom in for pictures.").arg(ui::modelCount(atlas_->points.size())));
  stateView_->showContent();
  legend_->setAtlas(atlas_);
  view_->setAtlas(atlas_);
  if (first && isVisible()) view_->setFocus();
}

void MapWorkspace::savePicture(const QString& path) {
  runExport(state_, this, path, [path, image = view_->picture()](const JobContext&) {
    writeFile(toPath(path), [&](QIODevice& device) { image.save(&device, "PNG"); });
  });
}

ExportableList MapWorkspace::exportable() const {
  const MapView::Rows& selected = view_->selection();
  const auto isWanted = [selected](std::size_t row) {
    return selected.empty() || std::ranges::binary_search(selected, row);
  };
  std::vector<Card> cards;
  for (const MapCategory& category : atlas_->categories) {
    for (const std::size_t row : category.rows) {
      if (isWanted(row)) cards.push_back({.row = row, .caption = category.name});
    }
  }
  const auto table = [atlas = atlas_, isWanted] {
    Table all = mapTable(*atlas->collection, atlas->points, atlas->groups);
    for (std::size_t row = 0; std::vector<Cell>& cells : std::exchange(all.rows, {})) {
      if (isWanted(row++)) all.rows.push_back(std::move(cells));
    }
    return all;
  };
  return {{selected.empty() ? tr("Map") : tr("Selected on the map"), ui::modelCount(cards.size()),
           atlas_->collection, std::move(cards)},
          table};
}

}  // namespace likeness
