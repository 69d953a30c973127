// Visibility is found at 2 x 2 samples a pixel, and each triangle among them is shaded once. Colours are
// mixed with a gamma of 2, which is close to sRGB and costs a square root.

#include "core/geometry/thumbnail.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/geometry/rasteriser.h"
#include "core/geometry/smooth_normals.h"
#include "core/geometry/surface_colours.h"

namespace likeness {
namespace {

using Lanes = Eigen::Array4f;

/// From the mesh to samples, filling the picture but for a margin, with y downward.
Projection framing(const Mesh& mesh, const Eigen::Matrix3f& camera, int samples) {
  Eigen::AlignedBox3f box;
  for (const Vector3& vertex : mesh.vertices) box.extend(camera * vertex);
  const float scale = 0.94F * samples / box.sizes().head<2>().maxCoeff();
  return Eigen::Translation3f(samples / 2.0F, samples / 2.0F, 0) * Eigen::Scaling(scale, -scale, scale) *
         Eigen::Translation3f(-box.center()) * Projection(camera);
}

Lanes linear(const Colour& colour) {
  // Even black keeps enough light to show its form on a dark theme.
  return 0.015F + (Lanes(colour[0], colour[1], colour[2], 0) / 255).square();
}

/// The surface under a sample.
struct Fragment {
  /// Toward the viewer, in the view's coordinates.
  Lanes normal;
  Lanes albedo;
};

/// Works out what shading needs to know of a triangle when it is first seen.
class Surface {
public:
  Surface(const Mesh& mesh, const Projection& view)
      : mesh_(&mesh),
        view_(view),
        turn_(view.linear() / view.linear().row(0).stableNorm()),
        normals_(mesh),
        colours_(mesh) {}

  Fragment at(std::uint32_t triangle, float x, float y) {
    Face& face = recent_[triangle % recent_.size()];
    if (face.triangle != triangle) face = faceOf(triangle);
    const Eigen::Vector2f weights =
        (face.toWeights * (Eigen::Vector2f(x, y) - face.origin)).cwiseMax(0).cwiseMin(1);
    const auto mix = [&](const std::array<Lanes, 3>& corners) -> Lanes {
      return corners[0] * std::max(0.0F, 1 - weights.sum()) + corners[1] * weights.x() +
             corners[2] * weights.y();
    };
    return {mix(face.normals).matrix().normalized(), mix(face.albedos)};
  }

private:
  struct Face {
    std::uint32_t triangle = std::numeric_limits<std::uint32_t>::max();
    Eigen::Vector2f origin;
    Eigen::Matrix2f toWeights;
    std::array<Lanes, 3> normals;
    std::array<Lanes, 3> albedos;
  };

  [[nodiscard]] Face faceOf(std::uint32_t index) const {
    const Triangle& triangle = mesh_->triangles[index];
    const auto [a, b, c] = mesh_->corners(triangle);
    Eigen::Matrix2f edges;
    edges << (view_.linear() * (b - a)).head<2>(), (view_.linear() * (c - a)).head<2>();
    const float area = edges.determinant();

    Face face;
    face.triangle = index;
    face.origin = (view_ * a).head<2>();
    face.toWeights = std::abs(area) > 1e-9F ? edges.inverse().eval() : Eigen::Matrix2f::Zero();
    const std::array<Vector3, 3> normals = normals_.of(index);
    const std::array<Colour, 3> colours = colours_.of(index);
    for (int k = 0; k < 3; ++k) {
      // The view mirrors y, so a face that is wound toward the viewer has a negative area.
      const Vector3 normal = turn_ * normals[k] * (area < 0 ? 1 : -1);
      face.normals[k] = {normal.x(), normal.y(), normal.z(), 0};
      face.albedos[k] = linear(colours[k]);
    }
    return face;
  }

  const Mesh* mesh_;
  Projection view_;
  Eigen::Matrix3f turn_;
  SmoothNormals normals_;
  SurfaceColours colours_;
  std::vector<Face> recent_ = std::vector<Face>(2048);
};

/// Ambient occlusion: a point is in a hollow if the visible surface around it lies, on average, above its
/// tangent plane. A table of running sums gives that average over a square of any size.
class Hollows {
public:
  Hollows(const DepthImage& image, int size) : size_(size), sums_((size + 1) * (size + 1), Lanes::Zero()) {
    for (int y = 0; y < size; ++y) {
      Lanes row = Lanes::Zero();
      for (int x = 0; x < size; ++x) {
        const int sample = 4 * y * size + 2 * x;
        if (image.covered(sample)) row += pointAt(x, y, image.front[sample]);
        sums_[(y + 1) * (size + 1) + x + 1] = sums_[y * (size + 1) + x + 1] + row;
      }
    }
  }

