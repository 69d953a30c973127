#include "core/retrieval/shape/whitening.h"

#include <tbb/parallel_for.h>

#include <Eigen/Cholesky>

namespace likeness {
namespace {

using Band = FlipBasis::Band;
using Bands = std::array<Matrix, axisFlipCount>;

// Directions with less variance than this are left alone: they hold mostly noise.
constexpr float leastVariance = 1e-4F;
// A small collection says little about its variances. With this many samples they count for half.
constexpr float halfTrustedCount = 500;
constexpr float halfTrustedMeanCount = 10;

// The sum of the outer products of a band's columns.
Matrix scatterOf(const Band& band, std::span<const Panel> samples) {
  const Eigen::Index padded = (band.length + panelWidth - 1) / panelWidth * panelWidth;
  Matrix columns(band.length, samples.size() * panelWidth);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    columns.middleCols<panelWidth>(i * panelWidth) = samples[i].middleRows(band.start, band.length);
  }
  Matrix scatter(band.length, padded);
  for (Eigen::Index first = 0; first < band.length; first += panelWidth) {
    const Eigen::Index below = band.length - first;
    const Eigen::Index width = std::min<Eigen::Index>(panelWidth, below);
    Panel strip = Panel::Zero(columns.cols(), panelWidth);
    strip.leftCols(width) = columns.middleRows(first, width).transpose();
    multiply(columns.bottomRows(below), strip, scatter.bottomRows(below).middleCols<panelWidth>(first));
  }
  return scatter.leftCols(band.length).selfadjointView<Eigen::Lower>();
}

// Adds a band's matrix, as it is once the axes are reordered, to the band that it then belongs to.
void addReordered(const FlipBasis& basis, int order, int band, const Matrix& matrix, Bands& sums) {
  const auto moves = basis.moves(order).subspan(basis.bands()[band].start, matrix.rows());
  if (moves.empty()) return;
  int target = axisFlipCount - 1;
  while (basis.bands()[target].start > moves[0].to) --target;
  const int start = basis.bands()[target].start;
  for (Eigen::Index i = 0; i < matrix.rows(); ++i) {
    float* row = &sums[target](moves[i].to - start, 0);
    for (Eigen::Index j = 0; j < matrix.cols(); ++j)
      row[moves[j].to - start] += moves[i].sign * moves[j].sign * matrix(i, j);
  }
}

Eigen::VectorXf meanOf(const FlipBasis& basis, std::span<const Panel> samples, std::size_t count) {
  const int length = basis.bands()[0].length;
  Eigen::VectorXf sum = Eigen::VectorXf::Zero(length);
  for (const Panel& panel : samples) sum += panel.topRows(length).rowwise().sum();
  Eigen::VectorXf mean = Eigen::VectorXf::Zero(length);
  for (int order = 0; order < axisOrderCount; ++order) {
    for (int i = 0; i < length; ++i) mean[basis.moves(order)[i].to] += sum[i] / (count * axisOrderCount);
  }
  return mean;
}

}  // namespace

std::vector<float> Whitening::fit(const FlipBasis& basis, std::span<const Panel> samples, std::size_t count,
                                  const Progress& progress) {
  Bands scatters;
  Bands sums;
  tbb::parallel_for(0, axisFlipCount, [&](int band) {
    progress.check();
    scatters[band] = scatterOf(basis.bands()[band], samples);
    sums[band].setZero(scatters[band].rows(), scatters[band].cols());
  });
  for (int order = 0; order < axisOrderCount; ++order) {
    for (int band = 0; band < axisFlipCount; ++band) addReordered(basis, order, band, scatters[band], sums);
  }
  const Eigen::VectorXf mean = meanOf(basis, samples, count);
  sums[0] -= (count * axisOrderCount * mean).lazyProduct(mean.transpose());

  const float scale = 1 / (axisOrderCount * (count + halfTrustedCount) * leastVariance);
  tbb::parallel_for(0, axisFlipCount, [&](int band) {
    progress.check();
    Matrix inverse = Matrix::Identity(sums[band].rows(), sums[band].cols());
    Eigen::LLT<Matrix>(scale * sums[band] + inverse).solveInPlace(inverse);
    // Rounding leaves it slightly lopsided, which would show in the distance between copies.
    sums[band] = (inverse + inverse.transpose()) / 2;
  });

  std::vector<float> fitted;
  fitted.reserve(fittedLength(basis));
  for (const float value : mean) fitted.push_back(value * count / (count + halfTrustedMeanCount));
  for (const Matrix& inverse : sums)
    fitted.insert(fitted.end(), inverse.data(), inverse.data() + inverse.size());
  return fitted;
}

std::size_t Whitening::fittedLength(const FlipBasis& basis) {
  std::size_t length = basis.bands()[0].length;
  for (const Band& band : basis.bands()) length += band.length * band.length;
  return length;
}

void Whitening::centre(Panel& coefficients) const {
  if (fitted_.empty()) return;
  for (int i = 0; i < basis_->bands()[0].length; ++i) coefficients.row(i).array() -= fitted_[i];
}

Panel Whitening::dual(const Panel& centred) const {
  if (fitted_.empty()) return centred;
  Panel result(centred.rows(), panelWidth);
  const float* inverse = fitted_.data() + basis_->bands()[0].length;
  for (const auto& [start, length] : basis_->bands()) {
    multiply(Eigen::Map<const Matrix>(inverse, length, length), centred.middleRows(start, length),
             result.middleRows(start, length));
    inverse += length * length;
  }
  return result;
}

}  // namespace likeness
