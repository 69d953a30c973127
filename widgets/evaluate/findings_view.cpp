#include "widgets/evaluate/findings_view.h"

#include <QBoxLayout>
#include <algorithm>

#include "widgets/state/app_state.h"
#include "widgets/study/pickers.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/state_view.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

std::vector<Method> comparedMethods(const Findings& findings) {
  std::vector<Method> methods;
  for (const Outcome& outcome : findings.compared()) methods.push_back(outcome.method);
  return methods;
}

/// The methods being compared, the saved ones, and then every cell of the heatmap.
void listMethods(QComboBox& picker, const Experiment& experiment, std::size_t position) {
  const Findings& findings = experiment.findings();
  const std::vector<Outcome> compared = findings.compared();
  QStringList names;
  for (const Outcome& outcome : compared) names.append(toQString(outcome.name));
  for (const auto& [name, method] : experiment.state().savedMethods())
    names.append(toQString(methodName(method)));
  for (const Outcome& cell : findings.grid.cells) {
    if (cell.reason.empty()) names.append(toQString(cell.name));
  }
  names.removeDuplicates();
  picker.clear();
  picker.addItems(names);
  picker.setCurrentIndex(position < compared.size() ? static_cast<int>(position) : -1);
}

}  // namespace

FindingsView::FindingsView(Experiment& experiment) : experiment_(experiment) {
  connect(&experiment, &Experiment::focusChanged, this, &LazyView::invalidate);
}

void FindingsView::refresh() {
  if (!experiment_.findings().testbed) return;
  Q_EMIT presenting();
  present(experiment_.findings());
}

StateView* FindingsView::showWithProgress(QWidget* content, const QString& activity) {
  auto* view = new StateView(content);
  view->showEmpty(
      {"chart", tr("No results yet"), tr("This page fills in once the Scores page has its first results.")});
  connect(this, &FindingsView::presenting, view, &StateView::showContent, Qt::SingleShotConnection);
  followResumably(*view, job_, activity, [this] { invalidate(); });
  ui::column(this)->addWidget(view);
  return view;
}

QComboBox* FindingsView::newClassPicker() {
  QComboBox* picker = newPicker("class", tr("Class"), 7);
  connect(this, &FindingsView::presenting, picker, [this, picker] {
    listClasses(*picker, *experiment_.findings().testbed, experiment_.place().classLabel);
  });
  connect(picker, &QComboBox::activated, this, [this, picker] {
    const EvaluatePlace& place = experiment_.place();
    experiment_.amend({place.page, place.methods, picker->currentData().toString().toStdString()});
  });
  return picker;
}

QComboBox* FindingsView::newMethodPicker(std::size_t position) {
  QComboBox* picker = newPicker("method", tr("Method"), 16);
  picker->setPlaceholderText(tr("Compare with…"));
  connect(this, &FindingsView::presenting, picker,
          [this, picker, position] { listMethods(*picker, experiment_, position); });
  connect(picker, &QComboBox::textActivated, this, [this, position](const QString& name) {
    EvaluatePlace place = experiment_.place();
    std::vector<Method>& methods = place.methods = comparedMethods(experiment_.findings());
    const Method method = parseMethod(name.toStdString());
    if (const auto listed = std::ranges::find(methods, method); listed != methods.end()) {
      std::iter_swap(listed, methods.begin() + std::min(position, methods.size() - 1));
    } else {
      methods.resize(std::max(methods.size(), position + 1));
      methods[position] = method;
    }
    experiment_.amend(place);
  });
  return picker;
}

}  // namespace likeness
