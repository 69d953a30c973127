#include "widgets/study/pickers.h"

#include <QFormLayout>
#include <QSplitter>
#include <QToolButton>
#include <algorithm>

#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"
#include "widgets/charts/heatmap.h"
#include "widgets/jobs/job.h"
#include "widgets/study/testbed.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {

QComboBox* newPicker(const char* id, const QString& name, int characters) {
  QComboBox* picker = ui::comboBox(name, characters);
  picker->setObjectName(id);
  return picker;
}

void addChoice(QComboBox& picker, const QString& text, const QVariant& value, const QString& hint) {
  picker.addItem(text, value);
  if (!hint.isEmpty()) picker.setItemData(picker.count() - 1, ui::plainToolTip(hint), Qt::ToolTipRole);
}

void choose(QComboBox& picker, const QString& text) {
  if (picker.findText(text) < 0) picker.addItem(text);
  picker.setCurrentIndex(picker.findText(text));
}

QFormLayout* newForm(QWidget* owner) {
  auto* form = new QFormLayout(owner);
  form->setContentsMargins({});
  form->setHorizontalSpacing(theme::gap);
  form->setVerticalSpacing(theme::tight);
  form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  return form;
}

void addField(QFormLayout& form, const QString& label, QWidget* field) {
  QLabel* text = ui::label(label);
  text->setBuddy(field);
  if (field->accessibleName().isEmpty()) field->setAccessibleName(label);

  field->ensurePolished();
  text->setFixedHeight(field->sizeHint().height());
  form.addRow(text, field);
}

QToolButton* newLink(const char* id, const QString& text) {
  QToolButton* link = ui::linkButton(text);
  link->setObjectName(id);
  return link;
}

QSplitter* newSplitter(Qt::Orientation orientation, QWidget* first, int firstSize, QWidget* second,
                       int secondSize) {
  auto* splitter = new QSplitter(orientation);
  splitter->addWidget(first);
  splitter->addWidget(second);
  // Sizes far above any minimum are scaled down in proportion.
  splitter->setSizes({firstSize * 100, secondSize * 100});
  return splitter;
}

QBoxLayout* makeSidePanel(QFrame& panel) {
  panel.setProperty("kind", "panel");
  panel.setFixedWidth(248);
  return ui::column(&panel, 12);
}

QComboBox* newColouringPicker(Heatmap& heatmap, Colouring initial) {
  QComboBox* picker = newPicker("colouring", QObject::tr("Colouring"), 11);
  picker->addItems({QObject::tr("Colour by rank"), QObject::tr("Colour by value")});
  picker->setCurrentIndex(static_cast<int>(initial));
  heatmap.setColouring(initial);
  QObject::connect(picker, &QComboBox::activated, &heatmap,
                   [&heatmap](int index) { heatmap.setColouring(static_cast<Colouring>(index)); });
  return picker;
}

void followResumably(StateView& view, Job& job, const QString& activity,
                     const std::function<void()>& resume) {
  view.follow(job, activity, resume);
  QObject::connect(&job, &Job::cancelled, &view, [&view, resume] {
    view.banner().showMessage(Banner::Kind::Information,
                              QObject::tr("Stopped before the end. What was computed is kept."));
    view.banner().setAction(QObject::tr("Resume"), resume);
  });
}

void listClasses(QComboBox& picker, const Testbed& testbed, const std::string& chosen) {
  picker.clear();
  picker.addItem(QObject::tr("All classes"), QString());
  for (const Labels::Class& group : testbed.labels().classes()) {
    addChoice(picker, toQString(group.name), toQString(group.label), toQString(group.label));
  }
  picker.setCurrentIndex(std::max(0, picker.findData(toQString(chosen))));
}

void listDescriptors(QComboBox& picker, const Collection& collection) {
  for (const Descriptor& entry : descriptors())
    addChoice(picker, toQString(entry.id), {}, descriptorHint(entry.id));
  for (const std::string& name : collection.info().importedFeatures)
    addChoice(picker, toQString(name), {}, descriptorHint(name));
}

QString measureLabel(const std::string& measure) {
  const QString id = toQString(measure);
  if (id == "chi2") return QStringLiteral("χ²");
  if (id.size() <= 3) return id.toUpper();
  QStringList words = id.split('-');
  for (QString& word : words) word = word.left(1).toUpper() + word.mid(1);
  return words.join('-');
}

QString descriptorHint(const std::string& descriptor) {
  const Descriptor* known = findDescriptor(parseDescriptor(descriptor).descriptor);
  return known != nullptr ? toQString(known->name) + '\n' + toQString(known->explanation)
                          : QObject::tr("Imported features");
}

QString measureHint(const std::string& measure) {
  const Measure known = measureById(measure);
  return toQString(known.name) + '\n' + toQString(known.explanation);
}

}  // namespace likeness
