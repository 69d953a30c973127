#include "widgets/study/grading_form.h"

#include <QComboBox>
#include <QFormLayout>

#include "widgets/study/bench.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {

GradingForm::GradingForm(Bench& bench, QWidget* parent)
    : QWidget(parent),
      bench_(bench),
      labels_(newPicker("labels", tr("Labels"))),
      level_(newPicker("level", tr("Level"))),
      protocol_(newPicker("protocol", tr("Protocol"))),
      summary_(ui::note({})) {
  addChoice(*protocol_, tr("PSB"), {},
            tr("The query is left out of its own list, as in the Princeton Shape Benchmark."));
  addChoice(*protocol_, tr("Goodall"), {},
            tr("The query counts as its own first hit, which raises the first tier by about 0.1."));
  summary_->setFont(theme::font(theme::Type::Small));
  QFormLayout* form = newForm(this);
  addField(*form, tr("Labels"), labels_);
  addField(*form, tr("Level"), level_);
  addField(*form, tr("Protocol"), protocol_);
  form->addRow(summary_);

  connect(labels_, &QComboBox::activated, this, [this] {
    if (const QVariant file = labels_->currentData(); file.isValid()) {
      bench_.setLabels(file.toString().toStdString(), 0);
    } else {
      showGrading();
      bench_.askForLabelFile(this);
    }
  });
  connect(level_, &QComboBox::activated, this,
          [this] { bench_.setLabels(bench_.grading().labelFile, level_->currentData().toUInt()); });
  connect(protocol_, &QComboBox::activated, this,
          [this](int index) { bench_.setProtocol(static_cast<Protocol>(index)); });
  connect(&bench, &Bench::loaded, this, &GradingForm::showGrading);
  showGrading();
}

void GradingForm::showGrading() {
  const std::shared_ptr<const Testbed>& testbed = bench_.testbed();
  if (!testbed) return;
  const Grading grading = bench_.grading();
  const QString chosen = toQString(grading.labelFile);
  QStringList files = bench_.labelFiles();
  if (!chosen.isEmpty() && !files.contains(chosen)) files.append(chosen);
  labels_->clear();
  addChoice(*labels_, tr("The collection's"), QString(),
            toQString(testbed->collection->info().labelSource.description()));
  for (const QString& file : std::as_const(files)) addChoice(*labels_, file.section('/', -2), file, file);
  labels_->addItem(tr("Another file…"));
  labels_->setCurrentIndex(static_cast<int>(files.indexOf(chosen)) + 1);

  const std::vector<std::size_t>& sizes = testbed->levelSizes;
  level_->clear();
  level_->addItem(tr("Finest: %1 classes").arg(sizes.back()), 0);
  for (int level = static_cast<int>(sizes.size()) - 1; level > 0; --level) {
    level_->addItem(tr("Level %1: %2 classes").arg(level).arg(sizes[level - 1]), level);
  }
  level_->setCurrentIndex(std::max(0, level_->findData(static_cast<int>(grading.level))));
  level_->setEnabled(level_->count() > 1);
  protocol_->setCurrentIndex(static_cast<int>(grading.protocol));

  const Labels& labels = testbed->labels();
  QString summary = tr("%L1 of %L2 models are queries.").arg(labels.queries().size()).arg(labels.size());
  if (testbed->missing > 0)
    summary += ' ' + tr("Labelled, but not in the folder: %L1.").arg(testbed->missing);
  if (testbed->copied > 0)
    summary += ' ' + tr("Queries with an exact copy, which raises the scores: %L1.").arg(testbed->copied);
  summary_->setText(summary);
}

}  // namespace likeness
