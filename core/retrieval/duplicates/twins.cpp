#include "core/retrieval/duplicates/twins.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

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

/// A collection's invariants in the order of their first number, which bounds the distance between them.
class Sweep {
public:
  struct Entry {
    Invariants invariants;
    std::size_t row = 0;
  };

  Sweep(const FeatureSource& source, const Progress& progress) {
    const std::shared_ptr<const Features> features = source.features(invariantsExtractor(), progress);
    for (const Blob& feature : *features)
      entries_.push_back({fromBlob<Invariants>(feature).at(0), entries_.size()});
    std::ranges::sort(entries_, {}, key);
  }

  [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }

  [[nodiscard]] std::span<const Entry> around(const Entry& entry, float radius) const {
    return {std::ranges::lower_bound(entries_, key(entry) - radius, {}, key),
            std::ranges::upper_bound(entries_, key(entry) + radius, {}, key)};
  }

private:
  static float key(const Entry& entry) { return entry.invariants.exact[0]; }

  std::vector<Entry> entries_;
};

}  // namespace

Extractor invariantsExtractor() {
  return {"invariants/1", [](Analysis& analysis) { return toBlob(std::array{invariantsOf(analysis)}); }};
}

std::vector<RowPair> duplicateCandidates(const FeatureSource& source, const Progress& progress) {
  const Sweep sweep(source, progress);
  std::vector<std::vector<std::pair<float, std::size_t>>> nearest(source.size());
  tbb::parallel_for(std::size_t{0}, source.size(), [&](std::size_t i) {
    progress.check();
    const Sweep::Entry& model = sweep.all()[i];
    auto& found = nearest[model.row];
    const Invariants& coarse = model.invariants;
    for (const Sweep::Entry& other : sweep.around(model, allowance(1e12, coarse.triangles))) {
      const Invariants& fine = other.invariants;
      if (std::pair(fine.triangles, model.row) <= std::pair(coarse.triangles, other.row)) continue;
      const float allowed = allowance(fine.triangles, coarse.triangles);
      const float proportions = proportionsApart(fine, coarse);
      if (proportions > allowed) continue;
      const float shells = shellsApart(fine, coarse);
      if (shells > samplingNoise + 2 * allowed) continue;
      const float distance = proportions + 0.3F * shells;
      found.insert(std::ranges::upper_bound(found, std::pair(distance, other.row)), {distance, other.row});
      if (found.size() > candidatesPerModel) found.pop_back();
    }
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
  const Sweep sweep(source, progress);
  std::vector<std::size_t> first(source.size());
  std::iota(first.begin(), first.end(), std::size_t{0});
  for (const Sweep::Entry& model : sweep.all()) {
    for (const Sweep::Entry& other : sweep.around(model, rounding)) {
      if (other.row < first[model.row] &&
          std::ranges::equal(
              model.invariants.exact, other.invariants.exact,
              [](float a, float b) { return std::abs(a - b) <= rounding; }) &&
          shellsApart(model.invariants, other.invariants) <= samplingNoise) {
        first[model.row] = other.row;
      }
    }
  }
  for (std::size_t& row : first) row = first[row];
  return first;
}

}  // namespace likeness
