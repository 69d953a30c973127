#pragma once

#include <string>
#include <string_view>

namespace likeness::reader {

struct TranslatedX3d {
  std::string vrml;
  double metresPerUnit = 1;
};

/// Writes X3D's XML as VRML 2, whose scene graph it extends, so that one reader serves both. Assimp reads few
/// of X3D's nodes, and neither its prototypes nor its units.
TranslatedX3d translateX3d(std::string_view xml);

}  // namespace likeness::reader
