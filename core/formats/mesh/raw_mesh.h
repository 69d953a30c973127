#pragma once

#include "core/formats/mesh_file.h"

namespace likeness {

/// A surface as a file states it: nothing is checked, and every polygon is still a fan.
struct RawMesh {
  struct Polygon {
    std::uint32_t firstTriangle;
    std::uint32_t corners;
  };

  /// Its appearance's lists may stop short.
  MeshFile file;
  /// The vertices, unless the format's are single precision and so went straight into the mesh.
  std::vector<Eigen::Vector3d> positions;
  /// The faces with more than three corners.
  std::vector<Polygon> polygons;
  /// Further ways for a format to give an appearance.
  std::vector<Eigen::Vector2f> vertexTextureCoordinates;
  std::vector<Colour> triangleColours;
  /// Faces that had fewer than three corners.
  std::size_t lines = 0;
  /// What the format calls its first vertex, for messages.
  int firstIndex = 0;

  /// `textureCoordinates` is empty, or holds a pair for each corner.
  [[gnu::always_inline]] void addFace(std::span<const std::uint32_t> corners,
                                      std::span<const Eigen::Vector2f> textureCoordinates = {}) {
    if (corners.size() == 3 && textureCoordinates.empty()) {
      file.mesh.triangles.emplace_back() = {corners[0], corners[1], corners[2]};
    } else {
      addFan(corners, textureCoordinates);
    }
  }

  /// These apply to the triangles that were added since the last call.
  void setMaterial(std::uint32_t material) {
    file.mesh.appearance.triangleMaterials.resize(file.mesh.triangles.size(), material);
  }
  void setFaceColour(Colour colour) { triangleColours.resize(file.mesh.triangles.size(), colour); }

  /// Ignores a vertex that is not yet among the `positions`.
  void setVertexColour(std::size_t vertex, Colour colour);

private:
  void addFan(std::span<const std::uint32_t> corners, std::span<const Eigen::Vector2f> textureCoordinates);
};

/// For what has no colour among things that have.
inline constexpr Colour plainColour = {200, 200, 200};

/// From channels that run from 0 to `full`.
Colour toColour(const Eigen::Vector3d& channels, double full = 1);

/// Throw an Error if a count, declared or reached, is past the limits.
void checkMeshSize(std::uint64_t vertices, std::uint64_t triangles);
void checkFaceSize(std::uint64_t corners);

/// Throws an Error if a triangle has a vertex that does not exist.
void checkIndexRange(const RawMesh& raw, std::size_t vertexCount);

/// Checks, triangulates and cleans the surface, so that it keeps Mesh's promises.
MeshFile finishMesh(RawMesh raw, const Progress& progress);

}  // namespace likeness
