#include "widgets/evaluate/setup_panel.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"
#include "widgets/evaluate/descriptor_tree.h"
#include "widgets/evaluate/experiment.h"
#include "widgets/state/app_state.h"
#include "widgets/study/check_list.h"
#include "widgets/study/grading_form.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"

namespace likeness {
namespace {

GridAxes everything() {
  GridAxes axes;
  for (const Descriptor& entry : descriptors()) axes.descriptors.push_back(entry.id);
  for (const Measure& entry : measures()) axes.measures.push_back(entry.id);
  return axes;
}

}  // namespace

SetupPanel::SetupPanel(Experiment& experiment)
    : experiment_(experiment),
      descriptors_(new DescriptorTree(experiment.state().collection()->info().importedFeatures)),
      measures_(newMeasureList()),
      tabs_(new QTabWidget) {
  tabs_->tabBar()->setAccessibleName(tr("Descriptors or measures"));
  tabs_->addTab(descriptors_, {});
  tabs_->addTab(newMeasuresTab(), {});
  QBoxLayout* column = makeSidePanel(*this);
  column->addWidget(ui::label(tr("Run a study"), theme::Type::Section));
  column->addLayout(newPresets());
  column->addWidget(new GradingForm(experiment.bench()));
  column->addWidget(tabs_, 1);

  const auto apply = [this] { experiment_.setAxes({descriptors_->ticked(), measures_->ticked()}); };
  connect(descriptors_, &DescriptorTree::edited, this, apply);
  connect(measures_, &CheckList::edited, this, apply);
  connect(&experiment, &Experiment::axesChanged, this, &SetupPanel::showAxes);
  showAxes();
}

QLayout* SetupPanel::newPresets() {
  QBoxLayout* row = ui::row(nullptr, 0, theme::tight);
  const auto add = [&](const char* id, const QString& name, const QString& hint, const GridAxes& axes,
                       Protocol protocol) {
    auto* button = new QPushButton(name);
    button->setObjectName(id);
    button->setToolTip(ui::plainToolTip(hint));
    button->setCheckable(true);
    button->setMinimumWidth(1);
    button->setStyleSheet("padding: 6px 2px");
    connect(button, &QPushButton::clicked, this, [this, axes, protocol] {
      experiment_.bench().setProtocol(protocol);
      experiment_.amend({});
      experiment_.setAxes(axes);
    });
    const auto showMatch = [this, button, axes, protocol] {
      button->setChecked(experiment_.axes() == axes && experiment_.bench().grading().protocol == protocol);
    };
    connect(&experiment_, &Experiment::axesChanged, button, showMatch);
    connect(&experiment_.bench(), &Bench::loaded, button, showMatch);
    showMatch();
    row->addWidget(button, static_cast<int>(name.size()) + 2);
  };
  add("quick", tr("Quick"), tr("A few of the best descriptors and measures"), quickAxes(), Protocol::Psb);
  add("gregor", tr("Gregor"), tr("Fig. 1 of Gregor et al. 2015: 17 descriptors under 14 measures"),
      gregorAxes(), Protocol::Psb);
  add("goodall", tr("Goodall"),
      tr("Goodall et al. 2005, by the paper's own protocol. Select the L2 column for its Table 2, and the d2 "
         "row for "
         "its Table 4."),
      goodallAxes(), Protocol::Goodall);
  add("all", tr("All"), tr("Every descriptor under every measure"), everything(), Protocol::Psb);
  return row;
}

QWidget* SetupPanel::newMeasuresTab() {
  auto* power = new QDoubleSpinBox;
  power->setAccessibleName(tr("Power"));
  power->setPrefix(tr("p = "));
  power->setRange(0.1, 10);
  power->setSingleStep(0.05);
  power->setValue(0.45);
  QToolButton* add = newLink("addPower", tr("Add this Lp"));
  connect(add, &QToolButton::clicked, this, [this, power] {
    GridAxes axes = experiment_.axes();
    const std::string id = measureById('l' + QString::number(power->value()).toStdString()).id;
    std::erase(axes.measures, id);
    axes.measures.push_back(id);
    experiment_.setAxes(axes);
  });
  auto* tab = new QWidget;
  QBoxLayout* row = ui::row();
  row->addWidget(power, 1);
  row->addWidget(add);
  QBoxLayout* column = ui::column(tab);
  column->addWidget(measures_, 1);
  column->addLayout(row);
  return tab;
}

void SetupPanel::showAxes() {
  const GridAxes& axes = experiment_.axes();
  descriptors_->setTicked(axes.descriptors);
  measures_->setTicked(axes.measures);
  tabs_->setTabText(0, tr("Descriptors %1").arg(axes.descriptors.size()));
  tabs_->setTabText(1, tr("Measures %1").arg(axes.measures.size()));
}

}  // namespace likeness
