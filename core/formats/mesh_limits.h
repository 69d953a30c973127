#pragma once

#include <cstdint>

/// What a mesh file may ask for. docs/formats.md states each.
namespace likeness::limits {

inline constexpr std::uint64_t gibibyte = 1ULL << 30U;

/// Of one file, and of what a compressed one unpacks to.
inline constexpr std::uint64_t fileBytes = 16 * gibibyte;
/// How many times its own size a compressed file may unpack to, once that is more than `smallUnpackedBytes`.
inline constexpr std::uint64_t compressionRatio = 200;
inline constexpr std::uint64_t smallUnpackedBytes = gibibyte / 16;

/// With every instance counted.
inline constexpr std::uint64_t triangles = 200'000'000;
inline constexpr std::uint64_t vertices = 3 * triangles;
inline constexpr std::uint64_t faceCorners = 100'000;

/// Of the bounding box's longest side, in the file's unit. Beyond them, areas leave single precision's range.
inline constexpr double smallestExtent = 1e-15;
inline constexpr double largestExtent = 1e15;

/// Of groups within groups.
inline constexpr int nesting = 256;
/// Nodes of a scene, with every use of a shared one counted.
inline constexpr std::uint64_t instances = 1'000'000;

}  // namespace likeness::limits
