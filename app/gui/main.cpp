#include <QApplication>
#include <QCommandLineParser>
#include <QImageReader>
#include <clocale>

#include "core/base/version.h"
#include "widgets/shell/language_menu.h"
#include "widgets/shell/main_window.h"
#include "widgets/ui/strings.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  // Qt has just adopted the user's locale, and a decimal comma would make libraries misread files.
  std::setlocale(LC_NUMERIC, "C");
  QApplication::setOrganizationName("likeness");
  QApplication::setApplicationName("likeness");
  QApplication::setApplicationDisplayName("Likeness");
  QApplication::setApplicationVersion(likeness::version());
  likeness::applyChosenLanguage();
  // In megabytes: enough for a scan's texture of 16,384 pixels a side.
  QImageReader::setAllocationLimit(1024);

  QCommandLineParser parser;
  parser.setApplicationDescription(
      QApplication::tr("Finds the objects in a collection of 3-D scans that look alike."));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("FOLDER", QApplication::tr("The collection to open."), "[FOLDER]");
  parser.addPositionalArgument("MESH", QApplication::tr("A mesh file to search for."), "[MESH]");
  parser.process(application);

  likeness::MainWindow window;
  window.show();
  for (const QString& path : parser.positionalArguments()) window.open(likeness::toPath(path));
  return QApplication::exec();
}
