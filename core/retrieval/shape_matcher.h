#pragma once

#include "core/descriptors/shape/shape_feature.h"
#include "core/retrieval/symmetric_matcher.h"

// Compares whole shape features: every channel, in every frame, under every symmetry.
namespace likeness {

template <class Part>
using ShapeParts = std::array<std::array<Part, shapeChannels.size()>, shapeFrameCount>;
using ShapeProbe = ShapeParts<SymmetricMatcher::Probe>;
using ShapeBlock = ShapeParts<SymmetricMatcher::Block>;

/// Shapes further apart than this are seldom of one kind.
inline constexpr float alikeShapeDistance = 0.75F;

ShapeProbe shapeProbe(const Blob& feature);

/// Takes up to `SymmetricMatcher::blockSize` features.
ShapeBlock shapeBlock(std::span<const Blob> features);

/// The distance to each model of the block, with each channel in the pose that suits it best.
SymmetricMatcher::PerModel shapeDistances(const ShapeProbe& probe, const ShapeBlock& block);

/// The distance to the block's first model in each pose: a row for each frame, a column for each symmetry.
Eigen::Array<float, shapeFrameCount, cubeSymmetryCount> distancesByPose(const ShapeProbe& probe,
                                                                        const ShapeBlock& block);

}  // namespace likeness
