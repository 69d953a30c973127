#include "core/retrieval/shape/signatures.h"

#include <Eigen/Eigenvalues>

#include "core/descriptors/shape/shape_feature.h"
#include "core/retrieval/shape/flip_basis.h"

namespace likeness {
namespace {

// Numbers the sets of coefficients that reordering the axes exchanges.
std::vector<int> setsOf(const FlipBasis& basis) {
  std::vector<int> sets(basis.length(), -1);
  int count = 0;
  for (int i = 0; i < basis.length(); ++i) {
    if (sets[i] >= 0) continue;
    for (int order = 0; order < axisOrderCount; ++order) sets[basis.moves(order)[i].to] = count;
    ++count;
  }
  return sets;
}

// A row for each feature.
Matrix invariantLengths(std::span<const Blob> features) {
  Matrix result(features.size(), 0);
  for (std::size_t channel = 0; channel < shapeChannels.size(); ++channel) {
    const FlipBasis basis(*shapeChannels[channel]);
    const std::vector<int> sets = setsOf(basis);
    const int setCount = std::ranges::max(sets) + 1;
    result.conservativeResize(Eigen::NoChange, result.cols() + setCount);
    for (std::size_t first = 0; first < features.size(); first += panelWidth) {
      const auto batch = features.subspan(first, std::min<std::size_t>(panelWidth, features.size() - first));
      Panel lengths = Panel::Zero(setCount, panelWidth);
      for (int frame = 0; frame < shapeFrameCount; ++frame) {
        const Panel coefficients = basis.transform(shapeParts(batch, frame, channel));
        Panel squares = Panel::Zero(setCount, panelWidth);
        for (int i = 0; i < basis.length(); ++i) squares.row(sets[i]) += coefficients.row(i).cwiseAbs2();
        lengths += (shapeChannels[channel]->weight * squares).cwiseSqrt();
      }
      result.rightCols(setCount).middleRows(first, batch.size()) = lengths.leftCols(batch.size()).transpose();
    }
  }
  return result;
}

}  // namespace

Signatures::Signatures(std::span<const Blob> features) {
  Matrix lengths = invariantLengths(features);
  mean_ = lengths.colwise().mean();
  lengths.rowwise() -= mean_;
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(lengths.transpose() * lengths / features.size());
  // Dividing by the root of each deviation finds more true neighbours than dividing by all of it, or none.
  const Eigen::VectorXf weights = solver.eigenvalues().tail(length).array().max(1e-6F).rsqrt().sqrt();
  components_ = solver.eigenvectors().rightCols(length) * weights.asDiagonal();
}

Blob Signatures::saved() const {
  return joinSections({sectionOf(std::span(mean_.data(), mean_.size())),
                       sectionOf(std::span(components_.data(), components_.size()))});
}

Signatures Signatures::restored(Section saved) {
  const std::vector<Section> sections = splitSections(saved);
  const std::vector<float> mean = fromBlob<float>(sections.at(0));
  Signatures signatures;
  signatures.mean_ = Eigen::RowVectorXf::Map(mean.data(), std::ssize(mean));
  signatures.components_ = Matrix::Map(fromBlob<float>(sections.at(1)).data(), std::ssize(mean), length);
  return signatures;
}

Matrix Signatures::of(std::span<const Blob> features) const {
  Matrix signatures = (invariantLengths(features).rowwise() - mean_) * components_;
  for (auto signature : signatures.rowwise()) signature.normalize();
  return signatures;
}

}  // namespace likeness
