#include "core/formats/mesh/raw_mesh.h"

#include "core/formats/mesh/parsers.h"
#include "core/formats/mesh_limits.h"

namespace likeness {

void RawMesh::addFan(std::span<const std::uint32_t> corners,
                     std::span<const Eigen::Vector2f> textureCoordinates) {
  if (corners.size() < 3) {
    ++lines;
    return;
  }
  auto& triangles = file.mesh.triangles;
  checkFaceSize(corners.size());
  checkMeshSize(0, triangles.size() + corners.size() - 2);
  if (corners.size() > 3) {
    polygons.push_back(
        {static_cast<std::uint32_t>(triangles.size()), static_cast<std::uint32_t>(corners.size())});
  }
  if (textureCoordinates.size() == corners.size()) {
    auto& mapped = file.mesh.appearance.textureCoordinates;
    const Eigen::Vector2f zero = Eigen::Vector2f::Zero();
    mapped.resize(triangles.size(), {zero, zero, zero});
    for (std::size_t i = 2; i < corners.size(); ++i) {
      mapped.push_back({textureCoordinates[0], textureCoordinates[i - 1], textureCoordinates[i]});
    }
  }
  for (std::size_t i = 2; i < corners.size(); ++i)
    triangles.push_back({corners[0], corners[i - 1], corners[i]});
}

void RawMesh::setVertexColour(std::size_t vertex, Colour colour) {
  auto& colours = file.mesh.appearance.vertexColours;
  colours.resize(positions.size(), plainColour);
  if (vertex < colours.size()) colours[vertex] = colour;
}

Colour toColour(const Eigen::Vector3d& channels, double full) {
  const auto byte = [&](double channel) {
    return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel / full, 1.0) * 255) : 0);
  };
  return {byte(channels[0]), byte(channels[1]), byte(channels[2])};
}

void checkMeshSize(std::uint64_t vertices, std::uint64_t triangles) {
  if (triangles > limits::triangles) {
    throw Error(
        Text::tr("It has more triangles than the limit of %1 million.").arg(limits::triangles / 1'000'000));
  }
  if (vertices > limits::vertices) {
    throw Error(
        Text::tr("It has more vertices than the limit of %1 million.").arg(limits::vertices / 1'000'000));
  }
}

void checkIndexRange(const RawMesh& raw, std::size_t vertexCount) {
  for (const Triangle& triangle : raw.file.mesh.triangles) {
    const std::uint32_t largest = std::max(triangle[0], std::max(triangle[1], triangle[2]));
    if (largest >= vertexCount)
      throw indexOutOfRange(std::int64_t{largest} + raw.firstIndex, vertexCount, raw.firstIndex);
  }
}

void checkFaceSize(std::uint64_t corners) {
  if (corners > limits::faceCorners) {
    throw Error(Text::tr("A face has more corners than the limit of %1.").arg(limits::faceCorners));
  }
}

}  // namespace likeness
