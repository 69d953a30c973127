#pragma once

#include <QString>
#include <functional>

class QWidget;

/// These return at once, and call back only if the user chooses. They start where the last one ended.
namespace likeness::ui {

using FileChosen = std::function<void(const QString& path)>;

void askForFolder(QWidget* parent, const QString& title, const FileChosen& chosen);

/// `filter` is as in "CSV files (*.csv)".
void askForFile(QWidget* parent, const QString& title, const QString& filter, const FileChosen& chosen);

/// A typed name with no extension gets that of the suggested `name`.
void askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                    const FileChosen& chosen);

}  // namespace likeness::ui
