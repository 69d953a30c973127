#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/geometry/mesh.h"
#include "core/geometry/up_axis.h"

namespace likeness {

struct MeshFile {
  /// In the file's own unit, with its transforms and instances applied.
  Mesh mesh;
  /// Empty unless the file or its format declares a unit.
  std::optional<double> metresPerUnit;
  /// Empty unless the file or its format declares one. Exporters often declare the wrong one.
  std::optional<UpAxis> up;
  /// What was mended or left out, as sentences for the user.
  std::vector<std::string> warnings;
  /// The other files that held some of the geometry, such as a VRML Inline or a glTF buffer. Absolute and
  /// sorted. Materials and textures are not among them.
  std::vector<std::filesystem::path> parts;
};

struct ReadOptions {
  /// Fills `Mesh::appearance`.
  bool appearance = false;
};

/// Reads the format that the extension names. Safe from any thread. Throws an Error that gives the cause but
/// not the file's name, and Cancelled.
MeshFile readMesh(const std::filesystem::path& path, const ReadOptions& options = {},
                  const Progress& progress = {});

/// The same for a caller that holds the file's bytes already (see FileBytes).
MeshFile parseMesh(std::string_view bytes, const std::filesystem::path& path, const ReadOptions& options = {},
                   const Progress& progress = {});

/// In lower case, with the dot.
std::span<const std::string_view> meshExtensions();

/// Judges by the extension alone, in any case.
bool isMeshFile(const std::filesystem::path& path);

/// Roughly the most bytes that reading a file of this kind and size holds at once.
std::uint64_t estimateReadMemory(const std::filesystem::path& path, std::uint64_t fileSize);

}  // namespace likeness
