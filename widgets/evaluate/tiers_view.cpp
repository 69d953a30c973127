#include "widgets/evaluate/tiers_view.h"

#include <QCheckBox>
#include <QComboBox>

#include "core/evaluation/failures.h"
#include "widgets/charts/block_image.h"
#include "widgets/charts/result_panel.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

BlockTable blocksOf(const TierImage& tiers, const Outcome& outcome, const Testbed& testbed) {
  const int side = static_cast<int>(tiers.side);
  BlockTable table{
      QObject::tr("Tier image of %1").arg(toQString(outcome.name)),
      QObject::tr("Query"),
      QObject::tr("Result"),
      {},
      {},
      {QObject::tr("Second tier"), QObject::tr("First tier"), QObject::tr("Nearest neighbour")},
      QImage(reinterpret_cast<const uchar*>(tiers.pixels.data()), side, side, side, QImage::Format_Grayscale8)
          .copy()};
  for (const Labels::Class& group : testbed.labels().classes()) {
    table.blocks.append({toQString(group.name), static_cast<int>(group.members.size())});
  }
  for (const std::size_t row : testbed.labels().queries())
    table.items.append(toQString(testbed.collection->model(row).name));
  return table;
}

}  // namespace

TiersView::TiersView(Experiment& experiment, std::size_t position)
    : FindingsView(experiment), position_(position), image_(new BlockImage) {
  auto* panel = new ResultPanel(image_);
  if (position > 0) image_->setPlaceholder(tr("Pick a method to compare with, above."));
  panel->addControl(newZoomBox(image_));
  panel->addControl(newMethodPicker(position));
  showWithProgress(panel, tr("Drawing the tier image"));
  connect(image_, &BlockImage::rowOpened, this, [this, &experiment](int item) {
    const std::size_t row = shown_->labels().queries()[item];
    experiment.go({EvaluatePlace::Page::Queries, experiment.place().methods, shown_->labels().labelOf(row),
                   shown_->collection->model(row).id});
  });
}

void TiersView::present(const Findings& findings) {
  const std::vector<Outcome> compared = findings.compared();
  const Outcome outcome = position_ < compared.size() ? compared[position_] : Outcome();
  job().start(
      [testbed = findings.testbed, outcome](const JobContext& job) {
        if (!outcome.evaluation) return BlockTable();
        return blocksOf(
            findFailures(distancesOf(outcome.method, *testbed->collection, job), testbed->labels(), job)
                .tiers,
            outcome, *testbed);
      },
      [this, testbed = findings.testbed](BlockTable table) {
        shown_ = testbed;
        image_->setTable(std::move(table));
      });
}

}  // namespace likeness
