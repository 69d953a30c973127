#pragma once

#include <QFrame>
#include <filesystem>

class QBoxLayout;
class QLabel;
class QStandardItemModel;

namespace likeness {

class Opener;

/// What the window shows while no collection is open.
class StartPage : public QFrame {
  Q_OBJECT

public:
  explicit StartPage(Opener& opener, QWidget* parent = nullptr);

private:
  QWidget* makeDropZone();
  QWidget* makeRecent();
  void listRecent();
  void showWaitingMesh(const std::filesystem::path& mesh);

  Opener& opener_;
  QLabel* invitation_;
  QLabel* explanation_;
  QWidget* emblem_ = nullptr;
  QWidget* preview_ = nullptr;
  QBoxLayout* dropLayout_ = nullptr;
  QWidget* recent_ = nullptr;
  QStandardItemModel* recentModel_;
};

}  // namespace likeness
