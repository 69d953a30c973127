#include "core/retrieval/alignment.h"

#include <limits>

#include "core/geometry/pose.h"
#include "core/retrieval/shape/shape_matcher.h"

namespace likeness {

Alignment align(const Mesh& query, const Mesh& match, Mirroring mirroring) {
  Analysis fixed(query);
  Analysis moving(match);
  const Extractor shape = shapeExtractor();
  const Blob target = shape.extract(fixed);
  const Blob source = shape.extract(moving);
  const ShapeMatcher matcher;
  const ShapeMatcher::Block block = matcher.block({&target, 1});
  const Matrix distances = ShapeMatcher::distancesByPose(matcher.probes(matcher.block({&source, 1})), block,
                                                         matcher.scales(block));

  // A symmetric object fits as well mirrored as not, so a mirror image has to be clearly better.
  constexpr float mirrorHandicap = 1.05F;
  Eigen::Matrix3f turn = Eigen::Matrix3f::Identity();
  float least = std::numeric_limits<float>::infinity();
  for (int frame = 0; frame < shapeFrameCount; ++frame) {
    for (int index = 0; index < cubeSymmetryCount; ++index) {
      const Eigen::Matrix3f symmetry = cubeSymmetry(index).cast<float>();
      const bool mirrors = symmetry.determinant() < 0;
      const float distance =
          mirrors ? (distances(frame, index) + 0.01F) * mirrorHandicap : distances(frame, index);
      if (distance >= least || (mirrors && mirroring == Mirroring::Forbidden)) continue;
      least = distance;
      turn = shapeFrameAxes(fixed)[frame].transpose() * symmetry * shapeFrameAxes(moving)[frame];
    }
  }

  const Pose& to = fixed.get<Pose>();
  const Pose& from = moving.get<Pose>();
  Alignment alignment{.mirrored = turn.determinant() < 0};
  alignment.transform.linear() = turn * (to.deviations.stableNorm() / from.deviations.stableNorm());
  alignment.transform.translation() = to.centroid - alignment.transform.linear() * from.centroid;
  return alignment;
}

}  // namespace likeness
