#include "core/retrieval/shape/shape_matcher.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace likeness {
namespace {

constexpr int channelCount = shapeChannels.size();
// The fit gains little from more models than this.
constexpr std::size_t mostFittedModels = 2048;

int channelOf(int part) {
  return part % channelCount;
}

int frameOf(int part) {
  return part / channelCount;
}

const FlipBasis& basisOf(int part) {
  static const std::vector<FlipBasis> bases = [] {
    std::vector<FlipBasis> all;
    all.reserve(channelCount);
    for (const ShapeChannel* channel : shapeChannels) all.emplace_back(*channel);
    return all;
  }();
  return bases[channelOf(part)];
}

Lanes inverseLengths(const Panel& centred, const Panel& dual) {
  // Sums in double keep a model's distance to its copies near zero.
  Eigen::Array<double, 1, panelWidth> squares = Eigen::Array<double, 1, panelWidth>::Constant(1e-12);
  for (Eigen::Index i = 0; i < centred.rows(); ++i)
    squares += (centred.row(i).array() * dual.row(i).array()).cast<double>();
  return squares.rsqrt().cast<float>();
}

// Calls `visit(row, products)` for each row of a part's duals, with its dot products under the eight flips.
template <class Visit>
void correlate(const Matrix& duals, const Panel& centred, const FlipBasis& basis, const Visit& visit) {
  Panel byBand(axisFlipCount * duals.rows(), panelWidth);
  for (int band = 0; band < axisFlipCount; ++band) {
    const auto [start, length] = basis.bands()[band];
    multiply(duals.middleCols(start, length), centred.middleRows(start, length),
             byBand.middleRows(band * duals.rows(), duals.rows()));
  }
  std::array<Lanes, axisFlipCount> products;
  for (Eigen::Index row = 0; row < duals.rows(); ++row) {
    for (int band = 0; band < axisFlipCount; ++band) products[band] = byBand.row(band * duals.rows() + row);
    hadamard(products);
    visit(row, products);
  }
}

Lanes weightedDistances(const Lanes& cosines, int channel) {
  return shapeChannels[channel]->weight * (2 - 2 * cosines).max(0).sqrt();
}

}  // namespace

Blob ShapeMatcher::fit(const Features& features, const Progress& progress) {
  // Copies count once, and the files' names have no say in which models are taken.
  std::vector<const Blob*> distinct;
  distinct.reserve(features.size());
  for (const Blob& feature : features) distinct.push_back(&feature);
  std::ranges::sort(distinct, [](const Blob* a, const Blob* b) { return *a < *b; });
  distinct.erase(std::ranges::unique(distinct, [](const Blob* a, const Blob* b) { return *a == *b; }).begin(),
                 distinct.end());
  const std::size_t count = std::min(distinct.size(), mostFittedModels);
  if (count == 0) return {};
  std::vector<float> fitted;
  for (int channel = 0; channel < channelCount; ++channel) {
    std::vector<std::span<const std::uint8_t>> vectors;
    for (std::size_t i = 0; i < count; ++i) {
      for (int frame = 0; frame < shapeFrameCount; ++frame) {
        vectors.push_back(shapePart(*distinct[i * distinct.size() / count], frame, channel));
      }
    }
    std::vector<Panel> samples(panelsFor(vectors.size()));
    tbb::parallel_for(std::size_t{0}, samples.size(),
                      [&](std::size_t i) { samples[i] = basisOf(channel).transform(panelOf(vectors, i)); });
    std::ranges::copy(Whitening::fit(basisOf(channel), samples, vectors.size(), progress),
                      std::back_inserter(fitted));
  }
  return toBlob(fitted);
}

ShapeMatcher::ShapeMatcher(Blob fitted) : fitted_(std::move(fitted)) {}

Whitening ShapeMatcher::whiteningOf(int part) const {
  if (fitted_.empty()) return {basisOf(part), {}};
  // Megabytes are used in place rather than copied; a Blob's storage is aligned for any type.
  const auto* values = reinterpret_cast<const float*>(fitted_.data());
  for (int channel = 0; channel < channelOf(part); ++channel)
    values += Whitening::fittedLength(basisOf(channel));
  return {basisOf(part), {values, Whitening::fittedLength(basisOf(part))}};
}

