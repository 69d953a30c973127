#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/descriptors/feature_source.h"
#include "core/descriptors/shape/channel.h"

// The feature of the default method: each channel in each frame, at a byte an entry.
namespace likeness {

inline constexpr int shapeFrameCount = 2;
inline constexpr std::array shapeChannels{&viewGradients, &normalGrid, &axialProfiles};

/// The rotations into the frames. A frame is only ever compared with the same frame of another mesh.
std::array<Eigen::Matrix3f, shapeFrameCount> shapeFrameAxes(Analysis& analysis);

Extractor shapeExtractor();
Blob shapeFeatureOf(const Mesh& mesh);

/// One channel in one frame. Its scale is arbitrary.
std::span<const std::uint8_t> shapePart(const Blob& feature, int frame, int channel);
std::vector<std::span<const std::uint8_t>> shapeParts(std::span<const Blob> features, int frame, int channel);

}  // namespace likeness
