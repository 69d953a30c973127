// All the rays start at one point, so they are the pixels of six perspective views. Rasterising those touches
// each triangle about once, which costs less than building a hierarchy to trace rays through.

#include "core/geometry/extent.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geometry/cube_views.h"
#include "core/geometry/harmonics.h"
#include "core/geometry/pose.h"
#include "core/geometry/rasteriser.h"

namespace likeness {
namespace {

/// Surface that is nearer to the centroid than this is not seen.
constexpr float nearPlane = 0.01F;
constexpr int planeCount = 5;

/// How far a point lies inside each plane of the pyramid about +z whose sides have the given slope.
std::array<float, planeCount> margins(const Vector3& point, float slope) {
  const float reach = slope * point.z();
  return {point.z() - nearPlane, reach - point.x(), reach + point.x(), reach - point.y(), reach + point.y()};
}

/// One bit for each plane that a point is outside.
std::uint8_t outsideOf(const Vector3& point, float slope) {
  const auto [a, b, c, d, e] = margins(point, slope);
  return (a < 0 ? 1 : 0) | (b < 0 ? 2 : 0) | (c < 0 ? 4 : 0) | (d < 0 ? 8 : 0) | (e < 0 ? 16 : 0);
}

/// Unlike z itself, -1/z is linear across a triangle's image, and it too is greatest at the farthest surface.
Vector3 inPerspective(const Vector3& point) {
  const float inverse = 1 / std::max(point.z(), nearPlane);
  return {point.x() * inverse, point.y() * inverse, -inverse};
}

/// The part of a mesh that one face of the cube sees, in perspective.
class FaceScene {
public:
  [[gnu::flatten]] void build(Analysis& analysis, const Eigen::Matrix3f& turn) {
    const std::vector<Vector3>& vertices = analysis.get<CanonicalPose>().vertices;
    const std::vector<Triangle>& triangles = analysis.mesh().triangles;
    const std::vector<float>& areas = analysis.get<Pose>().areaShares;
    // A turn only permutes and negates coordinates, which is quicker than multiplying.
    const Eigen::Vector3i from = (turn.cwiseAbs() * Vector3(0, 1, 2)).cast<int>();
    const float sign = turn.row(2).sum();
    const auto turned = [&](std::size_t i) {
      return Vector3(sign * vertices[i][from[0]], sign * vertices[i][from[1]], sign * vertices[i][from[2]]);
    };
    mesh.vertices.resize(vertices.size());
    outside_.resize(vertices.size());
    mesh.triangles.clear();
    sources.clear();
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      const Vector3 point = turned(i);
      mesh.vertices[i] = inPerspective(point);
      outside_[i] = outsideOf(point, 1) | (outsideOf(point, clipSlope) != 0 ? needsClipping : 0);
    }
    for (std::uint32_t i = 0; i < triangles.size(); ++i) {
      const auto [a, b, c] = triangles[i];
      if ((outside_[a] & outside_[b] & outside_[c] & ~needsClipping) != 0 || areas[i] == 0) continue;
      if (((outside_[a] | outside_[b] | outside_[c]) & needsClipping) != 0) {
        polygon_ = {turned(a), turned(b), turned(c)};
        addClippedPolygon();
      } else {
        mesh.triangles.push_back(triangles[i]);
      }
      while (sources.size() < mesh.triangles.size()) sources.push_back(i);
    }
  }

  Mesh mesh;
  /// The triangle that each one is a part of.
  std::vector<std::uint32_t> sources;

private:
  /// The rasteriser cuts off what merely overhangs the face, so few triangles need clipping.
  static constexpr float clipSlope = 2;
  static constexpr std::uint8_t needsClipping = 1 << planeCount;

