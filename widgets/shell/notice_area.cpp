#include "widgets/shell/notice_area.h"

#include <QBoxLayout>

#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"

namespace likeness {

NoticeArea::NoticeArea(AppState& state, QWidget* content, QWidget* parent)
    : QWidget(parent), banner_(new Banner), remark_(new Banner(this)) {
  banner_->setObjectName("notice");
  banner_->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
  remark_->setObjectName("passingRemark");
  QBoxLayout* layout = ui::column(this, 0, 0);
  layout->addWidget(banner_);
  layout->addWidget(content, 1);

  reading_.setSingleShot(true);
  connect(&reading_, &QTimer::timeout, remark_, &QWidget::hide);
  connect(&state, &AppState::noticed, this, &NoticeArea::showNotice);
  for (Banner* each : {banner_, remark_}) connect(&state, &AppState::closed, each, &QWidget::hide);
}

void NoticeArea::resizeEvent(QResizeEvent* /*event*/) {
  placeRemark();
}

void NoticeArea::showNotice(const Notice& notice) {
  if (notice.kind != Banner::Kind::Information || notice.action) {
    banner_->showMessage(notice.kind, notice.text);
    if (notice.action) banner_->setAction(notice.actionName, notice.action);
    return;
  }
  using namespace std::chrono_literals;
  remark_->showMessage(notice.kind, notice.text);
  remark_->raise();
  placeRemark();
  reading_.start(6s + 80ms * notice.text.size());
}

void NoticeArea::placeRemark() {
  constexpr int aroundText = 100;
  const int wide = std::min(fontMetrics().horizontalAdvance(remark_->text()) + aroundText, width() * 2 / 3);
  const int high = remark_->heightForWidth(wide);
  remark_->setGeometry((width() - wide) / 2, height() - high - theme::margin, wide, high);
}

}  // namespace likeness
