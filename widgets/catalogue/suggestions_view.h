#pragma once

#include <QWidget>

#include "core/curation/classifier.h"
#include "core/library/collection.h"
#include "widgets/jobs/job.h"

namespace likeness {

class AppState;
class Rankers;

/// The classes that a model may belong to, each with its confidence and the neighbours that speak for it.
/// It hides itself while it has none.
class SuggestionsView : public QWidget {
  Q_OBJECT

public:
  explicit SuggestionsView(AppState& state, QWidget* parent = nullptr);

  /// A suggestion can be accepted only for a model of the collection.
  void suggestFor(const std::shared_ptr<const Collection>& collection, const Query& query,
                  const QString& name);
  void clear();

Q_SIGNALS:
  void neighbourChosen(likeness::ModelId neighbour);

private:
  void present(const QString& name, const std::vector<Suggestion>& suggestions);
  QLayout* makeEntry(const Suggestion& suggestion);

  AppState& state_;
  std::shared_ptr<const Collection> collection_;
  Query query_;
  QWidget* sheet_ = nullptr;
  Job job_;
};

}  // namespace likeness