  void addClippedPolygon() {
    for (int plane = 0; plane < planeCount; ++plane) {
      kept_.clear();
      for (std::size_t i = 0; i < polygon_.size(); ++i) {
        const Vector3& from = polygon_[i];
        const Vector3& to = polygon_[i + 1 < polygon_.size() ? i + 1 : 0];
        const float start = margins(from, clipSlope)[plane];
        const float end = margins(to, clipSlope)[plane];
        if (start >= 0) kept_.push_back(from);
        if ((start >= 0) != (end >= 0)) kept_.emplace_back((start * to - end * from) / (start - end));
      }
      polygon_.swap(kept_);
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vector3& point : polygon_) mesh.vertices.push_back(inPerspective(point));
    for (std::uint32_t i = 2; i < polygon_.size(); ++i)
      mesh.triangles.push_back({first, first + i - 1, first + i});
  }

  std::vector<std::uint8_t> outside_;
  std::vector<Vector3> polygon_;
  std::vector<Vector3> kept_;
};

}  // namespace

ExtentFunction::ExtentFunction(Analysis& analysis, int side)
    : directions(6 * side * side, 3),
      solidAngles(directions.rows()),
      extents(Eigen::ArrayXf::Zero(directions.rows())),
      shading(extents) {
  const CanonicalPose& pose = analysis.get<CanonicalPose>();
  const float half = side / 2.0F;
  const Projection view(Eigen::Translation3f(half, half, 0) * Eigen::Scaling(half, half, 1.0F));
  FaceScene scene;
  for (int face = 0, ray = 0; face < 6; ++face) {
    const Eigen::Matrix3f turn = lookingAlong(face / 2) * (face % 2 == 0 ? 1.0F : -1.0F);
    scene.build(analysis, turn);
    const DepthImage image =
        std::move(rasterise(scene.mesh, {&view, 1}, {.size = side, .recordTriangles = true})[0]);
    for (int y = 0, pixel = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x, ++pixel, ++ray) {
        const Vector3 through((x + 0.5F) / half - 1, (y + 0.5F) / half - 1, 1);
        const float length = through.norm();
        const Vector3 direction = turn.transpose() * (through / length);
        directions.row(ray) = direction;
        solidAngles[ray] = 1 / (length * length * length);
        if (!image.covered(pixel)) continue;
        extents[ray] = length / std::max(-image.front[pixel], length / pose.radius);
        const auto [a, b, c] = pose.corners(analysis.mesh().triangles[scene.sources[image.triangles[pixel]]]);
        shading[ray] = std::abs(direction.dot((b - a).cross(c - a).normalized()));
      }
    }
  }
  solidAngles *= 4 * std::numbers::pi_v<float> / solidAngles.sum();
}

const ExtentHarmonics& ExtentHarmonics::of(Analysis& analysis, int side, int bands) {
  // Fewer bands are a prefix of more, so every descriptor's default shares one transform.
  return analysis.get<ExtentHarmonics>(side, std::max(bands, 16));
}

ExtentHarmonics::ExtentHarmonics(Analysis& analysis, int side, int bands) {
  const ExtentFunction& function = analysis.get<ExtentFunction>(side);
  extents = sphericalHarmonics(function.directions, function.solidAngles * function.extents, bands);
  shading = sphericalHarmonics(function.directions, function.solidAngles * function.shading, bands);
}

std::vector<float> extentsAlong(Analysis& analysis, std::span<const Vector3> directions) {
  // A line through the centroid is an orthographic image of one pixel, so tiny that no triangle is too small.
  constexpr float magnification = 1024;
  std::vector<Projection> views;
  for (const Vector3& direction : directions) {
    const Vector3 across = direction.unitOrthogonal() * magnification;
    Projection view(Eigen::Translation3f(0.5F, 0.5F, 0));
    view.linear() << across.transpose(), direction.cross(across).transpose(), direction.transpose();
    views.push_back(view * analysis.get<CanonicalPose>().transform);
  }
  std::vector<float> extents;
  for (const DepthImage& image : rasterise(analysis.mesh(), views, {.size = 1})) {
    extents.push_back(std::max(0.0F, image.front[0]));
    extents.push_back(std::max(0.0F, -image.back[0]));
  }
  return extents;
}

}  // namespace likeness
