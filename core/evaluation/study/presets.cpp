#include <algorithm>

#include "core/evaluation/study/study.h"
#include "core/measures/measure.h"

namespace likeness {
namespace {

std::string preferring(const std::string& wanted, const std::vector<std::string>& choices) {
  return std::ranges::count(choices, wanted) > 0 ? wanted : choices.front();
}

/// A study of `axes`, with those that are empty taken from `usual`.
Study studyOf(const GridAxes& axes, GridAxes usual, const std::string& descriptor,
              const std::string& measure) {
  if (!axes.descriptors.empty()) usual.descriptors = axes.descriptors;
  if (!axes.measures.empty()) usual.measures = axes.measures;
  for (std::string& name : usual.descriptors) name = descriptorName(parseDescriptor(name));
  for (std::string& id : usual.measures) id = measureById(id).id;
  return {.grid = usual,
          .fusions = canFuse(usual) ? usual : GridAxes(),
          .referenceMeasure = preferring(measure, usual.measures),
          .referenceDescriptor = preferring(descriptor, usual.descriptors)};
}

}  // namespace

Study gridStudy(const GridAxes& axes) {
  Study study = studyOf(axes, quickAxes(), "dsr", "l1");
  study.tables = {"results", "grid"};
  return study;
}

Study gregorStudy(const GridAxes& axes) {
  Study study = studyOf(axes, gregorAxes(), "dsr", "l1");
  study.id = "gregor";
  if (study.fusions.descriptors.empty())
    study.fusions = {gregorFusionAxes().descriptors, study.grid.measures};
  // Fig. 3 compares the measures that do best on DSR.
  const std::vector<std::string> best = {"l1", "l2", "l0.6", "l0.9", "chi2", "jsd", "jd"};
  study.methods =
      methodsOf({{study.referenceDescriptor}, axes.measures.empty() ? best : study.grid.measures});
  study.tables = {"grid",           "standings",   "families",        "fusions",
                  "normalizations", "correlation", "measure-fusions", "class-best"};
  study.dataTables = {"results", "tiles"};
  // Narrower axes may leave nothing to correlate.
  const std::vector<std::string> possible = possibleTables(study);
  for (std::vector<std::string>* ids : {&study.tables, &study.dataTables})
    std::erase_if(*ids, [&](const std::string& id) { return std::ranges::count(possible, id) == 0; });
  return study;
}

Study goodallStudy(const GridAxes& axes) {
  Study study = studyOf(axes, goodallAxes(), "d2", "l2");
  study.id = "goodall";
  study.protocol = Protocol::Goodall;
  study.random = true;
  study.methods = methodsOf({study.grid.descriptors, {study.referenceMeasure}});
  for (const Method& method : methodsOf({{study.referenceDescriptor}, study.grid.measures}))
    if (std::ranges::count(study.methods, method) == 0) study.methods.push_back(method);
  study.tables = {"descriptors", "measures", "grid", "curves", "class-best"};
  study.dataTables = {"results"};
  return study;
}

}  // namespace likeness
