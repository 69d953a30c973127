#include "widgets/render/compare_view.h"

#include <QBoxLayout>
#include <QToolButton>

#include "widgets/render/scene_tools.h"
#include "widgets/render/scene_view.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"

namespace likeness {

CompareView::CompareView(QWidget* parent)
    : QWidget(parent),
      view_(new SceneView),
      tools_(new SceneTools(*view_)),
      align_(ui::toggleButton("align", tr("Turn the match to its best alignment"))),
      mirror_(ui::toggleButton("mirror", tr("Mirror the match if it fits better so"))) {
  auto* content = new QWidget;
  QBoxLayout* layout = ui::column(content, 0, 0);
  layout->addWidget(view_, 1);
  layout->addWidget(tools_);
  state_ = new StateView(content);
  state_->floatProgress();
  ui::column(this)->addWidget(state_);

  align_->setChecked(true);
  for (QToolButton* button : {align_, mirror_}) {
    tools_->addTool(button);
    connect(button, &QToolButton::toggled, this, &CompareView::reload);
  }
  connect(align_, &QToolButton::toggled, mirror_, &QWidget::setEnabled);
  connect(tools_, &SceneTools::failed, this,
          [this](const QString& why) { state_->banner().showMessage(Banner::Kind::Failure, why); });
  // The models from before must not pass for those that failed.
  connect(&job_, &Job::failed, this, [this] { state_->showEmpty({.icon = "cube"}); });
  connect(&job_, &Job::cancelled, this, [this] { query_.reset(); });
  state_->follow(job_, tr("Reading"), [this] { reload(); });
}

void CompareView::showExhibits(const Exhibit& query, const std::optional<Exhibit>& match) {
  if (query_ == query && match_ == match) return;
  query_ = query;
  match_ = match;
  reload();
}

void CompareView::showModels(const Collection& collection, std::size_t query,
                             std::optional<std::size_t> match) {
  showExhibits(exhibitOf(collection, query),
               match ? std::optional(exhibitOf(collection, *match)) : std::nullopt);
}

void CompareView::showNothing(const QString& hint) {
  job_.cancel();
  query_.reset();
  shown_ = {};
  view_->setScene({});
  state_->banner().hide();
  state_->showEmpty({.icon = "cube", .text = hint});
}

void CompareView::reload() {
  if (!query_) return;
  const Posing aligned = mirror_->isChecked() ? Posing::AlignedOrMirrored : Posing::Aligned;
  job_.start(
      [query = *query_, match = match_, known = std::array{shown_.query, shown_.match},
       posing = align_->isChecked() ? aligned : Posing::Upright](const JobContext& job) {
        const auto fetch = [&](const Exhibit& exhibit) {
          for (const auto& each : known) {
            if (each && each->exhibit == exhibit) return each;
          }
          return load(exhibit, job);
        };
        Shown shown{fetch(query), match ? fetch(*match) : nullptr, {}};
        shown.scene = sideBySide(*shown.query, shown.match.get(), posing, job);
        return shown;
      },
      [this](Shown shown) { present(std::move(shown)); });
}

void CompareView::present(Shown shown) {
  const bool sameQuery = shown.query == shown_.query;
  shown_ = std::move(shown);
  view_->setScene(shown_.scene);
  if (!sameQuery) view_->goHome();
  for (QToolButton* button : {align_, mirror_}) button->setVisible(shown_.match != nullptr);
  state_->showContent();

  QStringList remarks = shown_.query->drawable->remarks;
  if (shown_.match) remarks << shown_.match->drawable->remarks;
  if (!remarks.isEmpty())
    state_->banner().showMessage(Banner::Kind::Information, remarks.mid(0, 2).join(' '));
}

}  // namespace likeness
