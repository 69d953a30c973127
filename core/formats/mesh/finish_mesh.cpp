#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/large_buffer.h"
#include "core/formats/mesh/raw_mesh.h"
#include "core/formats/mesh/triangulate.h"
#include "core/formats/mesh_limits.h"

namespace likeness {
namespace {

using Eigen::Vector3d;

void checkIndices(const RawMesh& raw, std::size_t vertexCount) {
  const auto& triangles = raw.file.mesh.triangles;
  if (triangles.empty()) {
    if (raw.lines > 0) throw Error(Text::tr("It holds only lines or points, and no surface."));
    if (vertexCount == 0) throw Error(Text::tr("It holds no vertices and no faces."));
    throw Error(Text::tr("It is a point cloud: it has vertices but no faces, and so no surface."));
  }
  checkMeshSize(vertexCount, triangles.size());
  checkIndexRange(raw, vertexCount);
}

void completeAppearance(RawMesh& raw, std::size_t vertexCount) {
  Mesh& mesh = raw.file.mesh;
  Appearance& look = mesh.appearance;
  const Eigen::Vector2f zero = Eigen::Vector2f::Zero();
  const auto complete = [](auto& list, std::size_t size, const std::decay_t<decltype(list[0])>& filler) {
    if (!list.empty()) list.resize(size, filler);
  };
  if (auto& pairs = raw.vertexTextureCoordinates; !pairs.empty() && look.textureCoordinates.empty()) {
    pairs.resize(vertexCount, zero);
    for (const auto& [a, b, c] : mesh.triangles)
      look.textureCoordinates.push_back({pairs[a], pairs[b], pairs[c]});
  }
  complete(look.vertexColours, vertexCount, plainColour);
  complete(look.textureCoordinates, mesh.triangles.size(), {zero, zero, zero});
  complete(raw.triangleColours, mesh.triangles.size(), plainColour);
  look.triangleMaterials.resize(look.materials.empty() ? 0 : mesh.triangles.size());
  for (std::uint32_t& material : look.triangleMaterials) {
    if (material >= look.materials.size()) material = 0;
  }
}

/// The item at each corner of the polygon that a fan of triples stands for.
template <class Triple>
auto cornerOfFan(std::span<const Triple> fan, std::size_t corner) {
  return corner < 2 ? fan[0][corner] : fan[corner - 2][2];
}

template <class Triple>
void replaceFan(std::vector<Triple>& triples, std::size_t first, std::span<const Triangle> pieces) {
  if (triples.empty()) return;
  const std::vector<Triple> fan(triples.data() + first, triples.data() + first + pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    for (int k = 0; k < 3; ++k) triples[first + i][k] = cornerOfFan<Triple>(fan, pieces[i][k]);
  }
}

template <class Position>
void triangulatePolygons(RawMesh& raw, const std::vector<Position>& positions, const Progress& progress) {
  Mesh& mesh = raw.file.mesh;
  std::vector<Vector3d> outline;
  for (const auto& [first, corners] : raw.polygons) {
    const std::span<Triangle> fan(mesh.triangles.data() + first, corners - 2);
    outline.clear();
    for (std::uint32_t i = 0; i < corners; ++i) {
      const std::uint32_t vertex = cornerOfFan<Triangle>(fan, i);
      outline.emplace_back(positions[vertex].template cast<double>());
      // The whole face goes with an invalid corner, not only the triangles that touch it.
      if (!outline.back().allFinite()) {
        std::ranges::fill(fan, Triangle{vertex, vertex, vertex});
        outline.clear();
        break;
      }
    }
    if (outline.empty() || fanCovers(outline)) continue;
    progress.check();
    const std::vector<Triangle> pieces = triangulate(outline);
    replaceFan(mesh.triangles, first, pieces);
    replaceFan(mesh.appearance.textureCoordinates, first, pieces);
  }
}

template <class Item>
void keepMarked(std::vector<Item>& items, const std::vector<std::uint8_t>& marks) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (marks[i]) items[kept++] = items[i];
  }
  items.resize(kept);
}

struct Surface {
  Eigen::AlignedBox3d box;
  std::vector<std::uint8_t> usedVertices;
};

/// Four times the square of its area. Left to itself, the compiler calls Eigen's parts one by one.
template <class Position>
[[gnu::flatten]] double squaredSize(const Triangle& triangle, const Position* positions) {
  const Vector3d first = positions[triangle[0]].template cast<double>();
  const Vector3d u = positions[triangle[1]].template cast<double>() - first;
  const Vector3d v = positions[triangle[2]].template cast<double>() - first;
  return u.cross(v).squaredNorm();
}

