#include "widgets/evaluate/descriptor_tree.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QTreeWidget>
#include <algorithm>

#include "core/descriptors/descriptor.h"
#include "core/retrieval/method.h"
#include "widgets/study/check_list.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// An entry shows its id, and holds its parameters here.
constexpr int fullNameRole = Qt::UserRole;

std::string fullNameOf(const QTreeWidgetItem& entry) {
  return entry.data(0, fullNameRole).toString().toStdString();
}

void setFullName(QTreeWidgetItem& entry, const std::string& name) {
  entry.setData(0, fullNameRole, toQString(name));
  const TermSpec term = parseDescriptor(name);
  const Descriptor* known = findDescriptor(term.descriptor);
  entry.setText(1, known != nullptr && term.parameters.empty()
                       ? toQString(known->name)
                       : toQString(name.substr(term.descriptor.size())));
}

TermSpec termOf(const QTreeWidgetItem& entry) {
  return parseDescriptor(fullNameOf(entry));
}

std::string idOf(const std::string& name) {
  return parseDescriptor(name).descriptor;
}

QWidget* newEditor(const Parameter& parameter, int value, const std::function<void(int)>& edited) {
  if (parameter.choices.empty()) {
    auto* number = new QSpinBox;
    number->setObjectName(toQString(parameter.id));
    number->setRange(parameter.minimum, parameter.maximum);
    number->setValue(value);
    number->setKeyboardTracking(false);
    QObject::connect(number, &QSpinBox::valueChanged, number, edited);
    return number;
  }
  QComboBox* picker = newPicker(parameter.id.c_str(), toQString(parameter.label), 6);
  for (const Parameter::Choice& choice : parameter.choices) picker->addItem(toQString(choice.label));
  picker->setCurrentIndex(value);
  QObject::connect(picker, &QComboBox::activated, picker, edited);
  return picker;
}

}  // namespace

DescriptorTree::DescriptorTree(const std::vector<std::string>& imported, QWidget* parent)
    : QWidget(parent), tree_(new CheckTree("descriptors", tr("Descriptors"))) {
  for (const Descriptor& entry : descriptors()) addEntry(toQString(familyName(entry.family)), entry.id);
  for (const std::string& name : imported) addEntry(tr("Imported"), name);
  tree_->expandAll();
  ui::column(this)->addWidget(tree_, 1);

  // Ticking a family changes many items, which are read once they all have.
  connect(tree_, &QTreeWidget::itemChanged, this, &DescriptorTree::readTicks, Qt::QueuedConnection);
  connect(tree_, &QTreeWidget::currentItemChanged, this, &DescriptorTree::showParameters);
}

void DescriptorTree::addEntry(const QString& family, const std::string& id) {
  QTreeWidgetItem* group = tree_->findItems(family, Qt::MatchExactly).value(0);
  if (group == nullptr) {
    group = new QTreeWidgetItem(tree_, {family});
    group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
    group->setFirstColumnSpanned(true);
    group->setFont(0, theme::font(theme::Type::Strong));
  }
  entries_.push_back(CheckTree::newEntry(toQString(id), {}, descriptorHint(id)));
  setFullName(*entries_.back(), id);
  group->addChild(entries_.back());
}

void DescriptorTree::setTicked(const std::vector<std::string>& names) {
  if (names == ticked_) return;
  ticked_ = names;
  for (QTreeWidgetItem* entry : entries_) {
    const std::string id = termOf(*entry).descriptor;
    const auto found = std::ranges::find(names, id, idOf);
    setFullName(*entry, found != names.end() ? *found : id);
    entry->setCheckState(0, found != names.end() ? Qt::Checked : Qt::Unchecked);
  }
  showParameters();
}

void DescriptorTree::readTicks() {
  std::vector<std::string> names;
  for (const QTreeWidgetItem* entry : entries_) {
    if (entry->checkState(0) == Qt::Checked) names.push_back(fullNameOf(*entry));
  }
  std::vector<std::string> order;
  std::ranges::transform(ticked_, std::back_inserter(order), idOf);
  std::ranges::sort(names, {}, [&](const std::string& name) {
    return std::pair(std::ranges::find(order, idOf(name)), name);
  });
  if (std::exchange(ticked_, names) != names) Q_EMIT edited();
}

void DescriptorTree::showParameters() {
  delete std::exchange(parameters_, nullptr);
  QTreeWidgetItem* entry = tree_->currentItem();
  if (entry == nullptr || entry->parent() == nullptr) return;
  const TermSpec term = termOf(*entry);
  const Descriptor* current = findDescriptor(term.descriptor);
  if (current == nullptr) return;

  parameters_ = new QWidget;
  QFormLayout* form = newForm(parameters_);
  form->addRow(ui::rule());
  QLabel* name = ui::label(toQString(current->name), theme::Type::Strong);
  name->setWordWrap(true);
  form->addRow(name);
  const ParameterValues values = current->values(term.parameters);
  for (const Parameter& parameter : current->parameters) {
    addField(*form, toQString(parameter.label),
             newEditor(parameter, values[parameter.id], [entry, current, &parameter](int value) {
               TermSpec changed = termOf(*entry);
               changed.parameters[parameter.id] = parameter.format(value);
               changed.parameters = current->values(changed.parameters).changed();
               setFullName(*entry, descriptorName(changed));
             }));
  }
  layout()->addWidget(parameters_);
}

}  // namespace likeness
