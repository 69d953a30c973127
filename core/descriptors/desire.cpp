#include <array>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/histogram.h"

namespace likeness {
namespace {

struct Part {
  const Descriptor& descriptor;
  ParameterValues values;
};

Part part(std::string_view id, const std::vector<std::string>& shared, const ParameterValues& values) {
  Settings settings;
  for (const std::string& name : shared) settings[name] = std::to_string(values[name]);
  return {descriptor(id), descriptor(id).values(settings)};
}

std::array<Part, 3> parts(const ParameterValues& values) {
  return {part("dbf", {"resolution", "frequency"}, values),
          part("sil", {"resolution", "coefficients"}, values), part("rsh", {"bands", "rays"}, values)};
}

int desireSize(const ParameterValues& values) {
  int total = 0;
  for (const Part& each : parts(values)) total += each.descriptor.size(each.values);
  return total;
}

std::vector<float> computeDesire(Analysis& analysis, const ParameterValues& values) {
  std::vector<float> result;
  for (const Part& each : parts(values)) {
    const std::vector<float> vector =
        scaledToSum(each.descriptor.compute(analysis, each.values), each.descriptor.size(each.values));
    result.insert(result.end(), vector.begin(), vector.end());
  }
  return result;
}

}  // namespace

Descriptor desireDescriptor() {
  return {.id = "dsr",
          .name = Text::tr("DESIRE"),
          .family = Family::Hybrid,
          .explanation = Text::tr(
              "Depth buffers, silhouettes and ray harmonics joined: the best of the papers' descriptors."),
          // To be raised with that of any part.
          .version = 1,
          .parameters = {imageParameter(), depthFrequencyParameter(5), contourParameter(50),
                         bandsParameter(16), raysParameter()},
          .size = desireSize,
          .compute = computeDesire};
}

}  // namespace likeness
