#pragma once

#include <hwy/aligned_allocator.h>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/cube_symmetry.h"

namespace likeness {

/// Compares vectors of one channel under all 48 symmetries of the cube, exactly, for the cost of six.
///
/// The eight axis flips shuffle each entry within an orbit of eight. The Walsh-Hadamard transform of an
/// orbit turns those shuffles into changes of sign, so one dot product, kept in eight parts, serves all
/// eight flips. The arithmetic is in integers, so results are the same on every processor.
class SymmetricMatcher {
public:
  using Vector = std::span<const std::uint8_t>;

  /// Models are compared this many at a time, one in each vector lane.
  static constexpr std::size_t blockSize = 16;
  using PerModel = Eigen::Array<float, blockSize, 1>;
  /// Entry (model, symmetry) is the cosine between that model and the query as the symmetry moves it.
  using Cosines = Eigen::Array<float, blockSize, cubeSymmetryCount>;

  struct Probe {
    std::vector<std::int16_t> spectra;
    float inverseNorm = 0;
  };
  struct Block {
    hwy::AlignedFreeUniquePtr<std::int16_t[]> spectra;
    PerModel inverseNorms = PerModel::Zero();
  };

  explicit SymmetricMatcher(const ShapeChannel& channel);

  [[nodiscard]] Probe probe(Vector query) const;
  /// Takes up to `blockSize` models.
  [[nodiscard]] Block block(std::span<const Vector> models) const;

  [[nodiscard]] Cosines cosines(const Probe& probe, const Block& block) const;

private:
  using Orbit = std::array<int, axisFlipCount>;
  using LaneSource = std::function<std::pair<Vector, const std::vector<Orbit>*>(std::size_t lane)>;

  [[nodiscard]] Block transformed(std::size_t lanes, const LaneSource& sourceOf) const;

  /// For each order of the axes, the entries that land on each orbit. Their number is even.
  std::array<std::vector<Orbit>, axisOrderCount> orbits_;
  /// An entry on a mirror plane fills its orbit several times over: how often, or 0 for padding.
  std::vector<int> repeats_;
};

}  // namespace likeness
