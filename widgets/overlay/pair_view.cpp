#include "widgets/overlay/pair_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

#include "widgets/overlay/overlay_view.h"
#include "widgets/render/compare_view.h"
#include "widgets/render/scene_tools.h"
#include "widgets/render/scene_view.h"
#include "widgets/ui/controls.h"

namespace likeness {

PairView::PairView(QWidget* parent)
    : QWidget(parent),
      enlarge_(ui::toggleButton("enlarge", tr("Enlarge the 3-D view"))),
      bar_(new QWidget),
      barLayout_(ui::row(bar_)),
      tabs_(new QTabBar),
      pages_(new QStackedLayout),
      sideBySide_(new CompareView) {
  tabs_->setObjectName("pairTabs");
  tabs_->setAccessibleName(tr("How two models are shown"));
  tabs_->setUsesScrollButtons(false);
  tabs_->addTab(tr("Side by side"));
  tabs_->addTab(tr("Overlay"));
  barLayout_->setContentsMargins(theme::tight, 0, theme::gap, 0);
  barLayout_->addWidget(tabs_);
  barLayout_->addStretch(1);
  bar_->hide();

  QBoxLayout* layout = ui::column(this, 0, 0);
  layout->addWidget(bar_);
  layout->addLayout(pages_, 1);
  pages_->addWidget(sideBySide_);
  enlarge_->setObjectName("enlarge");
  sideBySide_->tools().addTool(enlarge_);
  connect(tabs_, &QTabBar::currentChanged, this, &PairView::refresh);
  connect(enlarge_, &QToolButton::toggled, this, [this](bool on) {
    if (on) pages_->currentWidget()->findChild<SceneView*>()->setFocus();
    Q_EMIT enlarged(on);
  });
}

void PairView::showExhibits(const Exhibit& query, const std::optional<Exhibit>& match) {
  query_ = query;
  match_ = match;
  refresh();
}

void PairView::showNothing(const QString& hint) {
  query_ = match_ = std::nullopt;
  refresh();
  sideBySide_->showNothing(hint);
}

void PairView::setMirroring(Mirroring mirroring) {
  if (std::exchange(mirroring_, mirroring) != mirroring && overlay_ != nullptr)
    overlay_->setMirroring(mirroring);
}

bool PairView::isEnlarged() const {
  return enlarge_->isChecked();
}

bool PairView::shrink() {
  const bool wasEnlarged = isEnlarged();
  enlarge_->setChecked(false);
  return wasEnlarged;
}

void PairView::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(event->matches(QKeySequence::Cancel) && shrink());
}

void PairView::refresh() {
  const bool overlaid = match_ && tabs_->currentIndex() == 1;
  bar_->setVisible(match_.has_value());
  if (overlaid) {
    overlay().showExhibits(*query_, *match_);
  } else if (query_) {
    sideBySide_->showExhibits(*query_, match_);
  }
  pages_->setCurrentIndex(overlaid ? 1 : 0);
  if (overlay_ != nullptr) overlay_->choices()->setVisible(overlaid);
  SceneTools& tools = overlaid ? overlay_->tools() : sideBySide_->tools();
  if (!tools.isAncestorOf(enlarge_)) tools.addTool(enlarge_);
}

OverlayView& PairView::overlay() {
  if (overlay_ == nullptr) {
    overlay_ = new OverlayView;
    overlay_->setMirroring(mirroring_);
    pages_->addWidget(overlay_);
    barLayout_->addWidget(overlay_->choices());
  }
  return *overlay_;
}

}  // namespace likeness
