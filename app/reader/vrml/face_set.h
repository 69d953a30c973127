#pragma once

#include <Inventor/SbColor.h>
#include <Inventor/SbVec2f.h>

#include "core/formats/mesh/raw_mesh.h"

namespace likeness::reader {

/// An IndexedFaceSet of either version of VRML. In each index list, -1 ends a face.
struct FaceSet {
  std::span<const SbVec3f> points;
  std::span<const std::int32_t> pointIndices;
  bool clockwise = false;

  std::span<const SbColor> colours;
  /// If empty, colours go with the points, or with the faces in order.
  std::span<const std::int32_t> colourIndices;
  bool colourPerVertex = true;

  std::span<const SbVec2f> texturePoints;
  /// If empty, the points' indices serve.
  std::span<const std::int32_t> textureIndices;
};

/// Coin would draw a face with a wrong index, and fold a concave one that the file calls convex.
RawMesh toRawMesh(const FaceSet& faces);

inline Colour toColour(const SbColor& colour) {
  return likeness::toColour({colour[0], colour[1], colour[2]});
}

}  // namespace likeness::reader
