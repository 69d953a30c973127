#pragma once

#include <QMenu>
#include <functional>

#include "core/base/table.h"
#include "widgets/catalogue/contact_sheet.h"
#include "widgets/jobs/job.h"

namespace likeness {

class AppState;

/// A list as a view shows it, ready to leave the program.
struct ExportableList : CardList {
  /// Called in the background. If it is empty, the table is the cards' `modelTable`.
  std::function<Table()> table = {};
};

/// Writes `file` in the background, with its progress if that takes a while, and says how it went.
void runExport(AppState& state, QWidget* parent, const QString& file,
               std::function<void(const JobContext&)> write);

/// Saves a list as CSV or as a contact sheet.
class ExportMenu : public QMenu {
  Q_OBJECT

public:
  /// `list` gives what is shown at the moment.
  ExportMenu(AppState& state, std::function<ExportableList()> list, QWidget* parent);

private:
  using Writer = std::function<void(const std::filesystem::path&, const ExportableList&, const Progress&)>;

  void save(const QString& suffix, const QString& filter, const Writer& write);

  AppState& state_;
  std::function<ExportableList()> list_;
};

}  // namespace likeness
