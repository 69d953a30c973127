#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <functional>
#include <string>

class QBoxLayout;
class QFormLayout;
class QSplitter;
class QToolButton;

/// The small controls that the research workspaces are put together from.
namespace likeness {

class Collection;
class Heatmap;
class Job;
class StateView;
enum class Colouring;
struct Testbed;

/// `id` becomes its object name.
QComboBox* newPicker(const char* id, const QString& name, int characters = 8);

/// `hint` is shown as plain text.
void addChoice(QComboBox& picker, const QString& text, const QVariant& value, const QString& hint);

/// Selects the entry with this text, which is added if there is none.
void choose(QComboBox& picker, const QString& text);

QFormLayout* newForm(QWidget* owner = nullptr);
/// Unlike `addRow`, centres the label on the field.
void addField(QFormLayout& form, const QString& label, QWidget* field);
QToolButton* newLink(const char* id, const QString& text);
/// The two share the room in the proportion of their sizes.
QSplitter* newSplitter(Qt::Orientation orientation, QWidget* first, int firstSize, QWidget* second,
                       int secondSize);

/// Styles `panel` as the column of controls at the left of a page.
QBoxLayout* makeSidePanel(QFrame& panel);
QComboBox* newColouringPicker(Heatmap& heatmap, Colouring initial);

/// For a chart that can shrink until all of it is in view, as it then starts.
template <class Zoomable>
QCheckBox* newZoomBox(Zoomable* chart) {
  auto* box = new QCheckBox(QObject::tr("Zoom in"));
  chart->setFitted(true);
  QObject::connect(box, &QCheckBox::toggled, chart, [chart](bool zoomed) { chart->setFitted(!zoomed); });
  return box;
}

/// As `StateView::follow`, and says so when the job has been cancelled, with an offer to resume it.
void followResumably(StateView& view, Job& job, const QString& activity, const std::function<void()>& resume);

/// "All classes", then each class. Entries hold the label, which is empty for the first.
void listClasses(QComboBox& picker, const Testbed& testbed, const std::string& chosen);
/// The built-in descriptors, then the imported ones, by id.
void listDescriptors(QComboBox& picker, const Collection& collection);

/// As papers print it: "L1", "χ²", "JSD".
QString measureLabel(const std::string& measure);

/// A name and an explanation, on two lines.
QString descriptorHint(const std::string& descriptor);
QString measureHint(const std::string& measure);

}  // namespace likeness
