#include "widgets/shell/status_bar.h"

#include <QAccessible>
#include <QToolButton>

#include "widgets/shell/problems_dialog.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/job_progress.h"

namespace likeness {

StatusBar::StatusBar(AppState& state, QWidget* parent)
    : QStatusBar(parent),
      state_(state),
      remark_(new ui::ElidedLabel(theme::Type::Small, theme::Role::MutedText)),
      announcement_(new ui::ElidedLabel(theme::Type::Strong, theme::Role::Accent)),
      resume_(ui::linkButton(tr("Indexing was stopped. Resume"))),
      problems_(ui::linkButton({})) {
  setSizeGripEnabled(false);
  setContentsMargins(10, 0, theme::gap, 0);
  setMinimumHeight(resume_->sizeHint().height() + 6);
  announcement_->setObjectName("passingRemark");
  // Their long texts would otherwise squeeze the progress.
  for (QLabel* line : {remark_, announcement_})
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  reading_.setSingleShot(true);
  resume_->setObjectName("resume");
  problems_->setObjectName("problems");
  problems_->setIcon(theme::icon("warning", theme::Role::Warning));
  problems_->setIconSize({14, 14});
  problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

  // Permanent, or the empty status tips of menus would hide them.
  addPermanentWidget(new JobProgress(state.indexJob(), tr("Opening")));
  addPermanentWidget(resume_);
  addPermanentWidget(remark_, 1000);
  addPermanentWidget(announcement_, 1000);
  addPermanentWidget(problems_);
  resume_->hide();

  connect(problems_, &QToolButton::clicked, this, [this] { (new ProblemsDialog(state_, window()))->show(); });
  connect(resume_, &QToolButton::clicked, this, [this] { state_.rescan(); });
  connect(&state.indexJob(), &Job::started, resume_, &QWidget::hide);
  connect(&state.indexJob(), &Job::cancelled, this, [this] { resume_->setVisible(state_.isOpen()); });
  connect(&state, &AppState::closed, resume_, &QWidget::hide);
  connect(&state, &AppState::closed, this, &StatusBar::describe);
  connect(&state, &AppState::collectionChanged, this, &StatusBar::describe);
  connect(&state, &AppState::noticed, this, &StatusBar::announce);
  connect(&state, &AppState::closed, this, &StatusBar::endAnnouncement);
  connect(&reading_, &QTimer::timeout, this, &StatusBar::endAnnouncement);
  describe();
  endAnnouncement();
}

void StatusBar::announce(const Notice& notice) {
  using namespace std::chrono_literals;
  if (!notice.isPassing()) return;
  remark_->hide();
  announcement_->setText(notice.text);
  announcement_->show();
  QAccessibleEvent alert(announcement_, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
  reading_.start(6s + 80ms * notice.text.size());
}

void StatusBar::endAnnouncement() {
  announcement_->hide();
  remark_->show();
}

void StatusBar::describe() {
  const Collection* collection = state_.collection().get();
  QString remark =
      tr("Likeness matches whole objects by their shape. It ignores colour, and does not fit sherds to "
         "vessels.");
  if (collection != nullptr && collection->info().synthetic) {
    remark.prepend(tr("These samples are synthetic: none depicts a real object.") + ' ');
  }
  remark_->setText(remark);
  problems_->setText(collection != nullptr ? summariseProblems(*collection) : QString());
  problems_->setVisible(!problems_->text().isEmpty());
}

}  // namespace likeness
