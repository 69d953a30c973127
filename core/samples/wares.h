#pragma once

#include <string_view>

#include "core/samples/workshop.h"

namespace likeness::samples {

/// The kinds of making that a class of artefact comes in.
enum class Craft { Vase, Perfume, Household, Masonry, Metalwork };

/// Who made an artefact, when and of what, and how that looks.
struct Ware {
  std::string_view culture;
  std::string_view period;
  std::string_view material;
  Paint paint;
};

Ware chooseWare(Craft craft, Random& random);

}  // namespace likeness::samples
