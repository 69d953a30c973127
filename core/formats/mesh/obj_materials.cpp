#include "core/formats/mesh/obj_materials.h"

#include <set>

#include "core/formats/file_bytes.h"
#include "core/formats/mesh/companions.h"
#include "core/formats/mesh/parsers.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness {
namespace {

/// A file name may hold spaces, and follows options such as `-s 1 1 1` and `-clamp on`.
std::string_view textureName(TextScanner& text) {
  for (bool afterOption = false;; afterOption = true) {
    TextScanner ahead = text;
    const std::string_view word = ahead.word();
    const bool isValue =
        word == "on" || word == "off" || word.find_first_not_of("+.0123456789") == std::string_view::npos;
    if (!ahead.hasWord() || !(word.starts_with('-') || (afterOption && isValue))) return text.restOfLine();
    text = ahead;
  }
}

}  // namespace

std::uint32_t ObjMaterials::indexOf(std::string_view name) {
  return indices_.try_emplace(std::string(name), indices_.size() + 1).first->second;
}

void ObjMaterials::load(const std::filesystem::path& objPath, MeshFile& file) const {
  std::set<std::filesystem::path> paths;
  for (const std::string& names : std::set(libraries_.begin(), libraries_.end())) {
    // The line is one name with spaces in it, or several names.
    if (const auto path = findCompanion(objPath, names)) {
      paths.insert(*path);
      continue;
    }
    bool found = false;
    for (TextScanner words(names); words.hasWord();) {
      if (const auto path = findCompanion(objPath, words.word())) {
        paths.insert(*path);
        found = true;
      }
    }
    if (!found) file.warnings.push_back(Text::tr("The material file “%1” is missing.").arg(names).str());
  }
  if (paths.empty() || indices_.empty()) return;

  file.mesh.appearance.materials.resize(indices_.size() + 1);
  for (const std::filesystem::path& path : paths) {
    try {
      readLibrary(path, file);
    } catch (const Error& error) {
      file.warnings.push_back(Text::tr("The material file “%1” is damaged. %2")
                                  .arg(path.filename().string())
                                  .arg(error.what())
                                  .str());
    }
  }
}

void ObjMaterials::readLibrary(const std::filesystem::path& path, MeshFile& file) const {
  const FileBytes bytes(path);
  std::string storage;
  Material* material = nullptr;
  for (TextScanner text(plainText(bytes.view(), storage)); text.findWord(); text.nextLine()) {
    const std::string_view keyword = text.word();
    if (keyword == "newmtl") {
      const auto used = indices_.find(text.restOfLine());
      material = used == indices_.end() ? nullptr : &file.mesh.appearance.materials[used->second];
    } else if (material != nullptr && isKeyword(keyword, "kd")) {
      Eigen::Vector3d channels = Eigen::Vector3d::Constant(text.real());
      for (int i = 1; i < 3 && text.hasWord(); ++i) channels[i] = text.real();
      if (material->textureFile.empty()) material->colour = toColour(channels);
    } else if (material != nullptr && isKeyword(keyword, "map_kd")) {
      material->textureFile = findTexture(path, textureName(text), file);
      // Scanners write black or grey beside a texture that they mean to be shown as it is.
      if (!material->textureFile.empty()) material->colour = Material().colour;
    }
  }
}

}  // namespace likeness
