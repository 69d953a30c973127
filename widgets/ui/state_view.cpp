#include "widgets/ui/state_view.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include "widgets/jobs/job.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/job_progress.h"

namespace likeness {
namespace {

class Veil final : public QWidget {
public:
  Veil() { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QColor wash = theme::colour(theme::Role::Surface);
    wash.setAlphaF(0.6F);
    QPainter(this).fillRect(rect(), wash);
  }
};

QWidget* placeholderFor(const EmptyState& empty) {
  QLabel* title = ui::label(empty.title, theme::Type::Heading);
  title->setWordWrap(true);
  QLabel* text = ui::note(empty.text);

  auto* middle = new QWidget;
  middle->setMaximumWidth(420);
  QBoxLayout* column = ui::column(middle);
  column->addStretch(4);
  if (!empty.icon.isEmpty()) {
    column->addWidget(ui::iconLabel(theme::icon(empty.icon, theme::Role::MutedText), 40), 0,
                      Qt::AlignHCenter);
  }
  for (QLabel* line : {title, text}) {
    line->setAlignment(Qt::AlignHCenter);
    column->addWidget(line);
    line->setHidden(line->text().isEmpty());
  }
  if (empty.action) {
    QPushButton* button = ui::primaryButton(empty.actionName);
    QObject::connect(button, &QPushButton::clicked, button, empty.action);
    column->addSpacing(theme::gap);
    column->addWidget(button, 0, Qt::AlignHCenter);
  }
  column->addStretch(5);

  auto* page = new QWidget;
  QBoxLayout* row = ui::row(page, theme::margin, 0);
  row->addStretch(1);
  row->addWidget(middle, 100);
  row->addStretch(1);
  return page;
}

}  // namespace

StateView::StateView(QWidget* content, QWidget* parent)
    : QWidget(parent),
      content_(content),
      stage_(new QWidget),
      veil_(new Veil),
      pill_(new QFrame),
      dock_(new QWidget),
      banner_(new Banner) {
  pill_->setProperty("kind", "pill");
  ui::row(pill_)->setContentsMargins(theme::margin, theme::tight, theme::gap, theme::tight);

  auto* layers = new QGridLayout(stage_);
  layers->setContentsMargins({});
  layers->addWidget(content_, 0, 0);
  layers->addWidget(veil_, 0, 0);

  ui::column(dock_)->addWidget(pill_, 0, Qt::AlignHCenter);
  dock_->setContentsMargins(theme::gap, 0, theme::gap, theme::gap);
  dock_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  for (QWidget* layer : {content_, veil_, dock_}) layer->hide();

  QBoxLayout* layout = ui::column(this);
  layout->addWidget(banner_);
  layout->addWidget(stage_, 1);
  layout->addWidget(dock_);
}

void StateView::follow(Job& job, const QString& activity, std::function<void()> retry) {
  auto* progress = new JobProgress(job, activity);
  pill_->layout()->addWidget(progress);
  working_ = job.isRunning();

  connect(&job, &Job::started, this, [this] {
    working_ = stale_ = true;
    failed_ = false;
    banner_->hide();
  });
  connect(progress, &JobProgress::appeared, this, [this] {
    veil_->setVisible(stale_ && placeholder_ == nullptr);
    dock_->show();
  });
  connect(&job, &Job::failed, this, [this, retry = std::move(retry)](const QString& message) {
    failed_ = true;
    banner_->showMessage(Banner::Kind::Failure, message);
    if (retry) banner_->setAction(tr("Try again"), retry);
  });
  connect(&job, &Job::idle, this, [this] {
    working_ = false;
    veil_->hide();
    dock_->hide();
  });
}

void StateView::showEmpty(const EmptyState& empty) {
  setPlaceholder(placeholderFor(empty));
}

void StateView::showContent() {
  setPlaceholder(nullptr);
}

StateView::State StateView::state() const {
  if (working_) return State::Working;
  if (failed_) return State::Failed;
  return content_->isHidden() ? State::Empty : State::Ready;
}

void StateView::floatProgress() {
  static_cast<QGridLayout*>(stage_->layout())->addWidget(dock_, 0, 0, Qt::AlignVCenter);
  dock_->raise();
}

void StateView::setBannerMargins(const QMargins& margins) {
  banner_->setContentsMargins(margins);
}

void StateView::setPlaceholder(QWidget* placeholder) {
  if (placeholder_ != nullptr) {
    placeholder_->hide();
    placeholder_->deleteLater();  // Its own button may have brought us here.
  }
  placeholder_ = placeholder;
  if (placeholder != nullptr) {
    static_cast<QGridLayout*>(stage_->layout())->addWidget(placeholder, 0, 0);
    placeholder->lower();
    placeholder->show();
  }
  content_->setVisible(placeholder == nullptr);
  stale_ = failed_ = false;
  veil_->hide();
}

}  // namespace likeness
