#pragma once

#include "app/reader/scene.h"

// Each reads the scene's request into it.
namespace likeness::reader {

/// VRML 1 and 2 and X3D, gzipped or not.
void readVrml(Scene& scene);
/// With or without the GLB container.
void readGltf(Scene& scene);
void read3mf(Scene& scene);
/// COLLADA, FBX, 3DS and glTF 1.
void readWithAssimp(Scene& scene);

}  // namespace likeness::reader
