#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

#include "widgets/render/canvas.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/notice_banner.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/status_bar.h"
#include "widgets/shell/top_bar.h"
#include "widgets/shell/workspace_stack.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/tab_order.h"

namespace likeness {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr QSize firstSize(1360, 840);

/// Empty if what is dragged is no local file or folder.
QString draggedPath(const QDropEvent& event) {
  return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow() : opener_(state_, *this) {
  applyChosenTheme();
  QApplication::setWindowIcon(QIcon(":/likeness.svg"));
  prepareWindowFor3d(*this);
  setAcceptDrops(true);

  auto* topBar = new TopBar(state_);
  topBar_ = topBar;
  pages_ = new QStackedWidget;
  pages_->addWidget(new StartPage(opener_));
  pages_->addWidget(new WorkspaceStack(state_));

  setCentralWidget(new QWidget);
  QBoxLayout* layout = ui::column(centralWidget(), 0, 0);
  layout->addWidget(topBar_);
  layout->addWidget(newNoticeBanner(state_));
  layout->addWidget(pages_, 1);
  setStatusBar(new StatusBar(state_));
  addMenus(*this, state_, opener_, topBar->moves());

  connect(&state_, &AppState::opened, this, &MainWindow::showPage);
  connect(&state_, &AppState::closed, this, &MainWindow::showPage);
  showPage();
  if (restoreGeometry(QSettings().value(geometryKey).toByteArray())) return;
  resize(firstSize.boundedTo(screen()->availableSize()));
  if (size() != firstSize) setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow() {
  // The children refer to the state, and Qt would delete them only after it.
  state_.close();
  state_.disconnect();
  while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ThemeChange) QTimer::singleShot(0, this, applyChosenTheme);
  return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
  return ui::tabThrough(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  // Never as a move, after which a file manager would delete the original.
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(!draggedPath(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  open(toPath(draggedPath(*event)));
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::BackButton) state_.navigation().back();
  if (event->button() == Qt::ForwardButton) state_.navigation().forward();
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::showPage() {
  const bool isOpen = state_.isOpen();
  setWindowTitle(isOpen ? collectionName(state_.library().folder()) : QString());
  topBar_->setVisible(isOpen);
  pages_->setCurrentIndex(isOpen ? 1 : 0);
  pages_->currentWidget()->setFocus();
}

}  // namespace likeness