  /// From 1 in the open to nearly 0 in a deep hollow.
  [[nodiscard]] float openness(int x, int y, float height, const Lanes& normal) const {
    const Lanes point = pointAt(x, y, height);
    float shelter = 0;
    for (const int radius : {size_ / 64 + 1, size_ / 26 + 1, size_ / 12 + 1}) {
      const int left = std::max(x - radius, 0);
      const int right = std::min(x + radius + 1, size_);
      const Lanes* top = &sums_[std::max(y - radius, 0) * (size_ + 1)];
      const Lanes* bottom = &sums_[std::min(y + radius + 1, size_) * (size_ + 1)];
      const Lanes sum = bottom[right] - bottom[left] - top[right] + top[left];
      const float rise = std::max(0.0F, ((sum - sum.w() * point) * normal).sum());
      shelter += rise / (rise + 6.0F * radius * radius * radius);
    }
    return 1 - 0.21F * shelter;
  }

private:
  [[nodiscard]] Lanes pointAt(int x, int y, float height) const {
    return {x - size_ / 2.0F, y - size_ / 2.0F, height / 2, 1};
  }

  int size_;
  std::vector<Lanes> sums_;
};

/// A warm key light from the upper left, a cool fill from the right, the sky, and a sheen.
Lanes lit(const Fragment& fragment, float openness) {
  const auto facing = [&](float x, float y, float z) {
    return std::max(0.0F, (fragment.normal * Lanes(x, y, z, 0)).sum());
  };
  const Lanes light = facing(-0.52F, -0.55F, 0.65F) * Lanes(0.94F, 0.91F, 0.86F, 0) +
                      facing(0.86F, 0.1F, 0.5F) * Lanes(0.15F, 0.17F, 0.21F, 0) + 0.19F -
                      0.06F * fragment.normal.y();
  float sheen = facing(-0.286F, -0.303F, 0.909F);
  for (int squaring = 0; squaring < 5; ++squaring) sheen *= sheen;
  const float grazing = 1 - facing(0, 0, 1);
  return (fragment.albedo * light + 0.09F * sheen + 0.06F * grazing * grazing * grazing) * openness *
         openness;
}

std::array<std::uint8_t, 4> shadePixel(int x, int y, int size, const DepthImage& image, Surface& surface,
                                       const Hollows& hollows) {
  const int first = 4 * y * size + 2 * x;
  const std::array samples = {first, first + 1, first + 2 * size, first + 2 * size + 1};
  unsigned waiting = 0;
  for (int i = 0; i < 4; ++i) waiting |= static_cast<unsigned>(image.covered(samples[i])) << i;
  if (waiting == 0) return {};

  const int covered = std::popcount(waiting);
  Lanes colour = Lanes::Zero();
  while (waiting != 0) {
    const int lead = std::countr_zero(waiting);
    const std::uint32_t triangle = image.triangles[samples[lead]];
    unsigned same = 0;
    for (int i = 0; i < 4; ++i) same |= static_cast<unsigned>(image.triangles[samples[i]] == triangle) << i;
    same &= waiting;
    waiting &= ~same;
    const Fragment fragment = surface.at(triangle, 2 * x + (lead & 1) + 0.5F, 2 * y + (lead >> 1) + 0.5F);
    colour += std::popcount(same) *
              lit(fragment, hollows.openness(x, y, image.front[samples[lead]], fragment.normal));
  }
  const Eigen::Array4i encoded = (255.9F * (colour / covered).min(1).sqrt()).cast<int>();
  return {static_cast<std::uint8_t>(encoded[0]), static_cast<std::uint8_t>(encoded[1]),
          static_cast<std::uint8_t>(encoded[2]), static_cast<std::uint8_t>(255 * covered / 4)};
}

}  // namespace

Thumbnail renderThumbnail(const Mesh& mesh, const Vector3& up, int size) {
  return renderView(mesh, portraitView(mesh, up), size);
}

Thumbnail renderView(const Mesh& mesh, const Eigen::Matrix3f& camera, int size) {
  const Projection view = framing(mesh, camera, 2 * size);
  const DepthImage image =
      std::move(rasterise(mesh, {&view, 1}, {.size = 2 * size, .recordTriangles = true})[0]);
  const Hollows hollows(image, size);
  Surface surface(mesh, view);

  Thumbnail thumbnail{size, {}};
  thumbnail.pixels.reserve(size * size);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x)
      thumbnail.pixels.push_back(shadePixel(x, y, size, image, surface, hollows));
  }
  return thumbnail;
}

}  // namespace likeness
