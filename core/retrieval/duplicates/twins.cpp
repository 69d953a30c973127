#include "core/retrieval/duplicates/twins.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <nanoflann.hpp>

#include "core/base/rows.h"
#include "core/geometry/pose.h"
#include "core/geometry/sampling.h"

namespace likeness {
namespace {

/// As many as the shape term draws, so that they are drawn once.
constexpr int twinSampleCount = 8192;
constexpr int shellCount = 11;
constexpr std::size_t candidatesPerModel = 5;
/// The most by which two draws of samples from one surface set the shells apart.
constexpr float samplingNoise = 0.03F;

/// Of the surface about its centroid, at a root-mean-square radius of 1.
struct Invariants {
  /// Exact integrals: the deviation along each principal axis, and the logarithm of the area.
  std::array<float, 4> exact{};
  /// From samples: the share of the area within concentric shells, and how lopsided it is.
  std::array<float, shellCount + 1> sampled{};
  std::uint32_t triangles = 0;
};

Invariants invariantsOf(Analysis& analysis) {
  const Pose& pose = analysis.get<Pose>();
  const float radius = pose.deviations.stableNorm();
  const Vector3 deviations = pose.deviations / radius;
  Invariants result{.exact = {deviations[0], deviations[1], deviations[2],
                              static_cast<float>(std::log(pose.area / radius / radius))},
                    .triangles = static_cast<std::uint32_t>(analysis.mesh().triangles.size())};

  std::array<float, shellCount + 1> shells{};
  Vector3 skew = Vector3::Zero();
  for (const Vector3& sample : analysis.get<SurfaceSamples>(twinSampleCount).points) {
    const Vector3 point = (sample - pose.centroid) / radius;
    const float distance = point.norm();
    const float position = std::min(5 * distance, shellCount - 1.0F);
    const int shell = static_cast<int>(position);
    shells[shell] += 1 - (position - shell);
    shells[shell + 1] += position - shell;
    skew += (distance - 1) * point;
  }
  float within = 0;
  for (int shell = 0; shell < shellCount; ++shell)
    result.sampled[shell] = within += shells[shell] / twinSampleCount;
  result.sampled[shellCount] = skew.norm() / twinSampleCount;
  return result;
}

float proportionsApart(const Invariants& a, const Invariants& b) {
  return (Vector3(a.exact.data()) - Vector3(b.exact.data())).norm();
}

float shellsApart(const Invariants& a, const Invariants& b) {
  using Sampled = Eigen::Map<const Eigen::Vector<float, shellCount + 1>>;
  return (Sampled(a.sampled.data()) - Sampled(b.sampled.data())).norm();
}

/// How far a copy's proportions may stray. The error of decimation grows as the area of a triangle, and it
/// may drop hidden faces, which count toward the proportions.
float allowance(double fineTriangles, double coarseTriangles) {
  const double decimation =
      0.1 * (1 - coarseTriangles / fineTriangles) + 20 * (1 / coarseTriangles - 1 / fineTriangles);
  return static_cast<float>(std::min(0.002 + decimation, 0.1));
}

std::vector<Invariants> invariantsIn(const FeatureSource& source, const Progress& progress) {
  std::vector<Invariants> all;
  all.reserve(source.size());
  const std::shared_ptr<const Features> features = source.features(invariantsExtractor(), progress);
  for (const Blob& feature : *features) all.push_back(fromBlob<Invariants>(feature).at(0));
  return all;
}

constexpr float shellWeight = 0.3F;

// NOLINTBEGIN(readability-identifier-naming): nanoflann's names.
/// The invariants as points, whose Euclidean distance is at most that by which candidates are ranked.
struct InvariantPoints {
  static constexpr int dimensions = 3 + shellCount + 1;
  std::span<const Invariants> all;

  [[nodiscard]] std::size_t kdtree_get_point_count() const { return all.size(); }
  [[nodiscard]] float kdtree_get_pt(std::size_t row, std::size_t axis) const {
    return axis < 3 ? all[row].exact[axis] : shellWeight * all[row].sampled[axis - 3];
  }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};
// NOLINTEND(readability-identifier-naming)

using InvariantTree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, InvariantPoints>, InvariantPoints,
                                        InvariantPoints::dimensions>;

/// The nearest finer models of which one model may be a copy, collected as a tree is searched.
class PossibleOriginals {
public:
  PossibleOriginals(std::span<const Invariants> all, std::size_t row, std::uint32_t mostTriangles)
      : all_(all), row_(row) {
    const float allowed = allowance(mostTriangles, all[row].triangles);
    reach_ = allowed + shellWeight * (samplingNoise + 2 * allowed);
  }

