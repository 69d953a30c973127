#include "widgets/explore/descriptor_plot.h"

#include <QBoxLayout>
#include <QComboBox>

#include "core/descriptors/descriptor.h"
#include "widgets/charts/line_plot.h"
#include "widgets/charts/result_panel.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

Series seriesOf(const QString& name, const Blob& feature) {
  Series series{.name = name, .points = {}};
  for (const float value : fromBlob<float>(feature))
    series.points << QPointF(series.points.size() + 1, value);
  return series;
}

Plot plotOf(const TermSpec& term, const Listing& listing, std::size_t match, const Progress& progress) {
  const Collection& collection = *listing.collection;
  const Descriptor* builtIn = findDescriptor(term.descriptor);
  const Extractor extractor =
      builtIn != nullptr ? builtIn->extractor(term.parameters) : collection.imported(term.descriptor);
  const Features features =
      collection.reader(extractor, progress)(std::array{listing.queryRow.value_or(match), match});

  const auto extractOutside = [&] {
    Analysis analysis(*listing.outsideMesh);
    return extractor.extract(analysis);
  };
  return {.title = builtIn != nullptr ? toQString(builtIn->name) : toQString(term.descriptor),
          .xTitle = DescriptorPlot::tr("Component"),
          .yTitle = DescriptorPlot::tr("Value"),
          .series = {seriesOf(DescriptorPlot::tr("Query"), listing.queryRow ? features[0] : extractOutside()),
                     seriesOf(DescriptorPlot::tr("Match"), features[1])}};
}

}  // namespace

DescriptorPlot::DescriptorPlot(QWidget* parent)
    : QWidget(parent), term_(ui::comboBox(tr("Descriptor to plot"), 10)), plot_(new LinePlot) {
  plot_->setFixedHeight(190);
  plot_->setAccessibleName(tr("The query's descriptor and the match's"));
  QBoxLayout* layout = ui::column(this);
  auto* panel = new ResultPanel(plot_);
  panel->addControl(term_);
  layout->addWidget(panel);
  hide();

  connect(term_, &QComboBox::activated, this, &DescriptorPlot::redraw);
  connect(&job_, &Job::failed, this, [this](const QString& why) {
    plot_->setPlot({});
    plot_->setPlaceholder(why);
  });
}

void DescriptorPlot::showMatch(const Listing& listing, std::size_t match) {
  listing_ = listing;
  match_ = match;
  std::vector<TermSpec> terms = listing.place.search.method.terms;
  std::erase_if(terms, [](const TermSpec& term) { return term.descriptor == shapeTermId; });
  if (terms.empty()) return clear();
  if (terms != std::exchange(terms_, terms)) {
    term_->clear();
    for (const TermSpec& term : terms) term_->addItem(toQString(descriptorName(term)));
    term_->setVisible(terms.size() > 1);
  }
  show();
  redraw();
}

void DescriptorPlot::clear() {
  job_.cancel();
  hide();
}

void DescriptorPlot::redraw() {
  job_.start([term = terms_[term_->currentIndex()], listing = listing_,
              match = match_](const JobContext& job) { return plotOf(term, listing, match, job); },
             [this](Plot plot) { plot_->setPlot(std::move(plot)); });
}

}  // namespace likeness
