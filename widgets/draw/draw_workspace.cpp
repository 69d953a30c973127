#include "widgets/draw/draw_workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

#include "core/base/error.h"
#include "core/drawings/drawing_search.h"
#include "core/pictures/picture_file.h"
#include "widgets/catalogue/export_menu.h"
#include "widgets/draw/matched_views.h"
#include "widgets/draw/sketch_pad.h"
#include "widgets/explore/filter_panel.h"
#include "widgets/state/app_state.h"
#include "widgets/state/explore_place.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/remembered.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

// The first strokes of a sketch may enclose nothing yet, which is no failure.
std::optional<Mask> outlineOfSketch(const QList<QPolygonF>& strokes) try {
  return traceOutline(toPicture(SketchPad::imageOf(strokes)));
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

DrawWorkspace::DrawWorkspace(AppState& state, QWidget* parent)
    : Workspace(parent),
      state_(state),
      filters_(new FilterPanel),
      pad_(new SketchPad),
      matches_(new MatchedViews(state.thumbnails(), this)) {
  auto* splitter = new QSplitter;
  splitter->addWidget(filters_);
  splitter->addWidget(makePadPanel());
  splitter->addWidget(makeResults());
  splitter->setChildrenCollapsible(false);
  splitter->setStretchFactor(2, 1);
  splitter->setSizes({216, 400, 660});
  ui::remember(*splitter, "draw/columns");
  ui::column(this)->addWidget(splitter);

  connect(filters_, &FilterPanel::edited, this, [this] {
    place_.filter = filters_->filter();
    state_.navigation().amend(QVariant::fromValue(place_));
    request();
  });
  connect(pad_, &SketchPad::drawn, this, [this](const QList<QPolygonF>& strokes) {
    state_.navigation().go(DrawPlace{.strokes = place_.strokes + strokes, .filter = place_.filter});
  });
  connect(&state, &AppState::collectionChanged, this, [this] {
    if (!state_.isIndexing()) request();
  });
  connect(&state, &AppState::settled, this, &DrawWorkspace::request);
  connect(&job_, &Job::failed, this, [this] {
    matches_->show(state_.collection(), {}, {});
    results_->showEmpty({.icon = "pencil"});
  });
  connect(&job_, &Job::cancelled, this, [this] {
    if (matches_->rowCount() == 0)
      results_->showEmpty({.icon = "pencil", .actionName = tr("Search"), .action = [this] { request(); }});
  });
  results_->follow(job_, tr("Searching"));
  setFocusProxy(pad_);
}

QWidget* DrawWorkspace::makePadPanel() {
  auto* open = new QPushButton(theme::icon("folder"), tr("Open Picture…"));
  auto* clear = new QPushButton(tr("Clear"));
  auto* mirror = new QCheckBox(tr("Mirror"));
  clear->setObjectName("clearSketch");
  mirror->setToolTip(tr("Draw one side, and the other follows"));
  mirror->setChecked(true);
  connect(open, &QPushButton::clicked, this, &DrawWorkspace::askForPicture);
  connect(clear, &QPushButton::clicked, this,
          [this] { state_.navigation().go(DrawPlace{.filter = place_.filter}); });
  connect(mirror, &QCheckBox::toggled, pad_, &SketchPad::setMirrored);

  QBoxLayout* tools = ui::row();
  tools->addWidget(open);
  tools->addWidget(clear);
  tools->addStretch();
  tools->addWidget(mirror);

  QWidget* panel = ui::panel();
  QBoxLayout* layout = ui::column(panel, theme::margin);
  layout->addWidget(ui::label(tr("Sketch or picture"), theme::Type::Heading));

  layout->addWidget(
      ui::note(tr("The tinted shape is what is searched for. Only the outline counts, and the object should "
                  "stand upright. Ctrl+Z takes a stroke away.")));
  layout->addLayout(tools);
  layout->addWidget(pad_, 1);
  return panel;
}

QWidget* DrawWorkspace::makeResults() {
  auto* grid = new ThumbnailGrid;
  grid->setObjectName("drawingResults");
  grid->setAccessibleName(tr("Models with a similar outline"));
  grid->setModel(matches_);

  connect(grid, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
    state_.navigation().go(ExplorePlace::similarTo(matches_->model(index).id));
  });
  results_ = new StateView(grid);

  QWidget* surface = ui::surface();
  QBoxLayout* layout = ui::column(surface, theme::margin);
  QToolButton* share = ui::toolButton("export", tr("Export this list"));
  const auto shown = [this] {
    ExportableList list;
    list.title = tr("Similar outlines");
    list.subtitle = describeFilter(place_.filter);
    list.collection = matches_->collection();
    list.cards = matches_->cards();
    return list;
  };
  share->setMenu(new ExportMenu(state_, shown, this));
  share->setPopupMode(QToolButton::InstantPopup);
  QBoxLayout* heading = ui::row();
  heading->addWidget(ui::label(tr("Similar outlines"), theme::Type::Heading), 1);
  heading->addWidget(share);
  layout->addLayout(heading);
  layout->addWidget(ui::note(tr(
      "Each model is shown from the view that matched. Open one to see it in 3-D, with its look-alikes.")));
  layout->addWidget(results_, 1);
  return surface;
}

