#pragma once

#include <cstdint>
#include <string>

#include "core/geometry/mesh.h"

// Synthetic artefacts, for the first run and for tests and benchmarks. None depicts a real object.
namespace likeness {

inline constexpr std::size_t sampleClassCount = 13;
/// The size of the collection that the product offers to try.
inline constexpr std::size_t sampleCollectionSize = 12 * sampleClassCount;

struct SampleOptions {
  std::uint64_t seed = 1;
  /// Roughly how many triangles a mesh has; never fewer than a few hundred.
  std::size_t triangles = 8000;
  /// Turns, moves and rescales each mesh at random. Otherwise it stands on y = 0, in centimetres.
  bool randomPose = false;
};

/// An artefact and its invented catalogue entry, in English.
struct Sample {
  Mesh mesh;
  /// Unique in the collection and fit for a file name, such as "Hydria 12".
  std::string name;
  std::string className;
  std::string culture;
  std::string period;
  std::string material;
  /// In centimetres, whatever the pose.
  float height = 0;
};

/// Artefact number `index` of an endless collection. Its class is number `index % sampleClassCount`.
/// Its shape and entry depend only on the index and the seed.
Sample makeSample(std::size_t index, const SampleOptions& options = {});

}  // namespace likeness
