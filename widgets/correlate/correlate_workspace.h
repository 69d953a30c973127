#pragma once

#include <QRect>
#include <memory>
#include <optional>

#include "core/retrieval/method.h"
#include "widgets/state/workspace.h"

class QStackedWidget;

namespace likeness {

class AppState;
class Bench;
class LineupPanel;
class Overview;
class TileView;

/// What Correlate shows, as Back and Forward remember it.
struct CorrelatePlace {
  static constexpr const char* workspace = "correlate";

  /// The methods down and across the open tile; none for the matrix.
  std::optional<std::pair<Method, Method>> tile = {};
  QRect brush = {};

  bool operator==(const CorrelatePlace&) const = default;
};

/// Shows how alike the rankings of several methods are, and what one finds that another misses.
class CorrelateWorkspace final : public Workspace {
  Q_OBJECT

public:
  explicit CorrelateWorkspace(AppState& state);
  ~CorrelateWorkspace() override;

  void arrive(const QVariant& detail) override;

private:
  void go(const CorrelatePlace& place);
  void showPlace(const CorrelatePlace& place);
  void requestTile();

  std::shared_ptr<Bench> bench_;
  CorrelatePlace place_;
  LineupPanel* panel_;
  Overview* overview_;
  TileView* tile_;
  QStackedWidget* stack_;
};

}  // namespace likeness