void DrawWorkspace::askForPicture() {
  QStringList patterns;
  for (const std::string_view extension : pictureExtensions) patterns << '*' + toQString(extension);
  ui::askForFile(this, tr("Search with a Picture"), tr("Pictures (%1)").arg(patterns.join(' ')),
                 [this](const QString& file) {
                   state_.navigation().go(DrawPlace{.file = toPath(file), .filter = place_.filter});
                 });
}

bool DrawWorkspace::event(QEvent* event) {
  // Here Undo means the last stroke. Left to the Edit menu, it would undo catalogue work out of sight.
  const auto* key = dynamic_cast<QKeyEvent*>(event);
  if (key == nullptr || !key->matches(QKeySequence::Undo)) return Workspace::event(event);
  if (event->type() == QEvent::KeyPress && !place_.strokes.isEmpty()) {
    state_.navigation().go(
        DrawPlace{.strokes = SketchPad::withoutLast(place_.strokes), .filter = place_.filter});
  }
  event->accept();
  return true;
}

void DrawWorkspace::arrive(const QVariant& detail) {
  place_ = detail.value<DrawPlace>();
  pad_->showStrokes(place_.strokes);
  request();
}

void DrawWorkspace::request() {
  filters_->setFilter(place_.filter);
  const std::shared_ptr<const Collection> collection = state_.collection();
  job_.start(
      [this, place = place_, collection](const JobContext& job) -> std::optional<DrawingResult> {
        job.post(
            [this, choices = filterChoices(*collection, place.filter)] { filters_->showChoices(choices); });
        std::optional<Mask> outline;
        if (place.file.empty()) {
          outline = outlineOfSketch(place.strokes);
        } else {
          const QImage image =
              readImage(place.file).scaled(1024, 1024, Qt::KeepAspectRatio, Qt::SmoothTransformation);
          job.post([this, image] { pad_->showPicture(image); });
          outline = traceOutline(toPicture(image));
        }
        if (!outline) return std::nullopt;
        job.post([this, outline] {
          pad_->showOutline(*outline);
          if (matches_->rowCount() > 0) return;
          results_->showEmpty(
              {.icon = "search",
               .title = tr("Searching"),
               .text = tr("The first search takes longest, because each model's outlines are traced.")});
        });
        const std::vector<bool> admitted = admittedRows(*collection, place.filter);
        return searchByDrawing(*outline, *collection,
                               {ExplorePlace::usualCount, [&](std::size_t row) { return admitted[row]; }},
                               job);
      },
      [this, collection](const std::optional<DrawingResult>& result) {
        if (result) return showResult(collection, *result);
        matches_->show(collection, {}, {});
        results_->showEmpty({.icon = "pencil",
                             .title = tr("Draw an outline"),
                             .text = tr("Or drop a picture on the window: a silhouette, an outline, a "
                                        "half-section, or a photograph on a plain background.")});
      });
}

void DrawWorkspace::showResult(const std::shared_ptr<const Collection>& collection,
                               const DrawingResult& result) {
  std::vector<Card> cards;
  cards.reserve(result.found.matches.size());
  for (const Match& match : result.found.matches) {
    cards.push_back(
        {.row = match.row, .rank = static_cast<int>(cards.size()) + 1, .similarity = match.similarity});
  }
  matches_->show(collection, cards, result.cameras);
  if (cards.empty()) {
    return results_->showEmpty(
        {.icon = "search", .title = tr("No model matches"), .text = tr("Try a wider filter.")});
  }
  results_->showContent();
  if (result.found.nothingClose) {
    results_->banner().showMessage(Banner::Kind::Information,
                                   tr("Nothing has quite this outline. These are the nearest."));
  }
}

}  // namespace likeness
