#include "widgets/correlate/lineup_panel.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

#include "core/base/error.h"
#include "core/evaluation/study/study.h"
#include "widgets/state/app_state.h"
#include "widgets/study/bench.h"
#include "widgets/study/check_list.h"
#include "widgets/study/grading_form.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

using Names = std::vector<std::string>;

constexpr int measuresTab = 0;
constexpr int quantileSteps = 100;

Names keptOr(const Bench& bench, const std::string& name, const Names& otherwise) {
  const Names kept = bench.keptList(name);
  return kept.empty() ? otherwise : kept;
}

}  // namespace

LineupPanel::LineupPanel(Bench& bench)
    : bench_(bench),
      tabs_(new QTabWidget),
      descriptor_(newPicker("descriptor", tr("Descriptor"))),
      measures_(newMeasureList()),
      methods_(new CheckList("methods", tr("Methods"))),
      typed_(new QLineEdit),
      complaint_(ui::note({})),
      class_(newPicker("class", tr("Class"))),
      quantile_(new QSlider(Qt::Horizontal)) {
  tabs_->tabBar()->setAccessibleName(tr("What is compared"));
  tabs_->addTab(newMeasuresTab(), tr("Measures"));
  tabs_->addTab(newMethodsTab(), tr("Any methods"));
  quantile_->setObjectName("quantile");
  quantile_->setAccessibleName(tr("Quantile"));
  quantile_->setToolTip(tr("How far down each list the tiles go"));
  quantile_->setRange(1, quantileSteps);
  QLabel* figure = ui::label({});
  connect(quantile_, &QSlider::valueChanged, this, [this, figure](int value) {
    figure->setText(locale().toString(static_cast<double>(value) / quantileSteps, 'f', 2));
    Q_EMIT changed();
  });
  quantile_->setValue(qRound(TileOptions().quantile * quantileSteps));
  QBoxLayout* slider = ui::row();
  slider->addWidget(quantile_, 1);
  slider->addWidget(figure);
  QFormLayout* form = newForm();
  form->setVerticalSpacing(theme::gap);
  form->addRow(tr("Quantile"), slider);
  addField(*form, tr("Class"), class_);

  QBoxLayout* column = makeSidePanel(*this);
  column->addWidget(ui::label(tr("Compare rankings"), theme::Type::Section));
  column->addWidget(tabs_, 1);
  column->addLayout(form);
  column->addWidget(ui::rule());
  column->addWidget(new GradingForm(bench));

  connect(tabs_, &QTabWidget::currentChanged, this, &LineupPanel::keepMethods);
  connect(descriptor_, &QComboBox::activated, this, &LineupPanel::keepMethods);
  for (const CheckList* list : {measures_, methods_})
    connect(list, &CheckList::edited, this, &LineupPanel::keepMethods);
  connect(class_, &QComboBox::activated, this, &LineupPanel::changed);
  connect(&bench, &Bench::testbedChanged, this, &LineupPanel::adoptTestbed);
  connect(&bench.state(), &AppState::savedMethodsChanged, this, &LineupPanel::offerSavedMethods);
  adoptTestbed();
}

QWidget* LineupPanel::newMeasuresTab() {
  auto* tab = new QWidget;
  QBoxLayout* column = ui::column(tab);
  QFormLayout* form = newForm();
  addField(*form, tr("Descriptor"), descriptor_);
  column->addSpacing(theme::gap);
  column->addLayout(form);
  column->addWidget(measures_, 1);
  return tab;
}

QWidget* LineupPanel::newMethodsTab() {
  typed_->setObjectName("newMethod");
  typed_->setAccessibleName(tr("Add a method"));
  typed_->setPlaceholderText(tr("Add one, such as sil:jsd"));
  complaint_->setObjectName("complaint");
  complaint_->hide();
  connect(typed_, &QLineEdit::returnPressed, this, &LineupPanel::addTypedMethod);
  auto* tab = new QWidget;
  QBoxLayout* column = ui::column(tab);
  column->addSpacing(theme::gap);
  column->addWidget(typed_);
  column->addWidget(complaint_);
  column->addWidget(methods_, 1);
  return tab;
}

void LineupPanel::adoptTestbed() {
  if (!bench_.testbed()) return;
  listClasses(*class_, *bench_.testbed(), class_->currentData().toString().toStdString());
  if (!std::exchange(restored_, true)) restore();
  Q_EMIT changed();
}

void LineupPanel::restore() {
  const QSignalBlocker quiet(tabs_);
  listDescriptors(*descriptor_, *bench_.testbed()->collection);
  const Study paper = gregorStudy();
  Names measures;
  for (const Method& method : paper.methods) measures.push_back(method.terms.front().measure);
  choose(*descriptor_,
         toQString(keptOr(bench_, "correlate/descriptor", {paper.referenceDescriptor}).front()));
  measures_->setTicked(keptOr(bench_, "correlate/measures", measures));
  methods_->setTicked(
      keptOr(bench_, "correlate/methods", {"default", "dsr:l1", "dbf:chi2", "vox:l0.6", "d2:l1"}));
  tabs_->setCurrentIndex(toQString(bench_.kept("correlate/tab")).toInt());
  offerSavedMethods();
}

void LineupPanel::offerSavedMethods() {
  for (const auto& [name, method] : bench_.state().savedMethods())
    methods_->offer(methodName(method), toQString(name));
}

void LineupPanel::addTypedMethod() {
  const std::string text = typed_->text().trimmed().toStdString();
  const auto& saved = bench_.state().savedMethods();
  try {
    const std::string name = methodName(saved.contains(text) ? saved.at(text) : parseMethod(text));
    Names names = methods_->ticked();
    std::erase(names, name);
    names.push_back(name);
    methods_->setTicked(names);
  } catch (const UsageError& error) {
    complaint_->setText(QString::fromUtf8(error.what()));
    complaint_->show();
    return;
  }
  complaint_->hide();
  typed_->clear();
  keepMethods();
}

void LineupPanel::keepMethods() {
  bench_.keep("correlate/tab", std::to_string(tabs_->currentIndex()));
  bench_.keep("correlate/descriptor", descriptor_->currentText().toStdString());
  bench_.keepList("correlate/measures", measures_->ticked());
  bench_.keepList("correlate/methods", methods_->ticked());
  Q_EMIT methodsEdited();
  Q_EMIT changed();
}

Lineup LineupPanel::lineup() const {
  Lineup lineup{bench_.testbed(),
                {},
                {},
                static_cast<float>(quantile_->value()) / quantileSteps,
                bench_.testbed()->classLabelled(class_->currentData().toString().toStdString())};
  if (tabs_->currentIndex() == measuresTab) {
    lineup.descriptor = descriptor_->currentText().toStdString();
    for (const std::string& measure : measures_->ticked())
      lineup.methods.push_back(lineup.descriptor + ':' + measure);
  } else {
    lineup.methods = methods_->ticked();
  }
  return lineup;
}

}  // namespace likeness
