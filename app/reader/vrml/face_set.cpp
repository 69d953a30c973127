#include "app/reader/vrml/face_set.h"

#include <unordered_map>

#include "core/formats/mesh/parsers.h"

namespace likeness::reader {
namespace {

/// The value that entry `at` of `indices` picks, or, if there are no indices, value `direct`.
template <class Value>
const Value* pick(std::span<const Value> values, std::span<const std::int32_t> indices, std::size_t at,
                  std::size_t direct) {
  const std::size_t index = indices.empty() ? direct : at < indices.size() ? indices[at] : values.size();
  return index < values.size() ? &values[index] : nullptr;
}

class FaceSetConverter {
public:
  explicit FaceSetConverter(const FaceSet& faces)
      : faces_(faces), sparse_(faces.pointIndices.size() < faces.points.size()) {}

  RawMesh convert() && {
    if (!sparse_) std::ranges::for_each(faces_.points, [this](const SbVec3f& point) { addPoint(point); });
    for (std::size_t i = 0; i < faces_.pointIndices.size(); ++i) {
      faces_.pointIndices[i] == -1 ? endFace() : addCorner(i);
    }
    endFace();
    return std::move(raw_);
  }

private:
  void addPoint(const SbVec3f& point) { raw_.positions.emplace_back(point[0], point[1], point[2]); }

  void addCorner(std::size_t at) {
    const std::int32_t index = faces_.pointIndices[at];
    if (index < 0 || index >= std::ssize(faces_.points))
      throw indexOutOfRange(index, faces_.points.size(), 0);
    std::uint32_t vertex = index;
    if (sparse_) {
      const auto [entry, isNew] = renumbered_.try_emplace(index, raw_.positions.size());
      if (isNew) addPoint(faces_.points[index]);
      vertex = entry->second;
    }
    corners_.push_back(vertex);
    if (const SbVec2f* pair = pick(faces_.texturePoints, faces_.textureIndices, at, index))
      pairs_.emplace_back(pair->getValue());
    if (const SbColor* colour = pick(faces_.colours, faces_.colourIndices, at, index);
        colour != nullptr && faces_.colourPerVertex) {
      raw_.setVertexColour(vertex, toColour(*colour));
    }
  }

  void endFace() {
    if (corners_.empty()) return;
    // Some exporters close a face by repeating its first corner.
    if (corners_.size() > 3 && corners_.front() == corners_.back()) {
      corners_.pop_back();
      if (!pairs_.empty()) pairs_.pop_back();
    }
    if (faces_.clockwise) {
      std::ranges::reverse(corners_);
      std::ranges::reverse(pairs_);
    }
    raw_.addFace(corners_, pairs_);
    if (const SbColor* colour = pick(faces_.colours, faces_.colourIndices, face_, face_);
        colour != nullptr && !faces_.colourPerVertex) {
      raw_.setFaceColour(toColour(*colour));
    }
    ++face_;
    corners_.clear();
    pairs_.clear();
  }

  const FaceSet& faces_;
  /// Many small face sets may share one long list of points, which must not be copied for each.
  bool sparse_;
  std::unordered_map<std::int32_t, std::uint32_t> renumbered_;
  RawMesh raw_;
  std::vector<std::uint32_t> corners_;
  std::vector<Eigen::Vector2f> pairs_;
  std::size_t face_ = 0;
};

}  // namespace

RawMesh toRawMesh(const FaceSet& faces) {
  return FaceSetConverter(faces).convert();
}

}  // namespace likeness::reader
