// No one tolerance will do: vases from one mould differ by less than decimation moves a surface. So a pair
// must either agree almost exactly, or differ no more than decimating the finer one would explain.

#include "core/retrieval/duplicates/copy_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/geometry/decimation.h"
#include "core/retrieval/duplicates/comparison.h"
#include "core/retrieval/duplicates/registration.h"

namespace likeness {
namespace {

// As shares of the size.
constexpr float vertexTolerance = 0.001F;
constexpr float meanTolerance = 0.01F;
/// The farthest that a decimator which makes new vertices puts them from the surface.
constexpr float newVertexTolerance = 0.01F;
constexpr float missingPart = 0.04F;

struct Indexed : RegistrationSurface {
  explicit Indexed(RegistrationSurface surface) : RegistrationSurface(std::move(surface)), index(*mesh) {}
  explicit Indexed(const Mesh& source) : Indexed(RegistrationSurface(Analysis(source))) {}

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

/// What decimating the original to so many triangles does to it. Other decimators do better or worse.
Gap gapOfDecimation(const Indexed& original, std::size_t triangles) {
  const Mesh coarse = decimated(*original.mesh, triangles);
  return gapBetween(original, Indexed(coarse), Eigen::Affine3f::Identity());
}

bool decimationExplains(const Gap& gap, const Gap& expected) {
  return gap.mean <= std::min(2 * expected.mean + vertexTolerance / 4, meanTolerance / 2) &&
         gap.most <= 2 * expected.most + vertexTolerance;
}

/// The rougher the fit, the less a small change of pose or size means.
float slackOf(float deviation) {
  return 0.001F + 8 * deviation;
}

CopyDifference differenceOf(const Indexed& original, const Indexed& copy, const Alignment& alignment,
                            float deviation) {
  const Eigen::Affine3d toOriginal = betweenFiles(*original.mesh, *copy.mesh, alignment);
  const double shrink = toOriginal.linear().col(0).norm();
  const Eigen::Matrix3d turn = toOriginal.linear() / shrink;
  const double slack = slackOf(deviation);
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

/// Whether aligned surfaces are one object. Only a `coarser` copy can have been decimated.
std::optional<CopyDifference> judge(const Indexed& fixed, const Indexed& moving, const Alignment& alignment,
                                    bool coarser) {
  const float offSurface = gapTo(fixed, moving.vertices, alignment.transform).most;
  if (offSurface > (coarser ? newVertexTolerance : vertexTolerance)) return std::nullopt;
  const bool keptVertices = offSurface <= vertexTolerance;
  Gap gap = gapBetween(fixed, moving, alignment.transform);
  if (!keptVertices) {
    // New vertices may stand proud so that the faces fit, and laying them on the surface undoes that.
    Eigen::Affine3f byFaces = alignment.transform;
    byFaces.linear() *= fixed.size / moving.size / byFaces.linear().col(0).stableNorm();
    byFaces.translation() = fixed.centroid - byFaces.linear() * moving.centroid;
    gap = std::ranges::min(gap, gapBetween(fixed, moving, byFaces), {}, &Gap::mean);
  }
  if (gap.mean > meanTolerance) return std::nullopt;

  // Vertices are compared, since a bent quadrilateral may be cut along either diagonal.
  const bool same =
      keptVertices && gapTo(moving, fixed.vertices, alignment.transform.inverse()).most <= vertexTolerance;
  if (!same) {
    if (!coarser) return std::nullopt;
    // Vertices on the original's surface have proved their source, and only a missing part is left to catch.
    const bool explained =
        keptVertices ? gap.most <= missingPart
                     : decimationExplains(gap, gapOfDecimation(fixed, moving.mesh->triangles.size()));
    if (!explained) return std::nullopt;
  }
  CopyDifference difference = differenceOf(fixed, moving, alignment, gap.mean);
  difference.decimated = !same;
  return difference;
}

}  // namespace

struct CopyChecker::Original {
  Indexed surface;
};

CopyChecker::CopyChecker(const Mesh& original)
    : original_(std::make_shared<const Original>(Original{Indexed(original)})) {}

std::optional<CopyDifference> CopyChecker::check(const Mesh& copy) const {
  const Indexed& fixed = original_->surface;
  const Mesh& original = *fixed.mesh;
  if (original.origin == copy.origin && original.triangles == copy.triangles &&
      original.vertices == copy.vertices) {
    return CopyDifference{};
  }

  const bool coarser = 10 * copy.triangles.size() < 9 * original.triangles.size();
  // How far, on average, a decimator may have left the vertices from the surface.
  const float hopeless = vertexTolerance + (coarser ? std::min(2.0F / copy.triangles.size(), 0.004F) : 0);
  const RegistrationSurface moving{Analysis(copy)};
  const auto attempt = [&](bool byVertices) -> std::optional<CopyDifference> {
    // Few look-alikes have a copy's very proportions and as many triangles, so those get every chance.
    const std::optional<Alignment> found =
        registerSurfaces(fixed, fixed.index, moving,
                         {.mirroring = Mirroring::Allowed,
                          .scale = fixed.size / moving.size,
                          .asCopy = byVertices,
                          .hopelessStart = coarser ? 3 * hopeless + 0.003F : 1,
                          .hopeless = hopeless});
    return found ? judge(fixed, Indexed(moving), *found, coarser) : std::nullopt;
  };
  // The few corners of a boxy shape can rest on the original in a pose in which its faces do not.
  const bool mayBeBoxy = !coarser || copy.triangles.size() < 500;
  const std::optional<CopyDifference> difference = attempt(true);
  return difference || !mayBeBoxy ? difference : attempt(false);
}

CopyDifference inRealUnits(CopyDifference difference, float ratio) {
  difference.scale *= ratio;
  difference.rescaled = std::abs(difference.scale - 1) > slackOf(difference.deviation);
  return difference;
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
  say(difference.decimated,
      Text::tr("decimated to %1%").arg(fmt::format("{:.2g}", 100 * difference.triangleShare)));
  say(words.empty(), difference.deviation < 1e-6F && difference.triangleShare == 1 ? Text::tr("identical")
                                                                                   : Text::tr("re-exported"));
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace likeness
