#pragma once

#include <array>

#include "core/curation/classifier.h"
#include "core/library/collection.h"
#include "widgets/jobs/job.h"
#include "widgets/state/workspace.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace likeness {

class AppState;
class CompareView;
struct ExportableList;
class ProposalModel;
class StateView;
class SuggestionsView;
class ThumbnailGrid;

/// The suggested classes of the models that have none, and the models that look misfiled.
class ClassifyWorkspace : public Workspace {
  Q_OBJECT

public:
  static constexpr const char* id = "classify";

  explicit ClassifyWorkspace(AppState& state, QWidget* parent = nullptr);

  /// The detail is the number of the list.
  void arrive(const QVariant& detail) override;

protected:
  void showEvent(QShowEvent* event) override;

private:
  enum List { Unlabelled, Misfiled };
  using Lists = std::array<std::vector<Proposal>, 2>;

  QWidget* makeList();
  QWidget* makeEvidence();

  void request();
  void showList();
  void explainEmpty();
  void showCurrent();
  void showBeside(ModelId neighbour);
  void offerActions();
  [[nodiscard]] std::vector<Proposal> selected() const;
  [[nodiscard]] std::vector<Proposal> confident() const;
  void accept(const std::vector<Proposal>& proposals);
  [[nodiscard]] ExportableList exportable() const;

  AppState& state_;
  /// What the lists are about, and what they were last asked for.
  std::shared_ptr<const Collection> collection_;
  std::shared_ptr<const Collection> requested_;
  Lists lists_;
  Job job_;

  QTabBar* tabs_;
  QLabel* explanation_;
  QPushButton* acceptSelected_;
  QPushButton* acceptConfident_;
  ProposalModel* cards_;
  ThumbnailGrid* grid_;
  StateView* view_;
  CompareView* compare_;
  SuggestionsView* suggestions_;
};

}  // namespace likeness
