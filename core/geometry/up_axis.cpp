#include "core/geometry/up_axis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geometry/pose.h"
#include "core/geometry/rasteriser.h"
#include "core/geometry/revolution.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

constexpr float clearlyRound = 0.6F;
constexpr float clearlyHollow = 0.2F;

/// How well points rest on their side that faces away from `up`: on a wide base under their middle.
float standing(const std::vector<Vector3>& points, const Vector3& up) {
  const Eigen::Matrix3f upright = uprightRotation(up);
  Eigen::AlignedBox3f whole;
  for (const Vector3& point : points) whole.extend(upright * point);
  Eigen::AlignedBox3f base;
  const float ground = whole.min().y() + 0.02F * whole.sizes().y();
  for (const Vector3& point : points) {
    if (up.dot(point) <= ground) base.extend(upright * point);
  }
  const Vector3 margin = (whole.center() - base.min()).cwiseMin(base.max() - whole.center()).cwiseMax(0);
  const Vector3 share = 2 * margin.cwiseQuotient(whole.sizes().cwiseMax(1e-3F * whole.sizes().maxCoeff()));
  return std::sqrt(share.x() * share.z());
}

/// Positive if the axis points from foot to mouth, and at most 1: a vessel is hollow from above.
float mouthward(const Mesh& mesh, const std::vector<Vector3>& points, const Revolution& axis) {
  const Eigen::Affine3f along = Eigen::AngleAxisf(std::numbers::pi_v<float> / 2, Vector3::UnitX()) *
                                uprightRotation(axis.direction) *
                                Eigen::Affine3f(Eigen::Translation3f(-axis.point));
  Eigen::AlignedBox3f box;
  for (const Vector3& point : points) box.extend(along * point);
  constexpr int size = 4;
  const float zoom = size / (0.05F * box.sizes().head<2>().minCoeff());
  const Projection view =
      Eigen::Translation3f(size / 2.0F, size / 2.0F, 0) * Eigen::Scaling(zoom, zoom, 1.0F) * along;
  const DepthImage image = rasterise(mesh, {&view, 1}, {.size = size})[0];

  float hollow = 0;
  for (int pixel = 0; pixel < size * size; ++pixel) {
    if (image.covered(pixel))
      hollow += (box.max().z() - image.front[pixel]) - (image.back[pixel] - box.min().z());
  }
  return hollow / (size * size * box.sizes().z());
}

}  // namespace

Vector3 directionOf(UpAxis axis) {
  const int number = static_cast<int>(axis);
  return Vector3::Unit(number % 3) * (number < 3 ? 1 : -1);
}

UpAxis nearestAxis(const Vector3& direction) {
  int axis = 0;
  direction.cwiseAbs().maxCoeff(&axis);
  return static_cast<UpAxis>(direction[axis] < 0 ? axis + 3 : axis);
}

Eigen::Matrix3f uprightRotation(const Vector3& up) {
  const Vector3 hinge = up.cross(Vector3::UnitY());
  const float sine = hinge.norm();
  return Eigen::AngleAxisf(std::atan2(sine, up.y()), sine > 1e-6F ? Vector3(hinge / sine) : Vector3::UnitX())
      .toRotationMatrix();
}

UpEvidence upEvidence(Analysis& analysis) {
  const std::vector<Vector3>& points = analysis.get<SurfaceSamples>(1024).points;
  UpEvidence evidence;
  for (int axis = 0; axis < 6; ++axis)
    evidence.standing[axis] = standing(points, directionOf(static_cast<UpAxis>(axis)));

  const auto& revolution = analysis.get<Revolution>();
  evidence.roundness = revolution.roundness;
  // A closed shape has no mouth, and stands on its wider end.
  const Vector3& direction = revolution.direction;
  const float sense = mouthward(analysis.mesh(), points, revolution) +
                      0.05F * (standing(points, direction) - standing(points, -direction));
  Vector3::Map(evidence.roundAxis.data()) = direction * (sense < 0 ? -1 : 1);
  evidence.polarity = std::min(std::abs(sense), 1.0F);
  return evidence;
}

UpHabit upHabit(std::span<const UpEvidence> collection) {
  // Whole numbers add up alike in any order.
  std::array<long, 6> votes{};
  std::size_t round = 0;
  for (const UpEvidence& model : collection) {
    const bool isRound = model.roundness >= clearlyRound;
    round += isRound;
    if (isRound && model.polarity >= clearlyHollow) {
      votes[static_cast<int>(nearestAxis(Vector3(model.roundAxis.data())))] += 1000;
    } else {
      for (int axis = 0; axis < 6; ++axis) votes[axis] += std::lround(1000 * model.standing[axis]);
    }
  }

  // Much stands as well on its head or its side, and nearly all software has +Y or +Z up.
  constexpr std::array<long, 6> custom = {5, 11, 10, 5, 5, 5};
  UpHabit habit{.mostlyRound = 2 * round >= collection.size()};
  const auto support = [&](UpAxis axis) {
    return votes[static_cast<int>(axis)] * custom[static_cast<int>(axis)];
  };
  for (int axis = 0; axis < 6; ++axis) {
    if (support(static_cast<UpAxis>(axis)) > support(habit.axis)) habit.axis = static_cast<UpAxis>(axis);
  }
  return habit;
}

Vector3 guessUp(const UpEvidence& model, const UpHabit& habit) {
  Vector3 usual = directionOf(habit.axis);
  Vector3 up(model.roundAxis.data());
  const bool hollow = model.polarity >= clearlyHollow;
  if (model.roundness < (hollow ? clearlyRound : 0.88F)) {
    // Flutes and facets can make a false axis look the roundest. A doubtful one is followed only among
    // vessels, and never topples a model that stands already.
    const bool topples =
        model.standing[static_cast<int>(habit.axis)] > 0.15F && std::abs(up.dot(usual)) < 0.9F;
    if (!habit.mostlyRound || topples || model.roundness < 0.42F) return usual;
  }

  const bool upsideDown = up.dot(usual) < -0.9F;
  if (upsideDown && !(hollow && habit.mostlyRound)) up = -up;
  const Vector3 axis = directionOf(nearestAxis(up));
  constexpr float threeDegrees = 0.9986F;
  return up.dot(axis) > threeDegrees ? axis : up;
}

}  // namespace likeness
