#include "widgets/shell/help_dialogs.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QPushButton>

#include "core/base/version.h"
#include "widgets/ui/controls.h"

namespace likeness {
namespace {

struct Help {
  Q_DECLARE_TR_FUNCTIONS(Help)
};

using Lines = QList<std::pair<QString, QString>>;

void showDialog(QWidget& window, const QString& title, QLayout* content) {
  auto* dialog = new QDialog(&window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  auto* close = new QPushButton(Help::tr("Close"));
  QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
  QBoxLayout* layout = ui::column(dialog, 24, theme::margin);
  layout->setSizeConstraint(QLayout::SetFixedSize);
  layout->addLayout(content);
  layout->addWidget(close, 0, Qt::AlignRight);
  dialog->show();
}

QLayout* section(const QString& heading, const Lines& lines) {
  auto* grid = new QGridLayout;
  grid->setHorizontalSpacing(24);
  grid->setVerticalSpacing(6);
  grid->addWidget(ui::label(heading, theme::Type::Section), 0, 0, 1, 2);
  for (const auto& [what, keys] : lines) {
    const int row = grid->rowCount();
    grid->addWidget(ui::label(what), row, 0);
    grid->addWidget(ui::label(keys, theme::Type::Strong), row, 1, Qt::AlignRight);
  }
  grid->setRowStretch(grid->rowCount(), 1);
  return grid;
}

}  // namespace

void showAbout(QWidget& window) {
  QBoxLayout* text = ui::column();
  text->addWidget(ui::label(Help::tr("Likeness %1").arg(version()), theme::Type::Heading));
  for (const QString& paragraph :
       {Help::tr("Finds the objects in a collection of 3-D scans that look alike."),
        Help::tr("Matching is of whole objects, by shape alone. It ignores colour, size and pose, and does "
                 "not fit "
                 "a sherd to its vessel."),
        Help::tr("Free software under the MIT licence. It uses Qt %1 under the GNU LGPL, and VTK.")
            .arg(qVersion())}) {
    QLabel* line = ui::note(paragraph);
    line->setFixedWidth(340);
    text->addWidget(line);
  }
  QBoxLayout* content = ui::row(nullptr, 0, 20);
  content->addWidget(ui::iconLabel(QApplication::windowIcon(), 72), 0, Qt::AlignTop);
  content->addLayout(text);
  showDialog(window, Help::tr("About Likeness"), content);
}

void showShortcuts(QWidget& window) {
  Lines commands;
  for (const QAction* action : window.findChildren<QAction*>()) {
    const std::pair line(action->iconText().remove(u'…'),
                         action->shortcut().toString(QKeySequence::NativeText));
    if (!line.second.isEmpty() && !commands.contains(line)) commands << line;
  }
  std::ranges::sort(commands);

  QBoxLayout* right = ui::column(nullptr, 0, theme::margin);
  right->addLayout(section(Help::tr("Pictures"), {{Help::tr("Select"), Help::tr("Click, arrow keys")},
                                                  {Help::tr("Find similar"), Help::tr("Double-click, Enter")},
                                                  {Help::tr("More"), Help::tr("Right-click, Menu key")}}));
  right->addLayout(section(Help::tr("3-D view"), {{Help::tr("Turn"), Help::tr("Drag, arrow keys")},
                                                  {Help::tr("Move"), Help::tr("The same with Shift")},
                                                  {Help::tr("Zoom"), Help::tr("Wheel, + and -")},
                                                  {Help::tr("Reset"), Help::tr("Double-click, Home")}}),
                   1);
  QBoxLayout* content = ui::row(nullptr, 0, 32);
  // One column of them would be taller than a small screen.
  const qsizetype half = (commands.size() + 1) / 2;
  content->addLayout(section(Help::tr("Commands"), commands.first(half)));
  content->addLayout(section(Help::tr("More commands"), commands.sliced(half)));
  content->addLayout(right);
  showDialog(window, Help::tr("Shortcuts"), content);
}

}  // namespace likeness
