#include "core/geometry/smooth_normals.h"

#include <meshoptimizer.h>

#include <numeric>

namespace likeness {
namespace {

/// Faces that meet at more than 40° make a crease.
constexpr float creaseCosine = 0.766F;
/// The middle of a fan may have any number of faces, and a few of them tell enough.
constexpr std::uint32_t mostNeighbours = 32;
/// Beyond this, faces are smaller than pixels, and smoothing would cost much and show nothing.
constexpr std::size_t mostSmoothedTriangles = 400'000;

std::array<Vector3, 3> edgeDirections(const Mesh& mesh, std::uint32_t triangle) {
  const auto [a, b, c] = mesh.corners(mesh.triangles[triangle]);
  return {(b - a).normalized(), (c - b).normalized(), (a - c).normalized()};
}

}  // namespace

SmoothNormals::SmoothNormals(const Mesh& mesh) : mesh_(&mesh) {
  if (mesh.triangles.size() > mostSmoothedTriangles) return;
  const std::size_t vertices = mesh.vertices.size();
  places_.resize(vertices);
  const std::size_t places = meshopt_generateVertexRemap(places_.data(), nullptr, vertices,
                                                         mesh.vertices.data(), vertices, sizeof(Vector3));

  starts_.assign(places + 1, 0);
  for (const Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t vertex : triangle) ++starts_[places_[vertex]];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

  corners_.resize(3 * mesh.triangles.size());
  faceNormals_.reserve(mesh.triangles.size());
  for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
    const std::array<Vector3, 3> edges = edgeDirections(mesh, i);
    faceNormals_.push_back(edges[0].cross(edges[1]).normalized());
    for (int k = 0; k < 3; ++k) {
      // The chord of the corner's angle weighs nearly as the angle would.
      corners_[--starts_[places_[mesh.triangles[i][k]]]] = {i, (edges[k] + edges[(k + 2) % 3]).norm()};
    }
  }
}

std::array<Vector3, 3> SmoothNormals::of(std::uint32_t triangle) const {
  if (corners_.empty()) {
    const std::array<Vector3, 3> edges = edgeDirections(*mesh_, triangle);
    const Vector3 flat = edges[0].cross(edges[1]).normalized();
    return {flat, flat, flat};
  }

  const Vector3& own = faceNormals_[triangle];
  std::array<Vector3, 3> normals;
  for (int k = 0; k < 3; ++k) {
    const std::uint32_t place = places_[mesh_->triangles[triangle][k]];
    const std::uint32_t stride = 1 + (starts_[place + 1] - starts_[place]) / mostNeighbours;
    Vector3 sum = 1e-3F * own;
    for (std::uint32_t i = starts_[place]; i < starts_[place + 1]; i += stride) {
      const Vector3& other = faceNormals_[corners_[i].triangle];
      const float cosine = own.dot(other);
      if (std::abs(cosine) > creaseCosine) sum += std::copysign(corners_[i].weight, cosine) * other;
    }
    normals[k] = sum.normalized();
  }
  return normals;
}

}  // namespace likeness
