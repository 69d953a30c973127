#pragma once

#include <map>
#include <string>

#include "core/formats/mesh_file.h"

namespace likeness {

/// The materials of an OBJ file, which may use one before it names the MTL file that defines it.
class ObjMaterials {
public:
  /// Takes the rest of an `mtllib` line.
  void addLibraries(std::string_view names) { libraries_.emplace_back(names); }

  /// The index that the named material will have. Faces before any `usemtl` have 0.
  std::uint32_t indexOf(std::string_view name);

  /// Reads the MTL files into the mesh's appearance. One that is missing or damaged only earns a warning.
  void load(const std::filesystem::path& objPath, MeshFile& file) const;

private:
  void readLibrary(const std::filesystem::path& path, MeshFile& file) const;

  std::vector<std::string> libraries_;
  std::map<std::string, std::uint32_t, std::less<>> indices_;
};

}  // namespace likeness
