#pragma once

#include "core/descriptors/shape/shape_feature.h"
#include "core/retrieval/shape/whitening.h"

namespace likeness {

/// Compares shape features: every channel, in every frame, under every symmetry of the cube.
/// Distances run from 0 to about the root of 2, which is that between unrelated shapes.
class ShapeMatcher {
public:
  /// A part is one channel in one frame.
  static constexpr int partCount = shapeFrameCount * shapeChannels.size();
  /// For each part and shape, the inverse of the whitened length.
  using Scales = Eigen::Array<float, partCount, panelWidth, Eigen::RowMajor>;

  using ShapeScales = std::array<float, partCount>;

  /// Up to `panelWidth` shapes, ready to be compared with.
  struct Block {
    std::size_t count = 0;
    std::array<Panel, partCount> centred;
  };
  /// The same shapes as queries. Each part has a row for each shape and order of the axes.
  struct Probes {
    std::array<Matrix, partCount> duals;
    Scales scales;

    [[nodiscard]] Eigen::Index count() const { return duals[0].rows() / axisOrderCount; }
  };
  static Eigen::Index countOf(std::span<const Probes> probes);

  /// Adapts the comparison to a collection: see Whitening.
  static Blob fit(const Features& features, const Progress& progress);

  /// With nothing fitted, it compares features as they are.
  explicit ShapeMatcher(Blob fitted = {});
  [[nodiscard]] const Blob& fitted() const { return fitted_; }

  [[nodiscard]] Block block(std::span<const Blob> features) const;
  [[nodiscard]] Scales scales(const Block& block) const;
  [[nodiscard]] Probes probes(const Block& block) const;

  /// The same for any number of shapes.
  [[nodiscard]] std::vector<ShapeScales> scales(std::span<const Blob> features,
                                                const Progress& progress) const;
  [[nodiscard]] std::vector<Probes> probes(std::span<const Blob> features) const;

  /// A row for each probe, with each channel in the pose that suits it best.
  [[nodiscard]] static Panel distances(const Probes& probes, const Block& block, const Scales& scales);

  /// From the first probe to the first shape: a row for each frame and a column for each symmetry.
  [[nodiscard]] static Matrix distancesByPose(const Probes& probes, const Block& block, const Scales& scales);

private:
  [[nodiscard]] Whitening whiteningOf(int part) const;

  Blob fitted_;
};

}  // namespace likeness
