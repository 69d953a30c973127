// No one tolerance will do: vases from one mould differ by less than decimation moves a surface. So a pair
// must either agree almost exactly, or differ no more than decimating the finer one would explain.

#include "core/retrieval/duplicates/copy_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/geometry/decimation.h"
#include "core/retrieval/duplicates/registration.h"

namespace likeness {
namespace {

// As shares of the size.
constexpr float vertexTolerance = 0.001F;
constexpr float meanTolerance = 0.01F;
/// How many times as far as ours another decimator may stray. One that keeps the original's vertices has
/// proved its source by that, and only a missing part is left to catch.
constexpr float strayWithNewVertices = 2;
constexpr float strayWithOldVertices = 5;

struct Indexed : RegistrationSurface {
  explicit Indexed(const Mesh& source) : RegistrationSurface(Analysis(source)), index(source) {}

  SurfaceIndex index;
};

/// Distances from a surface, as shares of its size.
struct Gap {
  float mean = 0;
  /// The 99th percentile.
  float most = 0;
};

Gap gapTo(const Indexed& surface, const std::vector<Vector3>& points, const Eigen::Affine3f& transform) {
  std::vector<float> distances = distancesTo(surface.index, points, transform);
  const auto percentile = distances.begin() + std::ssize(distances) * 99 / 100;
  std::ranges::nth_element(distances, percentile);
  return {std::accumulate(distances.begin(), distances.end(), 0.0F) / distances.size() / surface.size,
          *percentile / surface.size};
}

Gap gapBetween(const Indexed& fixed, const Indexed& moving, const Eigen::Affine3f& transform) {
  const Gap forth = gapTo(fixed, moving.samples, transform);
  const Gap back = gapTo(moving, fixed.samples, transform.inverse());
  return {(forth.mean + back.mean) / 2, std::max(forth.most, back.most)};
}

bool decimationExplains(const Gap& gap, const Indexed& original, std::size_t triangles, float stray) {
  const Mesh coarse = decimated(*original.mesh, triangles);
  const Gap expected = gapBetween(original, Indexed(coarse), Eigen::Affine3f::Identity());
  return gap.mean <= stray * expected.mean + vertexTolerance / 4 &&
         gap.most <= stray * expected.most + vertexTolerance;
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
  Alignment alignment = registerSurfaces(fixed, fixed.index, moving,
                                         {.mirroring = Mirroring::Allowed,
                                          .scale = fixed.size / moving.size,
                                          .fitScale = true,
                                          .hopeless = 1.5F * meanTolerance});
  if (gapTo(fixed, moving.samples, alignment.transform).mean > 1.5F * meanTolerance) return std::nullopt;

  // Vertices are compared, since a bent quadrilateral may be cut along either diagonal.
  const Eigen::Affine3f seated = seatVertices(fixed, fixed.index, moving, alignment.transform);
  const bool oldVertices = gapTo(fixed, moving.vertices, seated).most <= vertexTolerance;
  const bool same = oldVertices && gapTo(moving, fixed.vertices, seated.inverse()).most <= vertexTolerance;
  const bool coarser = 10 * copy.triangles.size() < 9 * original.triangles.size();
  if (!same && !coarser) return std::nullopt;

  const Gap gap = gapBetween(fixed, moving, alignment.transform);
  const float stray = oldVertices ? strayWithOldVertices : strayWithNewVertices;
  if (gap.mean > meanTolerance) return std::nullopt;
  if (!same && !decimationExplains(gap, fixed, copy.triangles.size(), stray)) return std::nullopt;
  if (oldVertices) alignment.transform = seated;
  return differenceOf(fixed, moving, alignment, gap.mean);
}

Text copyTolerance() {
  return Text::tr(
             "Once aligned, copies agree to %1% of their size at 99% of their vertices. A decimated copy may "
             "stray as far as its decimation explains, and by %2% on average at most.")
      .arg(fmt::format("{:g}", 100 * vertexTolerance))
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
