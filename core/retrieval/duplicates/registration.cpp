#include "core/retrieval/duplicates/registration.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <numbers>
#include <numeric>

#include "core/geometry/sampling.h"
#include "core/geometry/up_axis.h"

namespace likeness {
namespace {

constexpr int sampleCount = 2048;
constexpr int turnsAboutSpindle = 24;
/// As a share of the size, the least distance that single precision tells from none.
constexpr float rounding = 2e-6F;

struct Fit {
  Eigen::Affine3f transform;
  /// The mean distance, as a share of the size.
  float error = 0;
  /// Of equally good fits, the one that is simplest to explain wins.
  float handicap = 1;

  [[nodiscard]] float cost() const { return (error + rounding) * handicap; }
  [[nodiscard]] bool mirrors() const { return transform.linear().determinant() < 0; }
};

class Registration {
public:
  Registration(const RegistrationSurface& fixed, const SurfaceIndex& index, std::span<const Vector3> points,
               bool fitScale)
      : fixed_(&fixed), index_(&index), points_(points), fitScale_(fitScale) {}

  /// Stops at the first sample that takes the mean past `limit`.
  void measure(Fit& fit, int samples, float limit = 1e9F) const {
    const float allowance = limit * samples * fixed_->size;
    float sum = 0;
    for (int i = 0; i < samples && sum < allowance; ++i) {
      sum += index_->nearest(fit.transform * points_[i % points_.size()], allowance - sum).distance;
    }
    fit.error = sum / (samples * fixed_->size);
  }

  /// Point-to-plane steps, each kept only if it helps.
  void refine(Fit& fit, int samples, int steps) const {
    Fit next = fit;
    for (int step = 0; step <= steps; ++step) {
      const Eigen::Affine3f move = bestMove(next, samples);
      const bool stalled = step > 0 && next.error > 0.995F * fit.error;
      if (step == 0 || next.error < fit.error) fit = next;
      if (stalled || fit.error < rounding) return;
      next.transform = move * next.transform;
    }
  }

private:
  /// Measures the fit on the way.
  Eigen::Affine3f bestMove(Fit& fit, int samples) const {
    using Row = Eigen::Matrix<double, 7, 1>;
    Eigen::Matrix<double, 7, 7> normal = Eigen::Matrix<double, 7, 7>::Zero();
    Row pull = Row::Zero();
    const float size = fixed_->size;
    // Far samples, such as those of a handle that only one has, weigh less.
    const float typical = 2 * fit.error + rounding;
    float sum = 0;
    for (int i = 0; i < samples; ++i) {
      const Vector3 point = fit.transform * points_[i % points_.size()];
      const SurfaceIndex::Nearest nearest = index_->nearest(point);
      const Vector3 arm = (point - fixed_->centroid) / size;
      const Vector3 gap = (nearest.point - point) / size;
      const Vector3 across = gap.norm() > 10 * rounding ? gap.normalized() : nearest.normal;
      const Vector3 torque = arm.cross(across);
      const Row row{torque.x(),
                    torque.y(),
                    torque.z(),
                    across.x(),
                    across.y(),
                    across.z(),
                    fitScale_ ? arm.dot(across) : 0};
      const double weight = typical / std::max(gap.norm(), typical);
      normal += (weight * row).lazyProduct(row.transpose());
      pull += weight * gap.dot(across) * row;
      sum += gap.norm();
    }
    fit.error = sum / samples;

    // A round surface does not resist a turn about its axis; the damping leaves that turn alone.
    normal.diagonal().array() += 1e-6 * samples;
    const Eigen::Matrix<float, 7, 1> step = normal.llt().solve(pull).cast<float>();
    const Eigen::Quaternionf turn(1, step[0] / 2, step[1] / 2, step[2] / 2);
    Eigen::Affine3f move((1 + std::clamp(step[6], -0.02F, 0.02F)) * turn.normalized().toRotationMatrix());
    move.translation() = fixed_->centroid + size * step.segment<3>(3) - move.linear() * fixed_->centroid;
    return move;
  }

