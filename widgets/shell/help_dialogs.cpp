#include "widgets/shell/help_dialogs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

#include "core/base/version.h"
#include "widgets/ui/controls.h"

namespace likeness {
namespace {

struct Help {
  Q_DECLARE_TR_FUNCTIONS(Help)
};

using Lines = QList<std::pair<QString, QString>>;

void showDialog(QWidget& window, const QString& title, QLayout* content, const QSize& size) {
  auto* dialog = new QDialog(&window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  auto* close = new QPushButton(Help::tr("Close"));
  QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
  QBoxLayout* layout = ui::column(dialog, 20, theme::margin);
  layout->addLayout(content, 1);
  layout->addWidget(close, 0, Qt::AlignRight);
  dialog->resize(size);
  dialog->show();
}

QTreeWidget* newSheet(const QString& name) {
  auto* sheet = new QTreeWidget;
  sheet->setAccessibleName(name);
  sheet->setProperty("kind", "plain");
  sheet->setColumnCount(2);
  sheet->setHeaderHidden(true);
  sheet->setIndentation(0);
  sheet->setItemsExpandable(false);
  sheet->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  ui::wrapRows(*sheet);
  return sheet;
}

void addLines(QTreeWidgetItem& parent, const Lines& lines) {
  for (const auto& [first, second] : lines) parent.addChild(new QTreeWidgetItem({first + "   ", second}));
}

void addSection(QTreeWidget& sheet, const QString& heading, const Lines& lines) {
  auto* section = new QTreeWidgetItem(&sheet, {heading});
  section->setFirstColumnSpanned(true);
  section->setFont(0, theme::font(theme::Type::Section));
  section->setForeground(0, theme::colour(theme::Role::Accent));
  if (sheet.topLevelItemCount() > 1) {
    section->setSizeHint(0, {0, 40});
    section->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
  }
  addLines(*section, lines);
  section->setExpanded(true);
}

QString nameOfKeys(const QKeySequence& keys) {
  return keys.toString(QKeySequence::NativeText);
}

Lines menuShortcuts(const QWidget& window) {
  Lines lines;
  for (const QAction* menu : window.findChild<QMenuBar*>()->actions()) {
    for (const QAction* action : menu->menu()->actions()) {
      if (!action->shortcut().isEmpty())
        lines.emplace_back(action->iconText().remove(u'…'), nameOfKeys(action->shortcut()));
    }
  }
  return lines;
}

}  // namespace

void showAbout(QWidget& window) {
  QBoxLayout* text = ui::column();
  text->addWidget(ui::label(Help::tr("Likeness %1").arg(version()), theme::Type::Heading));
  text->addWidget(ui::note(Help::tr("Finds the objects in a collection of 3-D scans that look alike.")));
  text->addWidget(
      ui::note(Help::tr("Matching is of whole objects, by shape alone. It ignores colour, size and pose, and "
                        "does not fit a sherd to its vessel.")));
  text->addWidget(ui::note(Help::tr("Free software under the MIT licence.")));
  text->addSpacing(theme::gap);
  text->addWidget(ui::label(Help::tr("Papers"), theme::Type::Section));
  for (const char* paper :
       {"R. Gregor, A. Lamprecht, I. Sipiran, T. Schreck and B. Bustos, “Empirical Evaluation of "
        "Dissimilarity Measures for 3D Object Retrieval with Application to Multi-Feature Retrieval”",
        "S. Goodall, P. Lewis and K. Martinez, “3-D shape descriptors and distance metrics for "
        "content-based artefact retrieval”"}) {
    QLabel* citation = ui::label(paper);
    citation->setWordWrap(true);
    citation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->addWidget(citation);
  }

  const QString heading = Help::tr("Libraries and their licences");
  text->addSpacing(theme::gap);
  text->addWidget(ui::label(heading, theme::Type::Section));
  QTreeWidget* libraries = newSheet(heading);
  addLines(*libraries->invisibleRootItem(), {{QStringLiteral("Qt ") + qVersion(), "GNU LGPL 3"},
                                             {"libcsv", "GNU LGPL 2.1+"},
                                             {"Eigen", "MPL 2.0"},
                                             {"Assimp, CLI11, Coin, libzip, VTK", "BSD 3-Clause"},
                                             {"nanoflann, xxHash", "BSD 2-Clause"},
                                             {"Draco, Embree, Highway, hnswlib, oneTBB", "Apache 2.0"},
                                             {"Expat, fast_float, fmt, meshoptimizer", "MIT"},
                                             {"zlib", "zlib"},
                                             {"SQLite", Help::tr("Public domain")},
                                             {Help::tr("The typeface Inter"), "SIL OFL 1.1"}});
  text->addWidget(libraries, 1);

  QBoxLayout* content = ui::row(nullptr, 0, 20);
  content->addWidget(ui::iconLabel(QApplication::windowIcon(), 72), 0, Qt::AlignTop);
  content->addLayout(text, 1);
  showDialog(window, Help::tr("About Likeness"), content, {680, 640});
}

void showShortcuts(QWidget& window) {
  QTreeWidget* sheet = newSheet(Help::tr("Shortcuts"));
  sheet->setObjectName("shortcuts");
  addSection(*sheet, Help::tr("Pictures"),
             {{Help::tr("Select"), Help::tr("Click, arrow keys")},
              {Help::tr("Find similar"), Help::tr("Double-click, Enter")},
              {Help::tr("More"), Help::tr("Right-click, Menu key")},
              {Help::tr("Larger pictures"), nameOfKeys(QKeySequence::ZoomIn)},
              {Help::tr("Smaller pictures"), nameOfKeys(QKeySequence::ZoomOut)}});
  addSection(*sheet, Help::tr("Explore"),
             {{Help::tr("Filter by name or keyword"), nameOfKeys(QKeySequence::Find)},
              {Help::tr("Edit class, fields and notes"), nameOfKeys(Qt::CTRL | Qt::Key_E)},
              {Help::tr("More like this"), nameOfKeys(Qt::CTRL | Qt::Key_L)},
              {Help::tr("Not this"), nameOfKeys(Qt::CTRL | Qt::Key_D)},
              {Help::tr("Show all models"), nameOfKeys(Qt::Key_Escape)}});
  addSection(*sheet, Help::tr("3-D view"),
             {{Help::tr("Turn"), Help::tr("Drag, arrow keys")},
              {Help::tr("Move"), Help::tr("The same with Shift")},
              {Help::tr("Zoom"), Help::tr("Wheel, + and -")},
              {Help::tr("Reset"), Help::tr("Double-click, Home")},
              {Help::tr("Set a point to measure from"),
               Help::tr("Click, or Ctrl with the arrow keys and then Space")}});
  addSection(*sheet, Help::tr("Map"),
             {{Help::tr("Select"), Help::tr("Click, arrow keys")},
              {Help::tr("Add to the selection"), Help::tr("The same with Shift")},
              {Help::tr("Lasso"), Help::tr("Drag with Shift, or L and then drag")},
              {Help::tr("Select all"), nameOfKeys(QKeySequence::SelectAll)},
              {Help::tr("Select none"), nameOfKeys(Qt::Key_Escape)},
              {Help::tr("Show in Explore"), Help::tr("Double-click, Enter")},
              {Help::tr("Move"), Help::tr("Drag, Ctrl with the arrow keys")},
              {Help::tr("Zoom"), Help::tr("Wheel, + and -")},
              {Help::tr("Show the whole map"), nameOfKeys(Qt::Key_0)}});
  addSection(*sheet, Help::tr("Sketch pad"),
             {{Help::tr("Move the pen"), Help::tr("Arrow keys")},
              {Help::tr("Lower or lift the pen"), nameOfKeys(Qt::Key_Space)}});
  addSection(*sheet, Help::tr("Charts and tables"),
             {{Help::tr("Select"), Help::tr("Click, arrow keys")},
              {Help::tr("Select a region"), Help::tr("The same with Shift")},
              {Help::tr("Add a cell"), Help::tr("Ctrl-click, or Ctrl with the arrow keys and then Space")},
              {Help::tr("Open"), Help::tr("Double-click, Enter")},
              {Help::tr("Sort by the cell's column"), nameOfKeys(Qt::Key_C)},
              {Help::tr("Sort by the cell's row"), nameOfKeys(Qt::Key_R)},
              {Help::tr("Copy the numbers"), nameOfKeys(QKeySequence::Copy)}});
  addSection(*sheet, Help::tr("Commands"), menuShortcuts(window));

  QBoxLayout* content = ui::column();
  content->addWidget(sheet);
  showDialog(window, Help::tr("Shortcuts"), content, {680, 640});
}

}  // namespace likeness
