#pragma once

#include <QWidget>

#include "core/retrieval/alignment.h"
#include "widgets/render/comparison.h"

class QBoxLayout;
class QStackedLayout;
class QTabBar;
class QToolButton;

namespace likeness {

class CompareView;
class OverlayView;

/// One model, or two: side by side, or overlaid and coloured by how far they lie apart.
class PairView : public QWidget {
  Q_OBJECT

public:
  explicit PairView(QWidget* parent = nullptr);

  void showExhibits(const Exhibit& query, const std::optional<Exhibit>& match = {});
  /// `hint` names the next step.
  void showNothing(const QString& hint);

  /// Whether the overlay may mirror the match, until the user says otherwise.
  void setMirroring(Mirroring mirroring);

  [[nodiscard]] bool isEnlarged() const;
  /// Returns whether it was enlarged.
  bool shrink();

Q_SIGNALS:
  /// While it is, the owner should give it all the room.
  void enlarged(bool on);

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void refresh();
  OverlayView& overlay();

  std::optional<Exhibit> query_;
  std::optional<Exhibit> match_;
  Mirroring mirroring_ = Mirroring::Forbidden;
  /// It stays under whichever view is shown.
  QToolButton* enlarge_;
  QWidget* bar_;
  QBoxLayout* barLayout_;
  QTabBar* tabs_;
  QStackedLayout* pages_;
  CompareView* sideBySide_;
  /// Made when it is first asked for, since a 3-D view is costly.
  OverlayView* overlay_ = nullptr;
};

}  // namespace likeness
