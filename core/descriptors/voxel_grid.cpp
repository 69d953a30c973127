#include "core/descriptors/common_parameters.h"
#include "core/descriptors/descriptor.h"
#include "core/geometry/voxels.h"

namespace likeness {

Descriptor voxelGridDescriptor() {
  return {
      .id = "vox",
      .name = Text::tr("Voxels"),
      .family = Family::Volume,
      .explanation = Text::tr("How much of the surface lies in each cell of a coarse grid."),
      .parameters = {gridParameter(7), Parameter::choice("fit", Text::tr("The grid fills"),
                                                         {{"cube", Text::tr("The tightest cube")},
                                                          {"box", Text::tr("The bounding box")}})},
      .size =
          [](const ParameterValues& values) { return values["cells"] * values["cells"] * values["cells"]; },
      .compute =
          [](Analysis& analysis, const ParameterValues& values) {
            return areaGrid(analysis, values["cells"], static_cast<GridFit>(values["fit"]));
          }};
}

}  // namespace likeness
