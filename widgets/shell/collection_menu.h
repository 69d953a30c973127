#pragma once

#include <QMenu>
#include <filesystem>
#include <functional>

namespace likeness {

class AppState;
class Library;

/// What can be done with the open collection as a whole.
class CollectionMenu : public QMenu {
  Q_OBJECT

public:
  CollectionMenu(AppState& state, QWidget* parent);

private:
  using Writer = std::function<void(const Library&, const std::filesystem::path&)>;

  void addCatalogue();
  void addSettings();
  void followExclusions();
  void saveAs(const QString& title, const QString& suffix, const QString& filter, const Writer& write);
  void keepInFolder();

  AppState& state_;
  /// What the folder was last scanned with.
  std::vector<std::string> excluded_;
};

}  // namespace likeness
