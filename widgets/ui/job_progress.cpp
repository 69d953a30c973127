#include "widgets/ui/job_progress.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "widgets/jobs/job.h"
#include "widgets/ui/controls.h"

namespace likeness {
namespace {

constexpr int blinkMilliseconds = 150;
constexpr int barSteps = 1000;

}  // namespace

JobProgress::JobProgress(Job& job, const QString& activity, QWidget* parent)
    : QWidget(parent), text_(new ui::ElidedLabel), count_(ui::label({})), bar_(new QProgressBar) {
  bar_->setTextVisible(false);
  bar_->setFixedSize(96, 6);
  bar_->setAccessibleName(tr("Progress"));
  QToolButton* cancel = ui::linkButton(tr("Cancel"));
  cancel->setObjectName("cancel");

  QBoxLayout* layout = ui::row(this);
  layout->addWidget(bar_);
  // Where room is short, the words give way and the count stays.
  layout->addWidget(text_);
  layout->addWidget(count_);
  layout->addWidget(cancel);
  hide();

  auto* delay = new QTimer(this);
  delay->setSingleShot(true);
  delay->setInterval(blinkMilliseconds);
  const auto begin = [this, delay, activity] {
    showProgress(activity, 0, 0);
    if (!delay->isActive()) delay->start();
  };
  connect(delay, &QTimer::timeout, this, [this] {
    show();
    Q_EMIT appeared();
  });
  connect(&job, &Job::started, this, begin);
  connect(&job, &Job::progressed, this, &JobProgress::showProgress);
  connect(&job, &Job::idle, this, [this, delay] {
    delay->stop();
    hide();
  });
  connect(cancel, &QToolButton::clicked, &job, &Job::cancel);
  if (job.isRunning()) begin();
}

void JobProgress::showProgress(const QString& stage, qint64 done, qint64 total) {
  const bool counted = total > 1;
  bar_->setRange(0, counted ? barSteps : 0);
  if (counted) bar_->setValue(static_cast<int>(done * barSteps / total));
  text_->setText(stage);
  const auto count = [total](qint64 some) { return tr("%L1 of %L2").arg(some).arg(total); };
  count_->setText(count(done));
  count_->setMinimumWidth(count_->fontMetrics().horizontalAdvance(count(total)) + theme::tight);
  count_->setVisible(counted);
}

}  // namespace likeness
