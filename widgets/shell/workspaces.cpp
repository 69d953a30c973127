#include "widgets/shell/workspaces.h"

#include "widgets/catalogue/classify_workspace.h"
#include "widgets/correlate/correlate_workspace.h"
#include "widgets/draw/draw_workspace.h"
#include "widgets/duplicates/duplicates_workspace.h"
#include "widgets/evaluate/evaluate_workspace.h"
#include "widgets/explore/explore_workspace.h"
#include "widgets/map/map_workspace.h"

namespace likeness {
namespace {

template <class Kind>
WorkspaceEntry entry(const QString& id, const QString& title, const QString& icon) {
  return {id, title, icon, [](AppState& state) { return new Kind(state); }};
}

}  // namespace

std::vector<WorkspaceEntry> workspaces() {
  return {
      entry<ExploreWorkspace>(ExplorePlace::workspace, QObject::tr("Explore"), "search"),
      entry<DuplicatesWorkspace>("duplicates", QObject::tr("Duplicates"), "copy"),
      entry<DrawWorkspace>(DrawPlace::workspace, QObject::tr("Draw"), "pencil"),
      entry<ClassifyWorkspace>(ClassifyWorkspace::id, QObject::tr("Classify"), "tag"),
      entry<MapWorkspace>(MapWorkspace::id, QObject::tr("Map"), "map"),
      entry<EvaluateWorkspace>(EvaluatePlace::workspace, QObject::tr("Evaluate"), "chart"),
      entry<CorrelateWorkspace>(CorrelatePlace::workspace, QObject::tr("Correlate"), "scatter"),
  };
}

}  // namespace likeness
