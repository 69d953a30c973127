#include "core/library/details.h"

namespace likeness {
namespace {

constexpr int detailsVersion = 3;

Blob extractDetails(Analysis& analysis) {
  const MeshSummary summary = summariseObject(analysis.mesh());
  Details details{.triangles = summary.triangles,
                  .area = summary.area,
                  .volume = summary.volume,
                  .up = upEvidence(analysis),
                  .closed = summary.closed ? 1U : 0U};
  Eigen::Vector3d::Map(details.extents.data()) = summary.extents;

  if (const Vector3 axis(details.up.roundAxis.data()); !axis.isZero()) {
    const Eigen::Matrix3f rotation = uprightRotation(axis.normalized());
    Eigen::AlignedBox3f box;
    for (const Vector3& vertex : analysis.mesh().vertices) box.extend(rotation * vertex);
    Eigen::Vector3d::Map(details.roundExtents.data()) = box.sizes().cast<double>();
  }
  return toBlob(std::span(&details, 1));
}

}  // namespace

MeshSummary Details::summary() const {
  return {triangles, area, volume, closed != 0, Eigen::Vector3d(extents.data())};
}

Eigen::Vector3d Details::uprightExtents(const Vector3& direction) const {
  if (direction != directionOf(nearestAxis(direction))) return Eigen::Vector3d(roundExtents.data());
  const Eigen::Matrix3d permutation = uprightRotation(direction).array().abs().round().cast<double>();
  return permutation * Eigen::Vector3d(extents.data());
}

Extractor detailsExtractor() {
  return {fmt::format("details/{}.{}", detailsVersion, UpEvidence::version), extractDetails};
}

}  // namespace likeness
