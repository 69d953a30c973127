#pragma once

#include <QObject>
#include <QStringList>
#include <map>

#include "widgets/jobs/job.h"
#include "widgets/study/testbed.h"

namespace likeness {

class AppState;
class StateView;

/// What Evaluate and Correlate share: the grading, the testbed that it gives, and their set-ups, which the
/// library keeps.
class Bench : public QObject, public std::enable_shared_from_this<Bench> {
  Q_OBJECT

public:
  /// The open collection's bench. It lasts as long as a workspace holds it.
  static std::shared_ptr<Bench> of(AppState& state);

  explicit Bench(AppState& state);

  [[nodiscard]] AppState& state() const { return state_; }
  /// Null while indexing first runs, and if the labels cannot be read or give no queries.
  [[nodiscard]] const std::shared_ptr<const Testbed>& testbed() const { return testbed_; }
  [[nodiscard]] Grading grading() const;
  /// Those in the collection's folder.
  [[nodiscard]] const QStringList& labelFiles() const { return labelFiles_; }

  void setLabels(const std::string& file, std::size_t level);
  /// Takes effect before it returns.
  void setProtocol(Protocol protocol);
  void askForLabelFile(QWidget* parent);

  /// Empty if nothing was kept. What an earlier run kept is there by the time that there is a testbed.
  [[nodiscard]] std::string kept(const std::string& name) const;
  void keep(const std::string& name, const std::string& text);
  [[nodiscard]] std::vector<std::string> keptList(const std::string& name) const;
  void keepList(const std::string& name, const std::vector<std::string>& lines);

  /// Has `view` show its content while there is a testbed, and otherwise say how to get one.
  void guard(StateView& view);

Q_SIGNALS:
  /// Scores would now come out differently.
  void testbedChanged();
  /// The labels have been read again, with whatever result.
  void loaded();

private:
  void load();
  void adopt(std::shared_ptr<const Testbed> testbed, const QString& failure);
  void showObstacle(StateView& view);

  AppState& state_;
  std::shared_ptr<const Testbed> testbed_;
  std::map<std::string, std::string> kept_;
  QStringList labelFiles_;
  bool restored_ = false;
  bool loadedOnce_ = false;
  QString failure_;
  Job loading_;
  Job documents_;
};

}  // namespace likeness
