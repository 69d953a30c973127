#include "core/descriptors/shape/shape_feature.h"

#include "core/base/error.h"
#include "core/descriptors/shape/shape_frame.h"
#include "core/geometry/pose.h"

namespace likeness {
namespace {

Blob extract(Analysis& analysis) {
  Blob feature;
  for (const Eigen::Matrix3f& axes : shapeFrameAxes(analysis)) {
    const ShapeFrame frame(analysis, axes);
    for (const ShapeChannel* channel : shapeChannels) {
      const Eigen::VectorXf values = channel->describe(frame);
      const float scale = 255 / std::max(values.maxCoeff(), 1e-20F);
      for (const float value : values) feature.push_back(static_cast<std::byte>(std::lrint(value * scale)));
    }
  }
  return feature;
}

}  // namespace

std::array<Eigen::Matrix3f, shapeFrameCount> shapeFrameAxes(Analysis& analysis) {
  const Pose& pose = analysis.get<Pose>();
  return {pose.cpca, pose.npca};
}

Extractor shapeExtractor() {
  return {.key = "shape/3", .extract = extract};
}

Blob shapeFeatureOf(const Mesh& mesh) {
  Analysis analysis(mesh);
  return shapeExtractor().extract(analysis);
}

std::span<const std::uint8_t> shapePart(const Blob& feature, int frame, int channel) {
  std::array<std::size_t, shapeChannels.size() + 1> starts{};
  for (std::size_t i = 0; i < shapeChannels.size(); ++i) starts[i + 1] = starts[i] + shapeChannels[i]->length;
  if (feature.size() != shapeFrameCount * starts.back())
    throw Error(Text::tr("A stored shape feature is damaged."));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(feature.data());
  return {bytes + frame * starts.back() + starts[channel], starts[channel + 1] - starts[channel]};
}

std::vector<std::span<const std::uint8_t>> shapeParts(std::span<const Blob> features, int frame,
                                                      int channel) {
  std::vector<std::span<const std::uint8_t>> parts;
  parts.reserve(features.size());
  for (const Blob& feature : features) parts.push_back(shapePart(feature, frame, channel));
  return parts;
}

}  // namespace likeness
