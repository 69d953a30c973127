#include "widgets/shell/top_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

#include "widgets/shell/recent_collections.h"
#include "widgets/shell/workspaces.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"

namespace likeness {

TopBar::TopBar(AppState& state, QWidget* parent)
    : QWidget(parent),
      state_(state),
      back_(new QAction(theme::icon("back"), tr("&Back"), this)),
      forward_(new QAction(theme::icon("forward"), tr("&Forward"), this)),
      tabs_(new QTabBar),
      moves_{back_, forward_} {
  Navigation& navigation = state.navigation();
  back_->setObjectName("back");
  back_->setShortcut(QKeySequence::Back);
  forward_->setObjectName("forward");
  forward_->setShortcut(QKeySequence::Forward);
  connect(back_, &QAction::triggered, &navigation, &Navigation::back);
  connect(forward_, &QAction::triggered, &navigation, &Navigation::forward);

  tabs_->setObjectName("workspaces");
  tabs_->setAccessibleName(tr("Workspaces"));
  tabs_->setExpanding(false);
  for (const WorkspaceEntry& entry : workspaces()) {
    const int tab = tabs_->addTab(theme::icon(entry.icon), entry.title);
    tabs_->setTabData(tab, entry.id);
    auto* action = new QAction(theme::icon(entry.icon), entry.title, this);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab));
    connect(action, &QAction::triggered, this, [this, tab] { tabs_->setCurrentIndex(tab); });
    moves_ << action;
  }
  connect(tabs_, &QTabBar::currentChanged, this,
          [this](int tab) { state_.navigation().switchTo(tabs_->tabData(tab).toString()); });

  auto* name = new ui::ElidedLabel(theme::Type::Strong, theme::Role::MutedText);
  name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  connect(&state, &AppState::opened, this,
          [this, name] { name->setText(collectionName(state_.library().folder())); });

  QBoxLayout* bar = ui::row(nullptr, 0, 2);
  bar->setContentsMargins(theme::gap, 0, theme::margin, 0);
  bar->addWidget(ui::toolButton(back_));
  bar->addWidget(ui::toolButton(forward_));
  bar->addSpacing(theme::margin);
  bar->addWidget(tabs_);
  bar->addWidget(name, 1);
  QBoxLayout* layout = ui::column(this, 0, 0);
  layout->addLayout(bar);
  layout->addWidget(ui::rule());

  connect(&navigation, &Navigation::moved, this, &TopBar::showPlace);
  showPlace();
}

void TopBar::showPlace() {
  const Navigation& navigation = state_.navigation();
  for (QAction* move : std::as_const(moves_)) move->setEnabled(state_.isOpen());
  back_->setEnabled(navigation.canGoBack());
  forward_->setEnabled(navigation.canGoForward());
  for (int tab = 0; tab < tabs_->count(); ++tab) {
    if (tabs_->tabData(tab) == navigation.current().workspace) tabs_->setCurrentIndex(tab);
  }
}

}  // namespace likeness
