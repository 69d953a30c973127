// No one tolerance will do: vases from one mould differ by less than decimation moves a surface. So a pair
// must either agree almost exactly, or differ no more than decimating the finer one would explain.

#include "core/retrieval/copy_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/geometry/decimation.h"
#include "core/retrieval/registration.h"

namespace likeness {
namespace {

// As shares of the size.
constexpr float vertexTolerance = 0.001F;
constexpr float meanTolerance = 0.01F;
/// Decimators differ; ours is neither the best nor the worst.
constexpr float decimatorSpread = 2;

/// Of the distances both ways between two surfaces, as shares of the size.
struct Gap {
  float mean = 0;
  /// The greater of the two ways' 99th percentiles.
  float most = 0;

  void add(std::vector<float> distances, float size) {
    mean += std::accumulate(distances.begin(), distances.end(), 0.0F) / (2 * size * distances.size());
    const auto percentile = distances.begin() + std::ssize(distances) * 99 / 100;
    std::ranges::nth_element(distances, percentile);
    most = std::max(most, *percentile / size);
  }
};

struct Indexed : RegistrationSurface {
  explicit Indexed(const Mesh& source) : RegistrationSurface(Analysis(source)), index(source) {
    const std::size_t stride = 1 + source.vertices.size() / samples.size();
    for (std::size_t i = 0; i < source.vertices.size(); i += stride) vertices.push_back(source.vertices[i]);
  }

  SurfaceIndex index;
  /// Some of them, if there are many.
  std::vector<Vector3> vertices;
};

Gap gapBetween(const Indexed& fixed, const Indexed& moving, const Eigen::Affine3f& transform,
               std::vector<Vector3> Indexed::* points) {
  Gap gap;
  gap.add(distancesTo(fixed.index, moving.*points, transform), fixed.size);
  gap.add(distancesTo(moving.index, fixed.*points, transform.inverse()), moving.size);
  return gap;
}

bool decimationExplains(const Gap& gap, const Indexed& original, std::size_t triangles) {
  const Mesh coarse = decimated(*original.mesh, triangles);
  const Gap expected = gapBetween(original, Indexed(coarse), Eigen::Affine3f::Identity(), &Indexed::samples);
  return gap.mean <= decimatorSpread * expected.mean + vertexTolerance / 4 &&
         gap.most <= decimatorSpread * expected.most + vertexTolerance;
}

CopyDifference differenceOf(const Indexed& original, const Indexed& copy, const Alignment& alignment,
                            float deviation) {
  const Eigen::Affine3d toOriginal = Eigen::Translation3d(original.mesh->origin) *
                                     alignment.transform.cast<double>() *
                                     Eigen::Translation3d(-copy.mesh->origin);
  const double shrink = toOriginal.linear().col(0).norm();
  const Eigen::Matrix3d turn = toOriginal.linear() / shrink;
  // The rougher the fit, the less a small change of pose means.
  const double slack = 0.001 + 8 * deviation;
  const Eigen::Vector3d centroid = copy.mesh->origin + copy.centroid.cast<double>();
  // A turn or a rescaling about the file's zero, or about the object's middle, is no move.
  const double shift = std::min(toOriginal.translation().norm(), (toOriginal * centroid - centroid).norm());
  // A mirror alone has the trace 1, and no turn at all has 3; a turn by a small angle takes off its square.
  const double squaredAngle = (alignment.mirrored ? 1 : 3) - turn.trace();
  return {.scale = static_cast<float>(1 / shrink),
          .triangleShare = static_cast<float>(copy.mesh->triangles.size()) / original.mesh->triangles.size(),
          .deviation = deviation,
          .moved = shift > slack * original.size,
          .rotated = squaredAngle > 9 * slack * slack,
          .rescaled = std::abs(shrink - 1) > slack,
          .mirrored = alignment.mirrored};
}

}  // namespace

std::optional<CopyDifference> checkCopy(const Mesh& original, const Mesh& copy) {
  if (original.origin == copy.origin && original.triangles == copy.triangles &&
      original.vertices == copy.vertices) {
    return CopyDifference{};
  }

  const Indexed fixed(original);
  const Indexed moving(copy);
  const Alignment alignment = registerSurfaces(fixed, fixed.index, moving,
                                               {.mirroring = Mirroring::Allowed,
                                                .scale = fixed.size / moving.size,
                                                .fitScale = true,
                                                .hopeless = 1.5F * meanTolerance});
  const Gap gap = gapBetween(fixed, moving, alignment.transform, &Indexed::samples);
  if (gap.mean > meanTolerance) return std::nullopt;

  // Vertices are compared, since a bent quadrilateral may be cut along either diagonal.
  const bool same =
      gapBetween(fixed, moving, alignment.transform, &Indexed::vertices).most <= vertexTolerance;
  const bool coarser = 10 * copy.triangles.size() < 9 * original.triangles.size();
  if (!same && !(coarser && decimationExplains(gap, fixed, copy.triangles.size()))) return std::nullopt;
  return differenceOf(fixed, moving, alignment, gap.mean);
}

Text copyTolerance() {
  return Text::tr(
             "Once aligned, copies agree to %1% of their size at 99% of their vertices. A decimated copy may "
             "stray %2 times as far as decimating the original would, and %3% on average at most.")
      .arg(fmt::format("{:g}", 100 * vertexTolerance))
      .arg(decimatorSpread)
      .arg(fmt::format("{:g}", 100 * meanTolerance));
}

std::string describe(const CopyDifference& difference) {
  std::vector<std::string> words;
  const auto say = [&](bool applies, const Text& text) {
    if (applies) words.push_back(text.str());
  };
  say(difference.moved, Text::tr("moved"));
  say(difference.rotated, Text::tr("rotated"));
  say(difference.rescaled, Text::tr("rescaled by %1").arg(fmt::format("{:.4g}", difference.scale)));
  say(difference.mirrored, Text::tr("mirrored"));
  say(difference.triangleShare < 0.99F,
      Text::tr("decimated to %1%").arg(fmt::format("{:.2g}", 100 * difference.triangleShare)));
  say(words.empty(), difference.deviation < 1e-6F ? Text::tr("identical") : Text::tr("re-exported"));
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace likeness
