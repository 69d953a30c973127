#include "core/retrieval/duplicates/comparison.h"

#include <algorithm>
#include <numeric>

#include "core/retrieval/duplicates/registration.h"

namespace likeness {

Comparison compare(const Mesh& query, const Mesh& match, const CompareOptions& options,
                   const Progress& progress) {
  Stage stage(progress, Text::tr("Comparing"), 5);
  const RegistrationSurface fixed{Analysis(query)};
  const RegistrationSurface moving{Analysis(match)};
  const Eigen::Matrix3f coarse = align(query, match, options.mirroring).transform.linear();
  stage.advance();
  const SurfaceIndex queryIndex(query);
  stage.advance();
  const SurfaceIndex matchIndex(match);
  stage.advance();

  Comparison result;
  result.size = fixed.size;
  result.alignment = *registerSurfaces(fixed, queryIndex, moving,
                                       {.mirroring = options.mirroring,
                                        .scale = options.scale.value_or(fixed.size / moving.size),
                                        .favourite = coarse / coarse.col(0).stableNorm()});

  const auto measure = [&](const RegistrationSurface& from, const SurfaceIndex& to,
                           const Eigen::Affine3f& transform, float unit) {
    const std::vector<float> sampled = distancesTo(to, from.samples, transform);
    std::vector<float> atVertices = distancesTo(to, from.mesh->vertices, transform);
    for (float& distance : atVertices) distance *= unit;
    result.mean += unit * std::accumulate(sampled.begin(), sampled.end(), 0.0F) / (2 * sampled.size());
    result.maximum =
        std::max({result.maximum, unit * std::ranges::max(sampled), std::ranges::max(atVertices)});
    stage.advance();
    return atVertices;
  };
  const Eigen::Affine3f& forth = result.alignment.transform;
  result.matchDeviations = measure(moving, queryIndex, forth, 1);
  result.queryDeviations = measure(fixed, matchIndex, forth.inverse(), forth.linear().col(0).stableNorm());
  return result;
}

float unitRatio(std::optional<double> queryMetresPerUnit, std::optional<double> matchMetresPerUnit) {
  return queryMetresPerUnit && matchMetresPerUnit
             ? static_cast<float>(*matchMetresPerUnit / *queryMetresPerUnit)
             : 1;
}

Eigen::Affine3d betweenFiles(const Mesh& query, const Mesh& match, const Alignment& alignment) {
  return Eigen::Translation3d(query.origin) * alignment.transform.cast<double>() *
         Eigen::Translation3d(-match.origin);
}

}  // namespace likeness