  const RegistrationSurface* fixed_;
  const SurfaceIndex* index_;
  std::span<const Vector3> points_;
  bool fitScale_;
};

/// Each of bits 0 to 2 reverses an axis.
Eigen::DiagonalMatrix<float, 3> flip(int bits) {
  return {bits & 1 ? -1.0F : 1.0F, bits & 2 ? -1.0F : 1.0F, bits & 4 ? -1.0F : 1.0F};
}

/// The turns and mirrorings that leave a round vessel about `spindle` as it was.
std::vector<Eigen::Matrix3f> spinsAbout(const Vector3& spindle) {
  const Eigen::Matrix3f upright = uprightRotation(spindle);
  std::vector<Eigen::Matrix3f> spins;
  for (int step = 0; step < turnsAboutSpindle; ++step) {
    const Eigen::AngleAxisf spin(2 * std::numbers::pi_v<float> * step / turnsAboutSpindle, Vector3::UnitY());
    for (const int bits : {0, 1}) spins.emplace_back(upright.transpose() * spin * flip(bits) * upright);
  }
  return spins;
}

/// The ways to lay principal axes on principal axes, then those to lay spindle on spindle.
std::vector<Eigen::Matrix3f> likelyTurns(const RegistrationSurface& fixed,
                                         const RegistrationSurface& moving) {
  std::vector<Eigen::Matrix3f> turns;
  turns.reserve(8 + 4 * turnsAboutSpindle);
  for (int bits = 0; bits < 8; ++bits) turns.emplace_back(fixed.axes.transpose() * flip(bits) * moving.axes);
  for (const Eigen::Matrix3f& spin : spinsAbout(fixed.spindle)) {
    for (const int bits : {0, 2}) {
      turns.emplace_back(spin * uprightRotation(fixed.spindle).transpose() * flip(bits) *
                         uprightRotation(moving.spindle));
    }
  }
  return turns;
}

/// A stride near the golden section leaves no wide gap at any time.
std::vector<Vector3> scattered(const std::vector<Vector3>& points) {
  auto stride = static_cast<std::size_t>(points.size() / std::numbers::phi);
  while (std::gcd(stride, points.size()) != 1) ++stride;
  std::vector<Vector3> chosen(std::min<std::size_t>(points.size(), sampleCount));
  for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = points[i * stride % points.size()];
  return chosen;
}

/// Keeps the best few of each hand, since one hand's near misses may crowd out the other's hit.
void keepBest(std::vector<Fit>& fits, int count) {
  std::ranges::sort(fits, {}, &Fit::cost);
  std::array<int, 2> seen{};
  std::erase_if(fits, [&](const Fit& fit) { return ++seen[fit.mirrors()] > count; });
}

/// On a round vessel, the faint marks that tell one spin from another show only once all else fits.
Fit bestSpin(const Registration& registration, const RegistrationSurface& fixed, Fit close) {
  constexpr float roundedCoordinates = 5e-5F;
  registration.measure(close, 256);
  if (close.error < roundedCoordinates) return close;
  std::vector<Fit> fits;
  for (const Eigen::Matrix3f& spin : spinsAbout(fixed.spindle)) {
    Eigen::Affine3f move(spin);
    move.translation() = fixed.pivot - spin * fixed.pivot;
    Fit fit{move * close.transform, 0, 1.5F * close.handicap};
    registration.measure(fit, 96, 4 * close.error);
    if (fit.error < 3 * close.error) fits.push_back(fit);
  }
  keepBest(fits, 4);
  for (Fit& fit : fits) registration.refine(fit, 256, 8);
  fits.push_back(close);
  return std::ranges::min(fits, {}, &Fit::cost);
}

}  // namespace

RegistrationSurface::RegistrationSurface(Analysis analysis) : mesh(&analysis.mesh()) {
  const Pose& pose = analysis.get<Pose>();
  centroid = pose.centroid;
  axes = pose.cpca;
  size = 3 * pose.deviations.stableNorm();

  const auto& revolution = analysis.get<Revolution>();
  const Vector3& spread = pose.deviations;
  const bool round = revolution.roundness > 0.6F;
  spindle =
      round ? revolution.direction : Vector3(axes.row(spread[0] - spread[1] > spread[1] - spread[2] ? 0 : 2));
  pivot = round ? revolution.point : centroid;

  samples = scattered(analysis.get<SurfaceSamples>(sampleCount).points);
  vertices = scattered(mesh->vertices);
}

std::optional<Alignment> registerSurfaces(const RegistrationSurface& fixed, const SurfaceIndex& index,
                                          const RegistrationSurface& moving,
                                          const RegistrationOptions& options) {
  const Registration registration(fixed, index, options.asCopy ? moving.vertices : moving.samples,
                                  options.asCopy);
  const auto start = [&](const Eigen::Matrix3f& turn, float handicap) {
    Fit fit{Eigen::Affine3f(options.scale * turn), 0, turn.determinant() < 0 ? 1.3F * handicap : handicap};
    fit.transform.translation() = fixed.centroid - fit.transform.linear() * moving.centroid;
    return fit;
  };
  Fit favourite = start(options.favourite, 1);
  registration.measure(favourite, 48);

  std::vector<Fit> fits;
  float least = favourite.error;
  for (const Eigen::Matrix3f& turn : likelyTurns(fixed, moving)) {
    if (least < rounding && fits.size() >= 8) break;
    Fit fit = start(turn, 1.15F);
    if (fit.mirrors() && options.mirroring == Mirroring::Forbidden) continue;
    registration.measure(fit, 48, std::min(2 * least + 0.003F, 1.2F * options.hopelessStart));
    least = std::min(least, fit.error);
    fits.push_back(fit);
  }

  if (least > options.hopelessStart) return std::nullopt;
  keepBest(fits, 6);
  for (Fit& fit : fits) registration.refine(fit, 64, 5);
  keepBest(fits, 3);
  registration.refine(favourite, 64, 5);
  fits.push_back(favourite);
  const float best = std::ranges::min(fits, {}, &Fit::error).error;
  if (best > options.hopeless) return std::nullopt;
  std::erase_if(fits, [&](const Fit& fit) { return fit.error > 2 * best + 1e-3F; });
  for (Fit& fit : fits) registration.refine(fit, 256, 16);
  Fit winner = std::ranges::min(fits, {}, &Fit::cost);
  if (options.asCopy) {
    winner = bestSpin(registration, fixed, winner);
  } else {
    registration.refine(winner, sampleCount, 12);
  }
  return Alignment{winner.transform, winner.mirrors()};
}

std::vector<float> distancesTo(const SurfaceIndex& index, const std::vector<Vector3>& points,
                               const Eigen::Affine3f& transform) {
  std::vector<float> distances(points.size());
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(std::size_t{0}, points.size(),
                      [&](std::size_t i) { distances[i] = index.nearest(transform * points[i]).distance; });
  });
  return distances;
}

}  // namespace likeness
