#include "widgets/ui/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace likeness::ui {
namespace {

constexpr const char* lastFolderKey = "dialogs/folder";

QFileDialog* dialogFor(QWidget* parent, const QString& title, const QString& filter,
                       const FileChosen& chosen) {
  auto* dialog =
      new QFileDialog(parent, title, QSettings().value(lastFolderKey, QDir::homePath()).toString(), filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& path) {
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    chosen(path);
  });
  return dialog;
}

}  // namespace

void askForFolder(QWidget* parent, const QString& title, const FileChosen& chosen) {
  QFileDialog* dialog = dialogFor(parent, title, {}, chosen);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& filter, const FileChosen& chosen) {
  QFileDialog* dialog = dialogFor(parent, title, filter, chosen);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                    const FileChosen& chosen) {
  QFileDialog* dialog = dialogFor(parent, title, filter, chosen);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(QFileInfo(name).suffix());
  dialog->selectFile(QString(name).replace('/', '-'));
  dialog->open();
}

}  // namespace likeness::ui
