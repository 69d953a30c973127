#include "core/evaluation/grid.h"

#include <limits>

#include "core/measures/measure.h"

namespace likeness {

float Criterion::of(const Outcome& outcome) const {
  return outcome.evaluation ? outcome.evaluation->overall(averaging).scores[score]
                            : std::numeric_limits<float>::quiet_NaN();
}

std::vector<Method> methodsOf(const GridAxes& axes) {
  std::vector<Method> methods;
  for (const std::string& descriptor : axes.descriptors)
    for (const std::string& measure : axes.measures)
      methods.push_back(
          parseMethod(descriptorName(parseDescriptor(descriptor)) + ":" + measureById(measure).id));
  return methods;
}

Grid evaluateGrid(const GridAxes& axes, const Benchmark& benchmark, const Progress& progress,
                  const OutcomeListener& listener) {
  return {axes.descriptors, axes.measures, evaluateMethods(methodsOf(axes), benchmark, progress, listener)};
}

GridAxes gregorAxes() {
  return {{"3ddft", "cor[votes=triangle]", "cpx", "dbf", "dsr", "gray", "h3d", "iray", "pmom", "rin", "rmom",
           "rsh", "sd2", "sil", "ssd", "vol", "vox"},
          {"l1", "l2", "l0.1", "l0.3", "l0.6", "l0.9", "chi2", "jsd", "jd", "kl", "qc", "ks", "cvm", "wmv"}};
}

GridAxes goodallAxes() {
  return {{"area-volume[origin=file]", "cord1[votes=vertex]", "cord2[votes=vertex]", "cord3[votes=vertex]",
           "cord[votes=vertex]", "d2"},
          {"bhattacharyya", "chi2", "l1", "l2", "intersection", "kl", "quadratic"}};
}

GridAxes quickAxes() {
  return {{"dsr", "dbf", "sil", "vox", "cord", "d2"}, {"l1", "l2", "l0.6", "chi2", "jsd"}};
}

}  // namespace likeness
