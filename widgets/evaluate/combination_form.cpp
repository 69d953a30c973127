#include "widgets/evaluate/combination_form.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>

#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr const char* usualMeasure = "l1";

}  // namespace

CombinationForm::CombinationForm(std::shared_ptr<const Collection> collection, QWidget* parent)
    : QWidget(parent),
      collection_(std::move(collection)),
      terms_(ui::column(nullptr, 0, theme::tight)),
      normalization_(newPicker("normalization", tr("Normalisation"))),
      rerank_(new QCheckBox(tr("Re-rank by neighbours"))) {
  addChoice(*normalization_, tr("α: the 0.1 quantile"), {},
            tr("Each term is divided by the distance that a tenth of its distances fall below."));
  addChoice(*normalization_, tr("Maximum"), {}, tr("Each term is divided by its greatest distance."));
  addChoice(*normalization_, tr("Mean"), {}, tr("Each term is divided by its mean distance."));
  addChoice(*normalization_, tr("Z-score"), {},
            tr("Each term counts in standard deviations from its mean distance."));
  addChoice(*normalization_, tr("Rank"), {}, tr("Each term counts by the rank that it gives a model."));
  rerank_->setToolTip(ui::plainToolTip(tr("Draws together the models that have the same near neighbours.")));
  QToolButton* add = newLink("addTerm", tr("Add a descriptor"));
  auto* list = new QWidget;
  QBoxLayout* listed = ui::column(list, 0, theme::tight);
  listed->addLayout(terms_);
  listed->addWidget(add);
  listed->addStretch();
  auto* scroller = new QScrollArea;
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setWidgetResizable(true);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller->setWidget(list);
  QFormLayout* form = newForm();
  addField(*form, tr("Normalisation"), normalization_);
  form->addRow(rerank_);
  QBoxLayout* column = ui::column(this);
  column->addLayout(form);
  column->addWidget(scroller, 1);

  connect(add, &QToolButton::clicked, this, &CombinationForm::addTerm);
  connect(normalization_, &QComboBox::activated, this, [this](int index) {
    method_.normalization = static_cast<Normalization>(index);
    Q_EMIT edited();
  });
  connect(rerank_, &QCheckBox::clicked, this, [this](bool checked) {
    method_.rerank = checked;
    Q_EMIT edited();
  });
}

void CombinationForm::setMethod(Method method) {
  method_ = std::move(method);
  while (const std::unique_ptr<QLayoutItem> old{terms_->takeAt(0)}) {
    // Losing the focus, a half-typed weight would be written into the new terms.
    for (const QObject* editor : old->widget()->children()) editor->disconnect(this);
    old->widget()->hide();
    old->widget()->deleteLater();  // One of its own buttons may have brought us here.
  }
  for (std::size_t i = 0; i < method_.terms.size(); ++i) terms_->addWidget(newTermRow(i));
  normalization_->setCurrentIndex(static_cast<int>(method_.normalization));
  rerank_->setChecked(method_.rerank);
}

void CombinationForm::addTerm() {
  const auto unused = std::ranges::find_if(descriptors(), [this](const Descriptor& entry) {
    return std::ranges::count(method_.terms, entry.id, &TermSpec::descriptor) == 0;
  });
  method_.terms.push_back(
      {(unused != descriptors().end() ? *unused : descriptors().front()).id, {}, usualMeasure});
  setMethod(method_);
  Q_EMIT edited();
}

QWidget* CombinationForm::newTermRow(std::size_t index) {
  const TermSpec& term = method_.terms[index];
  auto* weight = new QDoubleSpinBox;
  weight->setObjectName("weight");
  weight->setAccessibleName(tr("Weight"));
  weight->setToolTip(tr("Weight"));
  weight->setRange(0.01, 99);
  weight->setSingleStep(0.25);
  weight->setValue(term.weight);
  weight->setKeyboardTracking(false);
  weight->setFixedWidth(72);
  QComboBox* descriptor = newPicker("descriptor", tr("Descriptor"), 3);
  addChoice(*descriptor, toQString(shapeTermId), {},
            tr("The default method before re-ranking. It has its own measure."));
  listDescriptors(*descriptor, *collection_);
  choose(*descriptor, toQString(descriptorName(term)));
  QComboBox* measure = newPicker("measure", tr("Measure"), 3);
  for (const Measure& entry : measures()) addChoice(*measure, toQString(entry.id), {}, measureHint(entry.id));
  choose(*measure, toQString(term.measure.empty() ? usualMeasure : term.measure));

  QToolButton* remove = ui::toolButton("close", tr("Remove"));
  remove->setEnabled(method_.terms.size() > 1);

  auto* widget = new QWidget;
  QBoxLayout* row = ui::row(widget, 0, theme::tight);
  row->addWidget(weight);
  row->addWidget(descriptor, 1);
  row->addWidget(measure, 1);
  row->addWidget(remove);
  measure->setHidden(term.measure.empty());

  const auto read = [this, index, weight, descriptor, measure] {
    const std::string name = descriptor->currentText().toStdString();
    measure->setHidden(name == shapeTermId);
    method_.terms[index] =
        parseMethod(name == shapeTermId ? name : name + ':' + measure->currentText().toStdString())
            .terms.front();
    method_.terms[index].weight = weight->value();
    Q_EMIT edited();
  };
  connect(weight, &QDoubleSpinBox::valueChanged, this, read);
  connect(descriptor, &QComboBox::activated, this, read);
  connect(measure, &QComboBox::activated, this, read);
  connect(remove, &QToolButton::clicked, this, [this, index] {
    method_.terms.erase(method_.terms.begin() + index);
    setMethod(method_);
    Q_EMIT edited();
  });
  return widget;
}

}  // namespace likeness
