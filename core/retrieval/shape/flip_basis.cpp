#include "core/retrieval/shape/flip_basis.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace likeness {
namespace {

bool negates(int flips, int band) {
  return std::popcount(static_cast<unsigned>(flips & band)) % 2 == 1;
}

}  // namespace

FlipBasis::FlipBasis(const ShapeChannel& channel) : length_(channel.length) {
  findOrbits(channel);
  numberCoefficients();
  for (int order = 0; order < axisOrderCount; ++order) moves_[order] = movesUnder(channel, order);
}

void FlipBasis::findOrbits(const ShapeChannel& channel) {
  std::array<std::vector<int>, 3> mirrored;
  for (int axis = 0; axis < 3; ++axis) mirrored[axis] = channel.destinations(cubeSymmetry(1 << axis));
  for (int entry = 0; entry < length_; ++entry) {
    Orbit orbit{.entries = {entry}};
    for (int axis = 0; axis < 3; ++axis) {
      const int bit = 1 << axis;
      for (int flips = 0; flips < bit; ++flips)
        orbit.entries[flips + bit] = mirrored[axis][orbit.entries[flips]];
    }
    if (std::ranges::min(orbit.entries) != entry) continue;
    orbit.scale = 1 / std::sqrt(static_cast<float>(axisFlipCount * std::ranges::count(orbit.entries, entry)));
    orbits_.push_back(orbit);
  }
}

void FlipBasis::numberCoefficients() {
  int next = 0;
  for (int band = 0; band < axisFlipCount; ++band) {
    const int start = next;
    for (Orbit& orbit : orbits_) {
      bool cancels = false;
      for (int flips = 1; flips < axisFlipCount; ++flips) {
        cancels = cancels || (orbit.entries[flips] == orbit.entries[0] && negates(flips, band));
      }
      orbit.coefficients[band] = cancels ? -1 : next++;
    }
    bands_[band] = {start, next - start};
  }
}

std::vector<FlipBasis::Move> FlipBasis::movesUnder(const ShapeChannel& channel, int order) const {
  std::vector<std::pair<const Orbit*, int>> places(length_);
  for (const Orbit& orbit : orbits_) {
    for (int flips = 0; flips < axisFlipCount; ++flips) places[orbit.entries[flips]] = {&orbit, flips};
  }
  const Eigen::Matrix3i symmetry = cubeSymmetry(order * axisFlipCount);
  const std::vector<int> destinations = channel.destinations(symmetry);
  std::vector<Move> moves(length_);
  for (int band = 0; band < axisFlipCount; ++band) {
    // A band's bits stand for axes, and are reordered with them.
    const int newBand =
        (symmetry * Eigen::Vector3i(band & 1, band >> 1 & 1, band >> 2)).dot(Eigen::Vector3i(1, 2, 4));
    for (const Orbit& orbit : orbits_) {
      if (orbit.coefficients[band] < 0) continue;
      const auto [newOrbit, flips] = places[destinations[orbit.entries[0]]];
      moves[orbit.coefficients[band]] = {newOrbit->coefficients[newBand],
                                         negates(flips, newBand) ? -1.0F : 1.0F};
    }
  }
  return moves;
}

Panel FlipBasis::transform(std::span<const std::span<const std::uint8_t>> vectors) const {
  using Bytes = Eigen::Matrix<std::uint8_t, Eigen::Dynamic, panelWidth, Eigen::RowMajor>;
  Bytes bytes = Bytes::Zero(length_, panelWidth);
  Lanes scales = Lanes::Zero();
  for (std::size_t lane = 0; lane < vectors.size(); ++lane) {
    std::uint8_t* target = &bytes(0, lane);
    int squares = 1;
#pragma GCC unroll 8
    for (const std::uint8_t value : vectors[lane]) {
      *target = value;
      target += panelWidth;
      squares += value * value;
    }
    scales[lane] = 1 / std::sqrt(static_cast<float>(squares));
  }

  Panel panel(length_, panelWidth);
  std::array<Lanes, axisFlipCount> values;
  for (const Orbit& orbit : orbits_) {
    for (int flips = 0; flips < axisFlipCount; ++flips) {
      // A copy cannot overlap the floats, which lets the compiler convert it as a vector.
      std::array<std::uint8_t, panelWidth> row{};
      std::copy_n(&bytes(orbit.entries[flips], 0), panelWidth, row.begin());
      for (int lane = 0; lane < panelWidth; ++lane) values[flips].data()[lane] = row[lane];
    }
    hadamard(values);
    for (int band = 0; band < axisFlipCount; ++band) {
      if (orbit.coefficients[band] >= 0)
        panel.row(orbit.coefficients[band]) = values[band] * orbit.scale * scales;
    }
  }
  return panel;
}

}  // namespace likeness
