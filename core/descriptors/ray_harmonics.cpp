#include <complex>

#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/extent.h"
#include "core/geometry/harmonics.h"

namespace likeness {
namespace {

using Coefficients = std::vector<std::complex<float>>;

const ExtentHarmonics& harmonics(Analysis& analysis, const ParameterValues& values) {
  return ExtentHarmonics::of(analysis, values["rays"], values["bands"]);
}

int realSize(const ParameterValues& values) {
  return harmonicIndex(values["bands"], 0);
}

template <Coefficients ExtentHarmonics::* function>
std::vector<float> realMagnitudes(Analysis& analysis, const ParameterValues& values) {
  const Coefficients& coefficients = harmonics(analysis, values).*function;
  std::vector<float> result(realSize(values));
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = std::abs(coefficients[i]);
  return result;
}

std::vector<float> complexMagnitudes(Analysis& analysis, const ParameterValues& values) {
  const auto& [extents, shading] = harmonics(analysis, values);
  std::vector<float> result;
  for (int l = 0; l < values["bands"]; ++l) {
    for (int m = -l; m <= l; ++m) {
      // For -m the coefficients of r and s are conjugated, which is the same as negating i.
      const int index = harmonicIndex(l, std::abs(m));
      result.push_back(std::abs(extents[index] + std::complex<float>(0, m < 0 ? -1 : 1) * shading[index]));
    }
  }
  return result;
}

}  // namespace

Descriptor rayHarmonicsDescriptor() {
  return {.id = "rsh",
          .name = Text::tr("Ray harmonics"),
          .family = Family::Extent,
          .explanation =
              Text::tr("How far the surface reaches from the centre in every direction, as a spectrum."),
          .parameters = {bandsParameter(16), raysParameter()},
          .size = realSize,
          .compute = realMagnitudes<&ExtentHarmonics::extents>};
}

Descriptor shadingHarmonicsDescriptor() {
  return {.id = "gray",
          .name = Text::tr("Shading harmonics"),
          .family = Family::Surface,
          .explanation =
              Text::tr("How squarely the outer surface faces the centre in every direction, as a spectrum."),
          .parameters = {bandsParameter(15), raysParameter()},
          .size = realSize,
          .compute = realMagnitudes<&ExtentHarmonics::shading>};
}

Descriptor complexHarmonicsDescriptor() {
  return {.id = "cpx",
          .name = Text::tr("Complex harmonics"),
          .family = Family::Hybrid,
          .explanation = Text::tr("The reach and the slope of the outer surface together, as one spectrum."),
          .parameters = {bandsParameter(12), raysParameter()},
          .size = [](const ParameterValues& values) { return values["bands"] * values["bands"]; },
          .compute = complexMagnitudes};
}

}  // namespace likeness
