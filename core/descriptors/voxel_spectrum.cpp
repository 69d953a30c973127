#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/fourier.h"
#include "core/geometry/voxels.h"

namespace likeness {
namespace {

FrequencyWindow voxelWindow(const ParameterValues& values) {
  return {.dimensions = 3, .limit = values["frequency"]};
}

std::vector<float> computeVoxelSpectrum(Analysis& analysis, const ParameterValues& values) {
  return fourierMagnitudes(areaGrid(analysis, values["cells"]), values["cells"], voxelWindow(values));
}

}  // namespace

Descriptor voxelSpectrumDescriptor() {
  return {.id = "3ddft",
          .name = Text::tr("Voxel spectrum"),
          .family = Family::Volume,
          .explanation =
              Text::tr("The coarse pattern in which the surface fills a grid, wherever in the grid it lies."),
          .parameters = {gridParameter(16, 16),
                         Parameter::integer("frequency", Text::tr("Highest frequency"), 3, 1, 7)},
          .size = [](const ParameterValues& values) { return voxelWindow(values).size(); },
          .compute = computeVoxelSpectrum};
}

}  // namespace likeness
