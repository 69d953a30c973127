#pragma once

#include "app/reader/scene.h"
#include "app/reader/vrml/prepare.h"

namespace likeness::reader {

/// What one VRML file places, in its own frame.
struct World {
  struct Inline {
    /// Other names for the same file, the best first.
    std::vector<std::string> urls;
    Transform transform;
  };

  std::vector<std::pair<Part, Transform>> parts;
  std::vector<Inline> inlines;
  double metresPerUnit = 1;
};

/// Must come before any other use of Coin.
void startCoin();

/// Has Coin read the text and work out its prototypes, switches, transforms and generated shapes.
World readWorld(const PreparedVrml& vrml, const std::filesystem::path& path, Scene& scene);

}  // namespace likeness::reader
