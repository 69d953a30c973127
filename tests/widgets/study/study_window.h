#pragma once

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include "core/library/sample_collection.h"
#include "tests/cli/run_cli.h"
#include "tests/widgets/test_window.h"
#include "widgets/charts/chart.h"
#include "widgets/charts/result_table.h"
#include "widgets/ui/strings.h"

/// Sanitizers and busy machines are slow, and a wait ends as soon as its condition holds.
#define WAIT_FOR(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 240'000)

namespace likeness::test {

/// Four models of each sample class, in a folder that no library has seen yet.
class StudyFolder {
public:
  static constexpr std::size_t classSize = 4;

  StudyFolder() {
    writeSampleCollection(toPath(path()), {}, classSize * sampleClassCount, {.triangles = 500});
  }

  [[nodiscard]] QString path() const { return root_.filePath("samples"); }

  /// A table of the `evaluate` command. It has a library of its own, so it shares no result with the window.
  [[nodiscard]] QJsonArray evaluate(const QString& table, const QStringList& options) const {
    const CliResult result = runCli(QStringList{"evaluate", path(), "--library", root_.filePath("cli.sqlite"),
                                                "--json", "--tables", table} +
                                    options);
    if (result.status != 0) qWarning() << result.err;
    return result.json()[table].toArray();
  }

private:
  QTemporaryDir root_;
};

/// A window on a folder. Nothing here waits for its jobs, so a test can act in mid-run.
class StudyWindow : public TestWindow {
public:
  explicit StudyWindow(const QString& folder) { open(toPath(folder)); }

  [[nodiscard]] bool isIndexed() { return state().isOpen() && !state().isIndexing(); }

  /// The chart in sight, once it has something to show.
  template <class Kind>
  [[nodiscard]] Kind* filled(const QString& name = {}) const {
    Kind* chart = shown<Kind>(name);
    return chart != nullptr && !chart->isEmpty() ? chart : nullptr;
  }

  /// The first column of a table in sight.
  [[nodiscard]] QStringList names(const QString& table) const {
    QStringList all;
    if (const auto* view = shown<ResultTable>(table)) {
      for (const std::vector<Cell>& row : view->table().rows)
        all.append(toQString(std::get<std::string>(row.front())));
    }
    return all;
  }
};

/// Acts once, when the job first reports this stage.
inline void onStage(const Job& job, const QString& stage, const std::function<void()>& act) {
  QObject::connect(&job, &Job::progressed, &job, [stage, pending = act](const QString& reported) mutable {
    if (pending && reported == stage) std::exchange(pending, {})();
  });
}

/// The first of the command line's rows that has all these values.
inline QJsonObject rowWith(const QJsonArray& rows, const QJsonObject& values) {
  for (const auto& row : rows) {
    const QJsonObject object = row.toObject();
    if (std::ranges::all_of(values.keys(), [&](const QString& key) { return object[key] == values[key]; }))
      return object;
  }
  return {};
}

/// What the command line calls a measure that a chart has labelled.
inline QString measureId(const QString& label) {
  return label.toLower().replace("χ²", "chi2");
}

inline QJsonValue jsonOf(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return *number;
  return std::holds_alternative<std::string>(cell) ? QJsonValue(toQString(std::get<std::string>(cell)))
                                                   : QJsonValue();
}

}  // namespace likeness::test
