#include "widgets/render/drawable.h"

#include <meshoptimizer.h>

#include <QCoreApplication>
#include <QLocale>
#include <map>

#include "core/geometry/smooth_normals.h"
#include "core/geometry/surface_colours.h"
#include "widgets/render/textures.h"

namespace likeness {
namespace {

template <class Value>
void remap(std::vector<Value>& values, const std::vector<std::uint32_t>& places, std::size_t count) {
  meshopt_remapVertexBuffer(values.data(), values.data(), values.size(), sizeof(Value), places.data());
  values.resize(std::min(count, values.size()));
  values.shrink_to_fit();
}

template <class Value>
meshopt_Stream streamOf(const std::vector<Value>& values) {
  return {values.data(), sizeof(Value), sizeof(Value)};
}

/// Makes one vertex of the corners that are alike in every way.
void shareCorners(Patch& patch) {
  std::vector streams{streamOf(patch.positions), streamOf(patch.normals), streamOf(patch.colours)};
  if (!patch.texture.isNull()) streams.push_back(streamOf(patch.textureCoordinates));
  const std::size_t corners = patch.positions.size();
  patch.indices.resize(corners);
  const std::size_t count = meshopt_generateVertexRemapMulti(patch.indices.data(), nullptr, corners, corners,
                                                             streams.data(), streams.size());
  remap(patch.positions, patch.indices, count);
  remap(patch.normals, patch.indices, count);
  remap(patch.colours, patch.indices, count);
  remap(patch.textureCoordinates, patch.indices, count);
}

std::vector<Patch> patchesOf(const Mesh& mesh, const Textures& textures, const Progress& progress) {
  const SmoothNormals normals(mesh);
  const SurfaceColours colours(mesh);
  std::map<qint64, Patch> byTexture;
  for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    progress.check();
    const QImage& texture = textures.of(triangle);
    const auto [place, isNew] = byTexture.try_emplace(texture.cacheKey());
    Patch& patch = place->second;
    if (isNew) patch.texture = texture;
    std::ranges::copy(mesh.corners(mesh.triangles[triangle]), std::back_inserter(patch.positions));
    std::ranges::copy(normals.of(triangle), std::back_inserter(patch.normals));
    if (texture.isNull()) {
      std::ranges::copy(colours.of(triangle), std::back_inserter(patch.colours));
    } else {
      patch.colours.insert(patch.colours.end(), 3, textures.tintOf(triangle));
      std::ranges::copy(mesh.appearance.textureCoordinates[triangle],
                        std::back_inserter(patch.textureCoordinates));
    }
  }

  std::vector<Patch> patches;
  for (auto& [key, patch] : byTexture) {
    progress.check();
    shareCorners(patch);
    patches.push_back(std::move(patch));
  }
  return patches;
}

/// A texture would smear across its seams in a simplified mesh, so that takes its colours at the vertices.
std::vector<Colour> coloursAtVertices(const Mesh& mesh, const Textures& textures) {
  const SurfaceColours plain(mesh);
  std::vector<Colour> colours(mesh.vertices.size());
  for (std::uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const std::array<Colour, 3> corners =
        textures.of(triangle).isNull() ? plain.of(triangle) : textures.sample(triangle);
    for (int k = 0; k < 3; ++k) colours[mesh.triangles[triangle][k]] = corners[k];
  }
  return colours;
}

std::vector<Patch> simplifiedPatches(const Mesh& mesh, const std::vector<Colour>& colours,
                                     std::size_t triangles, const Progress& progress) {
  progress.check();
  Mesh coarse;
  coarse.triangles.resize(mesh.triangles.size());
  std::uint32_t* indices = coarse.triangles.front().data();
  const std::size_t count = meshopt_simplifySloppy(
      indices, mesh.triangles.front().data(), 3 * mesh.triangles.size(), mesh.vertices.front().data(),
      mesh.vertices.size(), sizeof(Vector3), 3 * triangles, 1, nullptr);
  coarse.triangles.resize(count / 3);
  if (count == 0) return {};

  std::vector<std::uint32_t> places(mesh.vertices.size());
  const std::size_t used = meshopt_optimizeVertexFetchRemap(places.data(), indices, count, places.size());
  meshopt_remapIndexBuffer(indices, indices, count, places.data());
  coarse.vertices = mesh.vertices;
  coarse.appearance.vertexColours = colours;
  remap(coarse.vertices, places, used);
  remap(coarse.appearance.vertexColours, places, used);
  return patchesOf(coarse, Textures(coarse), progress);
}

}  // namespace

Drawable makeDrawable(const Mesh& mesh, const Progress& progress, const DetailLimits& limits) {
  const Textures textures(mesh);
  Drawable drawable;
  drawable.remarks = textures.problems();

  // Simplifying is worth its pop only if it saves much.
  const std::size_t triangles = mesh.triangles.size();
  if (triangles > 2 * limits.moving) {
    const std::vector<Colour> colours = coloursAtVertices(mesh, textures);
    drawable.moving = simplifiedPatches(mesh, colours, limits.moving, progress);
    if (triangles > limits.still) {
      drawable.still = simplifiedPatches(mesh, colours, limits.still, progress);
      drawable.remarks << QCoreApplication::translate("Drawable", "Simplified from %1 triangles for display.")
                              .arg(QLocale().toString(qulonglong{triangles}));
    }
  }
  if (drawable.still.empty()) drawable.still = patchesOf(mesh, textures, progress);

  drawable.coloured = std::ranges::any_of(drawable.still, [](const Patch& patch) {
    return std::ranges::any_of(patch.colours, [](const Colour& colour) { return colour != clay; });
  });
  return drawable;
}

}  // namespace likeness