ShapeMatcher::Block ShapeMatcher::block(std::span<const Blob> features) const {
  Block block{.count = features.size(), .centred = {}};
  for (int part = 0; part < partCount; ++part) {
    block.centred[part] = basisOf(part).transform(shapeParts(features, frameOf(part), channelOf(part)));
    whiteningOf(part).centre(block.centred[part]);
  }
  return block;
}

ShapeMatcher::Scales ShapeMatcher::scales(const Block& block) const {
  Scales scales;
  for (int part = 0; part < partCount; ++part) {
    scales.row(part) = inverseLengths(block.centred[part], whiteningOf(part).dual(block.centred[part]));
  }
  return scales;
}

ShapeMatcher::Probes ShapeMatcher::probes(const Block& block) const {
  Probes probes;
  for (int part = 0; part < partCount; ++part) {
    const Panel dual = whiteningOf(part).dual(block.centred[part]);
    probes.scales.row(part) = inverseLengths(block.centred[part], dual);
    probes.duals[part].resize(block.count * axisOrderCount, dual.rows());
    for (std::size_t shape = 0; shape < block.count; ++shape) {
      const Eigen::VectorXf scaled = dual.col(shape) * probes.scales(part, shape);
      for (int order = 0; order < axisOrderCount; ++order) {
        const std::span<float> row = rowOf(probes.duals[part], shape * axisOrderCount + order);
        const float* value = scaled.data();
        for (const auto& [to, sign] : basisOf(part).moves(order)) row[to] = sign * *value++;
      }
    }
  }
  return probes;
}

std::vector<ShapeMatcher::ShapeScales> ShapeMatcher::scales(std::span<const Blob> features,
                                                            const Progress& progress) const {
  std::vector<ShapeScales> all(features.size());
  tbb::parallel_for(std::size_t{0}, panelsFor(features.size()), [&](std::size_t index) {
    progress.check();
    const Block shapes = block(panelOf(features, index));
    const Scales some = scales(shapes);
    for (std::size_t lane = 0; lane < shapes.count; ++lane)
      std::copy_n(some.col(lane).begin(), partCount, all[index * panelWidth + lane].begin());
  });
  return all;
}

std::vector<ShapeMatcher::Probes> ShapeMatcher::probes(std::span<const Blob> features) const {
  std::vector<Probes> all(panelsFor(features.size()));
  tbb::parallel_for(std::size_t{0}, all.size(),
                    [&](std::size_t index) { all[index] = probes(block(panelOf(features, index))); });
  return all;
}

Eigen::Index ShapeMatcher::countOf(std::span<const Probes> probes) {
  return probes.empty() ? 0 : (std::ssize(probes) - 1) * panelWidth + probes.back().count();
}

Panel ShapeMatcher::distances(const Probes& probes, const Block& block, const Scales& scales) {
  const Eigen::Index count = probes.count();
  Panel total = Panel::Zero(count, panelWidth);
  for (int channel = 0; channel < channelCount; ++channel) {
    std::vector<Lanes> best(count, Lanes::Constant(-1));
    for (int part = channel; part < partCount; part += channelCount) {
      correlate(probes.duals[part], block.centred[part], basisOf(part),
                [&](Eigen::Index row, const auto& products) {
                  Lanes greatest = products[0];
                  for (const Lanes& product : products) greatest = greatest.max(product);
                  best[row / axisOrderCount] = best[row / axisOrderCount].max(greatest * scales.row(part));
                });
    }
    for (Eigen::Index probe = 0; probe < count; ++probe)
      total.row(probe).array() += weightedDistances(best[probe], channel);
  }
  return total;
}

Matrix ShapeMatcher::distancesByPose(const Probes& probes, const Block& block, const Scales& scales) {
  Matrix total = Matrix::Zero(shapeFrameCount, cubeSymmetryCount);
  for (int part = 0; part < partCount; ++part) {
    correlate(probes.duals[part].topRows(axisOrderCount), block.centred[part], basisOf(part),
              [&](Eigen::Index order, const auto& products) {
                for (int flips = 0; flips < axisFlipCount; ++flips) {
                  total(frameOf(part), order * axisFlipCount + flips) +=
                      weightedDistances(products[flips] * scales.row(part), channelOf(part))[0];
                }
              });
  }
  return total;
}

}  // namespace likeness
