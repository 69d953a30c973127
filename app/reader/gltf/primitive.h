#pragma once

#include "app/reader/gltf/document.h"

namespace likeness::reader {

/// A glTF primitive's data, a column for each vertex. What it lacks, or was not asked for, is empty.
struct GltfPrimitive {
  Eigen::MatrixXd positions;
  Eigen::MatrixXd colours;
  Eigen::MatrixXd textureCoordinates;
  /// Three for each triangle, whatever the primitive's mode.
  std::vector<std::uint32_t> corners;
};

/// Reads colours and the given set of texture coordinates only if there is a `textureSet`.
GltfPrimitive readPrimitive(GltfDocument& document, const QJsonObject& primitive,
                            std::optional<int> textureSet);

}  // namespace likeness::reader