/// Drops the triangles with an invalid corner, and those with no area that would enlarge the bounding box.
template <class Position>
Surface dropStrayTriangles(RawMesh& raw, const std::vector<Position>& positions) {
  Mesh& mesh = raw.file.mesh;
  Surface surface{.box = {}, .usedVertices = std::vector<std::uint8_t>(positions.size())};
  const auto at = [&](std::uint32_t vertex) -> Vector3d { return positions[vertex].template cast<double>(); };
  const auto use = [used = surface.usedVertices.data()](const Triangle& triangle) {
    for (const std::uint32_t vertex : triangle) used[vertex] = 1;
  };

  std::vector<std::uint32_t> doubtful;
  double largest = 0;
  for (std::uint32_t i = 0; const Triangle& triangle : mesh.triangles) {
    const double size = squaredSize(triangle, positions.data());
    if (size > 0 && std::isfinite(size)) {
      use(triangle);
      largest = std::max(largest, size);
    } else {
      doubtful.push_back(i);
    }
    ++i;
  }
  Eigen::AlignedBox<typename Position::Scalar, 3> box;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (surface.usedVertices[i]) box.extend(positions[i]);
  }
  surface.box = box.template cast<double>();

  std::vector<std::uint8_t> kept;
  std::size_t invalid = 0;
  for (const std::uint32_t i : doubtful) {
    const Triangle& triangle = mesh.triangles[i];
    if (std::ranges::all_of(triangle,
                            [&](std::uint32_t vertex) { return box.contains(positions[vertex]); })) {
      use(triangle);
      continue;
    }
    kept.resize(mesh.triangles.size(), 1);
    kept[i] = 0;
    invalid += std::ranges::any_of(
        triangle, [&](std::uint32_t vertex) { return !std::isfinite(at(vertex).squaredNorm()); });
  }
  if (invalid == mesh.triangles.size())
    throw Error(Text::tr("Every face has a coordinate that is not a finite number."));
  // Rounding leaves a sliver of area between points that the file meant to be in line.
  if (largest == 0 || std::sqrt(largest) < 1e-14 * surface.box.sizes().squaredNorm()) {
    throw Error(Text::tr("Its faces have no surface area."));
  }
  if (invalid > 0) {
    raw.file.warnings.push_back(
        Text::tr("Triangles dropped because a coordinate is NaN or infinite: %1.").arg(invalid).str());
  }
  if (!kept.empty()) {
    keepMarked(mesh.triangles, kept);
    keepMarked(mesh.appearance.textureCoordinates, kept);
    keepMarked(mesh.appearance.triangleMaterials, kept);
    keepMarked(raw.triangleColours, kept);
  }
  return surface;
}

/// Zero where single precision loses little, so that most meshes keep their file's coordinates.
Vector3d chooseOrigin(const Eigen::AlignedBox3d& box) {
  const double size = box.sizes().maxCoeff();
  if (size < limits::smallestExtent || size > limits::largestExtent) {
    throw Error(Text::tr("It is %1 units across, outside the limits of %2 to %3.")
                    .arg(static_cast<float>(size))
                    .arg(limits::smallestExtent)
                    .arg(limits::largestExtent));
  }
  return box.center().cwiseAbs().maxCoeff() > 8 * size ? Vector3d(box.center()) : Vector3d::Zero();
}

void dropUnusedVertices(Mesh& mesh, const std::vector<std::uint8_t>& used) {
  if (std::memchr(used.data(), 0, used.size()) == nullptr) return;
  std::vector<std::uint32_t> renumbered(used.size());
  std::exclusive_scan(used.begin(), used.end(), renumbered.begin(), std::uint32_t{0});
  for (Triangle& triangle : mesh.triangles) {
    for (std::uint32_t& vertex : triangle) vertex = renumbered[vertex];
  }
  keepMarked(mesh.vertices, used);
  keepMarked(mesh.appearance.vertexColours, used);
}

/// Gives each triangle vertices of its own, to carry its colour.
void paintTriangles(Mesh& mesh, const std::vector<Colour>& colours) {
  std::vector<Vector3> vertices;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    for (std::uint32_t& vertex : mesh.triangles[i]) {
      vertices.push_back(mesh.vertices[vertex]);
      mesh.appearance.vertexColours.push_back(colours[i]);
      vertex = vertices.size() - 1;
    }
  }
  mesh.vertices = std::move(vertices);
}

template <class Position>
void finish(RawMesh& raw, const std::vector<Position>& positions, const Progress& progress) {
  Mesh& mesh = raw.file.mesh;
  checkIndices(raw, positions.size());
  completeAppearance(raw, positions.size());
  triangulatePolygons(raw, positions, progress);
  progress.check();
  const Surface surface = dropStrayTriangles(raw, positions);
  progress.check();

  mesh.origin = chooseOrigin(surface.box);
  if (mesh.vertices.empty() || !mesh.origin.isZero(0)) {
    reserveToFill(mesh.vertices, positions.size());
    mesh.vertices.resize(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
      mesh.vertices[i] = (positions[i].template cast<double>() - mesh.origin).template cast<float>();
    }
  }
  dropUnusedVertices(mesh, surface.usedVertices);
}

bool hasArea(const Mesh& mesh) {
  return std::ranges::any_of(mesh.triangles, [&](const Triangle& triangle) {
    const auto [a, b, c] = mesh.corners(triangle);
    return !(b - a).cast<double>().cross((c - a).cast<double>()).isZero(0);
  });
}

}  // namespace

MeshFile finishMesh(RawMesh raw, const Progress& progress) {
  Mesh& mesh = raw.file.mesh;
  if (mesh.vertices.empty()) {
    finish(raw, raw.positions, progress);
  } else {
    finish(raw, mesh.vertices, progress);
  }
  if (!hasArea(mesh)) throw Error(Text::tr("Its faces have no surface area."));
  if (!raw.triangleColours.empty() && mesh.appearance.vertexColours.empty())
    paintTriangles(mesh, raw.triangleColours);
  return std::move(raw.file);
}

}  // namespace likeness
