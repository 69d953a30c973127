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

/// What likeness-reader may spend on one file: a fixed amount of processor time and of memory, and more for
/// each byte that the file and its parts hold or unpack to.
inline constexpr std::uint64_t readerSeconds = 10;
inline constexpr std::uint64_t readerSecondsPerMebibyte = 2;
inline constexpr std::uint64_t readerBytes = 2 * gibibyte;
inline constexpr std::uint64_t readerBytesPerByte = 200;

}  // namespace likeness::limits
