#include "widgets/overlay/overlay_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include "widgets/overlay/deviation_legend.h"
#include "widgets/render/scene_tools.h"
#include "widgets/render/scene_view.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"

namespace likeness {

OverlayView::OverlayView(QWidget* parent)
    : QWidget(parent),
      view_(new SceneView),
      tools_(new SceneTools(*view_)),
      legend_(new DeviationLegend),
      choices_(new QWidget(this)),
      size_(ui::comboBox(tr("Size"), 8)),
      layers_(ui::comboBox(tr("Surfaces shown"), 5)),
      mirror_(ui::toggleButton("mirror", tr("Mirror the second model if it fits better so"))) {
  size_->setObjectName("overlaySize");
  size_->addItems({tr("Equal size"), tr("True size")});
  layers_->setObjectName("overlayLayers");
  layers_->addItems({tr("Both"), tr("First"), tr("Second")});
  QBoxLayout* choices = ui::row(choices_, 0, theme::tight);
  choices->addWidget(size_);
  choices->addWidget(layers_);

  tools_->addTool(mirror_);
  tools_->setKey(legend_);
  auto* content = new QWidget;
  QBoxLayout* layout = ui::column(content, 0, 0);
  layout->addWidget(view_, 1);
  layout->addWidget(legend_);
  layout->addWidget(tools_);
  state_ = new StateView(content);
  state_->floatProgress();
  ui::column(this)->addWidget(state_);

  connect(size_, &QComboBox::currentIndexChanged, this, &OverlayView::reload);
  connect(mirror_, &QToolButton::toggled, this, &OverlayView::reload);
  connect(layers_, &QComboBox::currentIndexChanged, this, &OverlayView::showLayers);
  connect(tools_, &SceneTools::failed, this,
          [this](const QString& why) { state_->banner().showMessage(Banner::Kind::Failure, why); });
  connect(&job_, &Job::failed, this, [this] { state_->showEmpty({.icon = "cube"}); });
  connect(&job_, &Job::cancelled, this, [this] {
    state_->showEmpty({.icon = "cube", .actionName = tr("Compare"), .action = [this] { reload(); }});
  });
  state_->follow(job_, tr("Comparing"), [this] { reload(); });
}

void OverlayView::showExhibits(const Exhibit& query, const Exhibit& match) {
  if (pair_ == std::pair(query, match)) return;
  pair_ = {query, match};
  reload();
}

void OverlayView::setMirroring(Mirroring mirroring) {
  mirror_->setChecked(mirroring == Mirroring::Allowed);
}

void OverlayView::reload() {
  if (!pair_) return;
  const OverlayOptions options{.trueSize = size_->currentIndex() == 1,
                               .mirroring = mirror_->isChecked() ? Mirroring::Allowed : Mirroring::Forbidden};
  job_.start(
      [pair = *pair_, options](const JobContext& job) {
        return overlayOf(*load(pair.first, job), *load(pair.second, job), options, job);
      },
      [this](Overlay overlay) {
        legend_->describe(overlay);
        scene_ = std::move(overlay.scene);
        showLayers();
        if (std::exchange(shownQuery_, pair_->first) != pair_->first) view_->goHome();
        state_->showContent();
      });
}

void OverlayView::showLayers() {
  Scene scene = scene_;
  if (!scene.panes.empty() && layers_->currentIndex() > 0) {
    std::vector<Figure>& figures = scene.panes.front().figures;
    figures = {figures[layers_->currentIndex() - 1]};
  }
  view_->setScene(std::move(scene));
}

}  // namespace likeness
