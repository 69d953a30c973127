#pragma once

#include <memory>
#include <set>

#include "core/formats/file_bytes.h"
#include "core/formats/mesh/parsers.h"

namespace likeness::reader {

using Transform = Eigen::Affine3d;
/// A mesh that a scene may place many times. Its `triangleMaterials` index the scene's materials.
using Part = std::shared_ptr<const RawMesh>;

/// Gathers what a format's reader finds, and holds it to the limits before any instance is copied out.
class Scene {
public:
  explicit Scene(const ParseRequest& request);

  [[nodiscard]] const ParseRequest& request() const { return request_; }
  /// In lower case.
  [[nodiscard]] std::string extension() const;
  [[nodiscard]] bool wantsAppearance() const { return request_.options.appearance; }

  void setUnit(double metres);
  void setUp(UpAxis up) { file_.up = up; }
  void warn(const Text& warning);
  /// Says that something which may have had a surface is not in the mesh.
  void leaveOut(std::string_view kind) { leftOut_.emplace(kind); }

  void noteScript() { scripted_ = true; }

  /// Called for each use of each node, to stop cycles and runaway instancing.
  void visit(int depth);
  void place(Part part, const Transform& transform);

  /// Material 0 is plain, and is there from the start.
  std::uint32_t addMaterial(Material material);
  /// An empty path, and a warning, if the image is missing.
  std::filesystem::path texture(const std::filesystem::path& referrer, std::string_view name);

  /// A file that holds some of the geometry. Throws an Error if it is missing or remote.
  static std::filesystem::path findPart(const std::filesystem::path& referrer, std::string_view name);
  FileBytes readPart(const std::filesystem::path& path);

  RawMesh flatten() &&;

private:
  void append(RawMesh& whole, const RawMesh& part, const Transform& transform) const;

  const ParseRequest& request_;
  MeshFile file_;
  std::set<std::string> leftOut_;
  std::set<std::filesystem::path> parts_;
  std::vector<std::pair<Part, Transform>> placed_;
  bool scripted_ = false;
  std::uint64_t visits_ = 0;
  std::uint64_t vertices_ = 0;
  std::uint64_t triangles_ = 0;
};

/// Throw an Error past the limits.
void checkNesting(std::size_t depth);
void checkInstances(std::uint64_t count);

/// For a file that breaks its format's rules. `detail` may come from a library, in English.
Error damaged(std::string_view detail);
inline Error damaged(const Text& detail) {
  return damaged(detail.str());
}

}  // namespace likeness::reader
