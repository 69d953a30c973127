#pragma once

#include <QObject>
#include <filesystem>

#include "widgets/shell/recent_collections.h"

class QWidget;

namespace likeness {

class AppState;

/// The ways into a collection or a search, whether from a menu, a drop or the command line.
class Opener : public QObject {
  Q_OBJECT

public:
  /// Dialogs appear over `window`.
  Opener(AppState& state, QWidget& window);

  /// Opens a folder, or searches for a mesh file. With no collection open, the mesh waits for one.
  void open(const std::filesystem::path& path);
  void openFolder(const std::filesystem::path& folder);
  void openSamples();

  void askForFolder();
  void askForMesh();
  /// Asks where a collection has gone, and opens it there with all that was typed about it.
  void locate(const std::filesystem::path& formerFolder);

  [[nodiscard]] RecentCollections& recent() { return recent_; }

Q_SIGNALS:
  /// Empty once no mesh is waiting.
  void waitingMeshChanged(const std::filesystem::path& mesh);

private:
  void searchFor(const std::filesystem::path& mesh);
  void begin();
  void explainFailure(const std::filesystem::path& folder, const QString& reason);

  AppState& state_;
  QWidget& window_;
  RecentCollections recent_;
  std::filesystem::path waitingMesh_;
};

}  // namespace likeness
