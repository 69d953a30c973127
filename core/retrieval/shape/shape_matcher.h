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

  /// Up to `panelWidth` shapes, ready to be compared with.
  struct Block {
    std::size_t count = 0;
    std::array<Panel, partCount> centred;
  };
  /// The same shapes as queries. Each part has a row for each shape and order of the axes.
  struct Probes {
    std::array<Matrix, partCount> duals;
    Scales scales;
  };

  /// Adapts the comparison to a collection: see Whitening.
  static Blob fit(const Features& features, const Progress& progress);

  /// With nothing fitted, it compares features as they are.
  explicit ShapeMatcher(Blob fitted = {});

  [[nodiscard]] Block block(std::span<const Blob> features) const;
  [[nodiscard]] Scales scales(const Block& block) const;
  [[nodiscard]] Probes probes(const Block& block) const;

  /// A row for each probe, with each channel in the pose that suits it best.
  [[nodiscard]] static Panel distances(const Probes& probes, const Block& block, const Scales& scales);

  /// From the first probe to the first shape: a row for each frame and a column for each symmetry.
  [[nodiscard]] static Matrix distancesByPose(const Probes& probes, const Block& block, const Scales& scales);

private:
  [[nodiscard]] Whitening whiteningOf(int part) const;

  Blob fitted_;
};

}  // namespace likeness
