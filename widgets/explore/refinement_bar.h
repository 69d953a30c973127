#pragma once

#include <QWidget>

#include "core/library/saved_searches.h"

namespace likeness {

class AppState;
class PictureRow;

/// "More like this" and "Not this", and the models that have been marked so far.
class RefinementBar : public QWidget {
  Q_OBJECT

public:
  explicit RefinementBar(AppState& state, QWidget* parent = nullptr);

  /// It hides itself unless the search has a query.
  void showSearch(const SavedSearch& search);

  /// They stand for whichever results are selected.
  [[nodiscard]] QAction& like() const { return *like_; }
  [[nodiscard]] QAction& unlike() const { return *unlike_; }

Q_SIGNALS:
  void withdrawn(likeness::ModelId example);

private:
  AppState& state_;
  QAction* like_;
  QAction* unlike_;
  PictureRow* marked_;
};

}  // namespace likeness
