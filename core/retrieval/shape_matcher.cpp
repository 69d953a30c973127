#include "core/retrieval/shape_matcher.h"

namespace likeness {
namespace {

constexpr int channelCount = shapeChannels.size();
constexpr std::array<float, channelCount> weights{1.3F, 0.4F};

const SymmetricMatcher& matcherOf(int channel) {
  static const std::vector<SymmetricMatcher> matchers = [] {
    std::vector<SymmetricMatcher> all;
    all.reserve(channelCount);
    for (const ShapeChannel* each : shapeChannels) all.emplace_back(*each);
    return all;
  }();
  return matchers[channel];
}

template <class Cosines>
Cosines weightedDistance(const Cosines& cosines, int channel) {
  return weights[channel] * (2 - 2 * cosines).max(0).sqrt();
}

}  // namespace

ShapeProbe shapeProbe(const Blob& feature) {
  ShapeProbe probe;
  for (int frame = 0; frame < shapeFrameCount; ++frame) {
    for (int channel = 0; channel < channelCount; ++channel) {
      probe[frame][channel] = matcherOf(channel).probe(shapePart(feature, frame, channel));
    }
  }
  return probe;
}

ShapeBlock shapeBlock(std::span<const Blob> features) {
  ShapeBlock block;
  for (int frame = 0; frame < shapeFrameCount; ++frame) {
    for (int channel = 0; channel < channelCount; ++channel) {
      std::vector<SymmetricMatcher::Vector> parts;
      for (const Blob& feature : features) parts.push_back(shapePart(feature, frame, channel));
      block[frame][channel] = matcherOf(channel).block(parts);
    }
  }
  return block;
}

SymmetricMatcher::PerModel shapeDistances(const ShapeProbe& probe, const ShapeBlock& block) {
  SymmetricMatcher::PerModel total = SymmetricMatcher::PerModel::Zero();
  for (int channel = 0; channel < channelCount; ++channel) {
    SymmetricMatcher::PerModel best = SymmetricMatcher::PerModel::Zero();
    for (int frame = 0; frame < shapeFrameCount; ++frame) {
      best = best.max(
          matcherOf(channel).cosines(probe[frame][channel], block[frame][channel]).rowwise().maxCoeff());
    }
    total += weightedDistance(best, channel);
  }
  return total;
}

Eigen::Array<float, shapeFrameCount, cubeSymmetryCount> distancesByPose(const ShapeProbe& probe,
                                                                        const ShapeBlock& block) {
  Eigen::Array<float, shapeFrameCount, cubeSymmetryCount> total = decltype(total)::Zero();
  for (int frame = 0; frame < shapeFrameCount; ++frame) {
    for (int channel = 0; channel < channelCount; ++channel) {
      const auto cosines = matcherOf(channel).cosines(probe[frame][channel], block[frame][channel]);
      total.row(frame) += weightedDistance(cosines.row(0).eval(), channel);
    }
  }
  return total;
}

}  // namespace likeness
