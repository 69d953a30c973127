#include "widgets/shell/notice_banner.h"

#include "widgets/state/app_state.h"
#include "widgets/ui/theme.h"

namespace likeness {

QWidget* newNoticeBanner(AppState& state) {
  auto* banner = new Banner;
  banner->setObjectName("notice");
  banner->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
  QObject::connect(&state, &AppState::noticed, banner, [banner](const Notice& notice) {
    if (notice.isPassing()) return;
    banner->showMessage(notice.kind, notice.text);
    if (notice.action) banner->setAction(notice.actionName, notice.action);
  });
  QObject::connect(&state, &AppState::closed, banner, &QWidget::hide);
  return banner;
}

}  // namespace likeness
