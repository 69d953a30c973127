#include "widgets/explore/method_picker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QStandardItemModel>

#include "core/base/error.h"
#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// An entry has one of these, or neither if it stands for a typed method.
constexpr int methodRole = Qt::UserRole;
constexpr int descriptorRole = Qt::UserRole + 1;

void addEntry(QComboBox& box, const QString& name, int role, const std::string& id,
              const QString& explanation) {
  box.addItem(name);
  box.setItemData(box.count() - 1, toQString(id), role);
  box.setItemData(box.count() - 1, ui::plainToolTip(explanation), Qt::ToolTipRole);
}

void addHeading(QComboBox& box, const QString& name) {
  auto* heading = new QStandardItem(name);
  heading->setFlags(Qt::NoItemFlags);
  heading->setFont(theme::font(theme::Type::Section));
  static_cast<QStandardItemModel*>(box.model())->appendRow(heading);
}

Method pairing(const std::string& descriptor, const std::string& measure) {
  return {.terms = {{.descriptor = descriptor, .parameters = {}, .measure = measure}}};
}

}  // namespace

MethodPicker::MethodPicker(AppState& state, QWidget* parent)
    : QWidget(parent),
      state_(state),
      methods_(ui::comboBox(tr("Method"), 11)),
      measures_(ui::comboBox(tr("Measure"), 9)),
      formula_(new QLineEdit) {
  methods_->setObjectName("method");
  measures_->setObjectName("measure");
  for (const Measure& measure : measures()) {
    addEntry(*measures_, toQString(measure.name), Qt::UserRole, measure.id, toQString(measure.explanation));
  }
  measures_->setCurrentIndex(measures_->findData("l1"));
  formula_->setObjectName("formula");
  formula_->setAccessibleName(tr("Typed method"));
  formula_->setToolTip(tr("Terms joined by +, as in shape+2*cord[bins=32]:l2@rerank. Enter searches."));

  QLabel* label = ui::note(tr("Method"));
  label->setBuddy(methods_);
  QBoxLayout* layout = ui::row(this);
  for (QWidget* each : std::initializer_list<QWidget*>{label, methods_, measures_, formula_})
    layout->addWidget(each);
  listMethods();

  connect(&state, &AppState::savedMethodsChanged, this, &MethodPicker::listMethods);
  connect(&state, &AppState::settled, this, &MethodPicker::listMethods);
  connect(methods_, &QComboBox::activated, this, &MethodPicker::pick);
  connect(measures_, &QComboBox::activated, this, &MethodPicker::pick);
  connect(formula_, &QLineEdit::returnPressed, this, &MethodPicker::pick);
}

void MethodPicker::setMethod(const Method& method) {
  if (method == std::exchange(method_, method) && methods_->currentIndex() >= 0) return;
  const QString name = toQString(methodName(method));
  const TermSpec& first = method.terms.front();
  const int measure = measures_->findData(toQString(first.measure));
  int entry = methods_->findData(name, methodRole);
  if (entry < 0 && measure >= 0 && method == pairing(first.descriptor, first.measure)) {
    entry = methods_->findData(toQString(first.descriptor), descriptorRole);
    measures_->setCurrentIndex(measure);
  }
  methods_->setCurrentIndex(entry >= 0 ? entry : methods_->count() - 1);
  formula_->setText(name);
  showControls();
}

void MethodPicker::listMethods() {
  methods_->clear();
  addEntry(*methods_, tr("Default"), methodRole, methodName(defaultMethod()),
           tr("The best all-round match by shape."));
  if (!state_.savedMethods().empty()) addHeading(*methods_, tr("Saved"));
  for (const auto& [name, method] : state_.savedMethods()) {
    addEntry(*methods_, toQString(name), methodRole, methodName(method), toQString(methodName(method)));
  }

  std::map<Family, std::vector<const Descriptor*>> families;
  for (const Descriptor& each : descriptors()) families[each.family].push_back(&each);
  for (const auto& [family, members] : families) {
    addHeading(*methods_, toQString(familyName(family)));
    for (const Descriptor* each : members) {
      addEntry(*methods_, toQString(each->name), descriptorRole, each->id, toQString(each->explanation));
    }
  }

  const std::vector<std::string>& imported = state_.collection()->info().importedFeatures;
  if (!imported.empty()) addHeading(*methods_, tr("Imported"));
  for (const std::string& name : imported)
    addEntry(*methods_, toQString(name), descriptorRole, name, toQString(name));
  addHeading(*methods_, tr("Other"));
  methods_->addItem(tr("Typed"));

  methods_->setCurrentIndex(-1);
  setMethod(Method(method_));
}

void MethodPicker::showControls() {
  const bool paired = methods_->currentData(descriptorRole).isValid();
  measures_->setVisible(paired);
  formula_->setVisible(!paired && !methods_->currentData(methodRole).isValid());
}

void MethodPicker::pick() {
  showControls();
  const QVariant descriptor = methods_->currentData(descriptorRole);
  const QVariant whole = methods_->currentData(methodRole);
  try {
    method_ =
        descriptor.isValid()
            ? pairing(descriptor.toString().toStdString(), measures_->currentData().toString().toStdString())
            : parseMethod((whole.isValid() ? whole.toString() : formula_->text()).toStdString());
  } catch (const Error& error) {
    Q_EMIT refused(error.what());
    return;
  }
  formula_->setText(toQString(methodName(method_)));
  if (!formula_->isHidden()) formula_->setFocus();
  Q_EMIT picked(method_);
}

}  // namespace likeness
