#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/cube_symmetry.h"
#include "core/retrieval/shape/panel.h"

namespace likeness {

/// The Walsh-Hadamard transform of eight values.
inline void hadamard(std::array<Lanes, axisFlipCount>& values) {
#pragma GCC unroll 3
  for (int bit = 1; bit < axisFlipCount; bit *= 2) {
#pragma GCC unroll 8
    for (int i = 0; i < axisFlipCount; ++i) {
      if ((i & bit) != 0) continue;
      const Lanes difference = values[i] - values[i + bit];
      values[i] += values[i + bit];
      values[i + bit] = difference;
    }
  }
}

/// An orthonormal basis for a channel in which flipping an axis only changes signs.
///
/// The eight flips shuffle each entry within an orbit, and the basis is each orbit's Walsh-Hadamard
/// transform. Its vectors fall into eight bands: flipping axis k negates the bands whose number has bit k
/// set. One dot product, kept band by band, therefore serves all eight flips, and the cube's 48 symmetries
/// cost only as much as its six orders of the axes.
class FlipBasis {
public:
  struct Band {
    int start = 0;
    int length = 0;
  };
  /// Where a coefficient goes when the axes are reordered.
  struct Move {
    int to = 0;
    float sign = 1;
  };

  explicit FlipBasis(const ShapeChannel& channel);

  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] const std::array<Band, axisFlipCount>& bands() const { return bands_; }
  [[nodiscard]] std::span<const Move> moves(int order) const { return moves_[order]; }

  /// The coefficients of up to `panelWidth` vectors, each scaled to unit length.
  [[nodiscard]] Panel transform(std::span<const std::span<const std::uint8_t>> vectors) const;

private:
  struct Orbit {
    /// By the flips that lead there from the first. An entry on a mirror plane comes several times.
    std::array<int, axisFlipCount> entries{};
    /// By band; -1 where repeated entries cancel.
    std::array<int, axisFlipCount> coefficients{};
    float scale = 0;
  };

  void findOrbits(const ShapeChannel& channel);
  void numberCoefficients();
  [[nodiscard]] std::vector<Move> movesUnder(const ShapeChannel& channel, int order) const;

  int length_;
  std::vector<Orbit> orbits_;
  std::array<Band, axisFlipCount> bands_;
  std::array<std::vector<Move>, axisOrderCount> moves_;
};

}  // namespace likeness