  bool addPoint(float /*squared*/, std::size_t other) {
    const Invariants& coarse = all_[row_];
    const Invariants& fine = all_[other];
    if (std::pair(fine.triangles, row_) <= std::pair(coarse.triangles, other)) return true;
    const float allowed = allowance(fine.triangles, coarse.triangles);
    const float proportions = proportionsApart(fine, coarse);
    const float shells = shellsApart(fine, coarse);
    if (proportions > allowed || shells > samplingNoise + 2 * allowed) return true;
    const std::pair entry(proportions + shellWeight * shells, other);
    found.insert(std::ranges::upper_bound(found, entry), entry);
    if (found.size() > candidatesPerModel) found.pop_back();
    if (full()) reach_ = found.back().first;
    return true;
  }

  /// With a margin, so that neither ties nor rounding depend on the order of the search.
  [[nodiscard]] float worstDist() const { return 1.001F * reach_ * reach_ + 1e-12F; }
  [[nodiscard]] bool full() const { return found.size() == candidatesPerModel; }
  static void sort() {}

  std::vector<std::pair<float, std::size_t>> found;

private:
  std::span<const Invariants> all_;
  std::size_t row_;
  float reach_ = 0;
};

}  // namespace

Extractor invariantsExtractor() {
  return {"invariants/1", [](Analysis& analysis) { return toBlob(std::array{invariantsOf(analysis)}); }};
}

std::vector<RowPair> duplicateCandidates(const FeatureSource& source, const Progress& progress) {
  const std::vector<Invariants> all = invariantsIn(source, progress);
  if (all.empty()) return {};
  const InvariantPoints points{all};
  const InvariantTree tree(InvariantPoints::dimensions, points);
  const std::uint32_t mostTriangles = std::ranges::max(all, {}, &Invariants::triangles).triangles;
  std::vector<std::vector<std::pair<float, std::size_t>>> nearest(all.size());
  tbb::parallel_for(std::size_t{0}, all.size(), [&](std::size_t row) {
    progress.check();
    std::array<float, InvariantPoints::dimensions> point{};
    for (std::size_t axis = 0; axis < point.size(); ++axis) point[axis] = points.kdtree_get_pt(row, axis);
    PossibleOriginals originals(all, row, mostTriangles);
    tree.findNeighbors(originals, point.data(), {});
    nearest[row] = std::move(originals.found);
  });

  std::vector<RowPair> pairs;
  for (std::size_t row = 0; row < nearest.size(); ++row) {
    for (const auto& [distance, other] : nearest[row]) pairs.push_back({other, row});
  }
  std::ranges::sort(pairs);
  return pairs;
}

std::vector<std::size_t> firstTwins(const FeatureSource& source, const Progress& progress) {
  // What writing coordinates with five or six digits leaves of the exact integrals.
  constexpr float rounding = 2e-5F;
  const std::vector<Invariants> all = invariantsIn(source, progress);
  const auto keyOf = [&](std::size_t row) { return all[row].exact[0]; };
  std::vector<std::size_t> first = rowRange(0, all.size());
  std::vector<std::size_t> byKey = first;
  std::ranges::sort(byKey, {}, keyOf);
  for (std::size_t row = 0; row < all.size(); ++row) {
    for (const std::size_t other :
         std::span(std::ranges::lower_bound(byKey, keyOf(row) - rounding, {}, keyOf),
                   std::ranges::upper_bound(byKey, keyOf(row) + rounding, {}, keyOf))) {
      if (other < first[row] &&
          std::ranges::equal(
              all[row].exact, all[other].exact,
              [](float a, float b) { return std::abs(a - b) <= rounding; }) &&
          shellsApart(all[row], all[other]) <= samplingNoise) {
        first[row] = other;
      }
    }
  }
  for (std::size_t& row : first) row = first[row];
  return first;
}

}  // namespace likeness
