#include "widgets/study/bench.h"

#include <fmt/format.h>

#include <QDir>

#include "core/library/label_files.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr std::string_view documentKind = "study";

}  // namespace

std::shared_ptr<Bench> Bench::of(AppState& state) {
  auto* existing = state.findChild<Bench*>({}, Qt::FindDirectChildrenOnly);
  return existing != nullptr ? existing->shared_from_this() : std::make_shared<Bench>(state);
}

Bench::Bench(AppState& state) : QObject(&state), state_(state) {
  connect(&state, &AppState::collectionChanged, this, &Bench::load);
  connect(&loading_, &Job::failed, this, [this](const QString& why) { adopt(nullptr, why); });
  connect(&documents_, &Job::failed, this, [this](const QString& why) {
    state_.notify({Banner::Kind::Warning, why});
    if (!std::exchange(restored_, true)) load();
  });
  documents_.enqueue(
      [library = state.library()](const JobContext&) {
        return std::pair(library.documents(documentKind), labelFilesIn(*library.collection()));
      },
      [this](auto found) {
        kept_.merge(found.first);
        for (const std::string& file : found.second) labelFiles_.append(toQString(file));
        restored_ = true;
        load();
      });
}

std::string Bench::kept(const std::string& name) const {
  const auto found = kept_.find(name);
  return found == kept_.end() ? std::string() : found->second;
}

void Bench::keep(const std::string& name, const std::string& text) {
  if (std::exchange(kept_[name], text) == text) return;
  documents_.enqueue([library = state_.library(), name,
                      text](const JobContext&) mutable { library.saveDocument(documentKind, name, text); },
                     [] {});
}

std::vector<std::string> Bench::keptList(const std::string& name) const {
  std::vector<std::string> lines;
  for (const QString& line : toQString(kept(name)).split('\n', Qt::SkipEmptyParts))
    lines.push_back(line.toStdString());
  return lines;
}

void Bench::keepList(const std::string& name, const std::vector<std::string>& lines) {
  keep(name, fmt::to_string(fmt::join(lines, "\n")));
}

Grading Bench::grading() const {
  return {kept("labels"), toQString(kept("level")).toUInt(),
          kept("protocol") == protocolId(Protocol::Goodall) ? Protocol::Goodall : Protocol::Psb};
}

void Bench::setLabels(const std::string& file, std::size_t level) {
  keep("labels", file);
  keep("level", std::to_string(level));
  load();
}

void Bench::setProtocol(Protocol protocol) {
  keep("protocol", std::string(protocolId(protocol)));
  if (loading_.isRunning()) load();
  if (!testbed_) return;
  auto changed = std::make_shared<Testbed>(*testbed_);
  changed->benchmark.protocol = protocol;
  adopt(changed, {});
}

void Bench::askForLabelFile(QWidget* parent) {
  const QDir folder(toQString(state_.collection()->info().folder.string()));
  ui::askForFile(parent, tr("Choose a label file"), tr("Labels (*.cla *.csv *.tsv *.txt)"),
                 [this, folder](const QString& file) {
                   // A file inside the folder is still found after the folder has moved.
                   const QString relative = folder.relativeFilePath(file);
                   setLabels((relative.startsWith("../") ? file : relative).toStdString(), 0);
                 });
}

void Bench::load() {
  if (!restored_ || !state_.isOpen() || state_.isIndexing()) return;
  loading_.start([collection = state_.collection(),
                  wanted = grading()](const JobContext&) { return loadTestbed(collection, wanted); },
                 [this](Testbed testbed) {
                   adopt(testbed.labels().queries().empty()
                             ? nullptr
                             : std::make_shared<const Testbed>(std::move(testbed)),
                         {});
                 });
}

void Bench::adopt(std::shared_ptr<const Testbed> testbed, const QString& failure) {
  const bool same = testbed && testbed_ && testbed->scoresAs(*testbed_);
  testbed_ = std::move(testbed);
  failure_ = failure;
  loadedOnce_ = true;
  Q_EMIT loaded();
  if (!same) Q_EMIT testbedChanged();
}

void Bench::guard(StateView& view) {
  const auto update = [this, &view] { testbed_ ? view.showContent() : showObstacle(view); };
  connect(this, &Bench::testbedChanged, &view, update);
  update();
}

void Bench::showObstacle(StateView& view) {
  if (!loadedOnce_) {
    view.showEmpty({"refresh", tr("Getting the collection ready"),
                    tr("Scoring can begin once every model has been read.")});
  } else if (const Grading chosen = grading(); !chosen.labelFile.empty() || chosen.level != 0) {
    view.showEmpty(
        {"warning", tr("These labels cannot be used"),
         failure_.isEmpty()
             ? tr("They give no class %1 or more of this collection's models.").arg(Labels::smallestClass)
             : failure_,
         tr("Use the collection's own classes"), [this] { setLabels({}, 0); }});
  } else {
    view.showEmpty(
        {"tag", tr("Scoring needs classes"),
         tr("A search is scored by whether it finds models of the query's class, and no class here has %1 "
            "models or more. Choose a CSV file with “file” and “class” columns, or a Princeton Shape "
            "Benchmark .cla file. You can also give models a class in Explore.")
             .arg(Labels::smallestClass),
         tr("Choose a label file…"), [this, &view] { askForLabelFile(&view); }});
  }
}

}  // namespace likeness
