#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QString>
#include <assimp/Importer.hpp>
#include <list>

#include "app/reader/formats.h"
#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/companions.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

/// Assimp reads neither UTF-16 nor a colour that starts with a space, which indenting tools produce.
std::string tidyCollada(std::string_view bytes) {
  std::string storage;
  std::string text(plainText(bytes, storage));
  const auto isIndent = [](char before, char next) {
    return before == '>' && static_cast<unsigned char>(next) <= ' ';
  };
  std::size_t kept = 0;
  for (const char character : text) {
    if (kept == 0 || !isIndent(text[kept - 1], character)) text[kept++] = character;
  }
  text.resize(kept);
  return text;
}

/// Assimp does not hold a 3DS file to the length that it states.
void check3dsLength(std::string_view bytes) {
  BinaryScanner<std::endian::little> header(bytes);
  const bool isMainChunk = header.take(2) == "MM";
  const auto length = header.read<std::uint32_t>();
  if (isMainChunk && length > bytes.size()) throw cutOffAfter(bytes.size(), length, Text::tr("bytes"));
}

/// Gives Assimp the request's bytes, and any other file only as a part of the scene.
class Files : public Assimp::IOSystem {
public:
  explicit Files(Scene& scene) : scene_(scene), main_(scene.request().bytes) {
    if (scene.extension() == ".dae") main_ = tidied_ = tidyCollada(main_);
  }

  bool Exists(const char* name) const override {
    return isMain(name) || findCompanion(scene_.request().path, name);
  }
  [[nodiscard]] char getOsSeparator() const override { return '/'; }
  void Close(Assimp::IOStream* stream) override { delete stream; }

  Assimp::IOStream* Open(const char* name, const char*) override {
    if (!Exists(name)) return nullptr;
    const std::string_view bytes =
        isMain(name)
            ? main_
            : parts_.emplace_back(scene_.readPart(Scene::findPart(scene_.request().path, name))).view();
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

private:
  bool isMain(const char* name) const { return scene_.request().path == name; }

  Scene& scene_;
  std::string tidied_;
  std::string_view main_;
  std::list<FileBytes> parts_;
};

Transform toTransform(const aiMatrix4x4& matrix) {
  return Transform(Eigen::Map<const Eigen::Matrix4f>(matrix[0]).transpose().cast<double>());
}

/// 0.001, and not the float nearest to it.
double asWritten(float value) {
  return std::stod(fmt::format("{}", value));
}

std::uint32_t addMaterial(Scene& scene, const aiScene& source, const aiMaterial& from) {
  Material material;
  aiString name;
  if (from.GetTexture(aiTextureType_DIFFUSE, 0, &name) == aiReturn_SUCCESS) {
    const aiTexture* embedded = source.GetEmbeddedTexture(name.C_Str());
    // A height of zero marks an encoded image.
    if (embedded != nullptr && embedded->mHeight == 0) {
      material.embeddedTexture =
          toBlob(std::span(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth));
    } else {
      material.textureFile = scene.texture(scene.request().path, name.C_Str());
    }
  }
  aiColor3D colour;
  if (material.textureFile.empty() && material.embeddedTexture.empty()) {
    const bool own = from.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == aiReturn_SUCCESS &&
                     from.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME);
    material.colour = own ? toColour({colour.r, colour.g, colour.b}) : plainColour;
  }
  return scene.addMaterial(std::move(material));
}

Part toPart(Scene& scene, const aiMesh& mesh, std::uint32_t material) {
  auto part = std::make_shared<RawMesh>();
  part->positions.reserve(mesh.mNumVertices);
  for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
    part->positions.emplace_back(vertex.x, vertex.y, vertex.z);
  const bool mapped = scene.wantsAppearance() && mesh.HasTextureCoords(0);
  std::vector<Eigen::Vector2f> pairs;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    const std::span corners(face.mIndices, face.mNumIndices);
    pairs.clear();
    for (const unsigned corner : corners.first(mapped ? corners.size() : 0)) {
      pairs.emplace_back(mesh.mTextureCoords[0][corner].x, mesh.mTextureCoords[0][corner].y);
    }
    part->addFace(corners, pairs);
  }
  if (scene.wantsAppearance()) {
    part->setMaterial(material);
    for (unsigned i = 0; mesh.HasVertexColors(0) && i < mesh.mNumVertices; ++i) {
      part->setVertexColour(i, toColour({mesh.mColors[0][i].r, mesh.mColors[0][i].g, mesh.mColors[0][i].b}));
    }
  }
  return part;
}

void warnIfRounded(Scene& scene, const std::vector<Part>& parts) {
  Eigen::AlignedBox3d box;
  for (const Part& part : parts) {
    for (const Eigen::Vector3d& position : part->positions) box.extend(position);
  }
  if (!box.isEmpty() && box.center().norm() > 1e4 * box.sizes().norm()) {
    scene.warn(Text::tr(
        "It lies far from its origin, and this format is read in single precision, so detail was lost. "
        "OBJ and PLY keep it."));
  }
}

void place(Scene& scene, const std::vector<Part>& parts, const aiNode& node, const Transform& transform,
           int depth) {
  scene.visit(depth);
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) scene.place(parts[mesh], transform);
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
    place(scene, parts, *child, transform * toTransform(child->mTransformation), depth + 1);
  }
}

void readFbxFrame(Scene& scene, const aiMetadata& settings) {
  float centimetres = 1;
  settings.Get("UnitScaleFactor", centimetres);
  scene.setUnit(asWritten(centimetres) / 100);
  std::int32_t axis = 1;
  std::int32_t sign = 1;
  settings.Get("UpAxis", axis);
  settings.Get("UpAxisSign", sign);
  if (axis >= 0 && axis < 3) scene.setUp(static_cast<UpAxis>(axis + (sign < 0 ? 3 : 0)));
}

/// Records the unit and the up axis, and gives the root's own transform. For COLLADA and 3DS, Assimp's root
/// only converts to its conventions, and leaving that out keeps the file's coordinates.
Transform readFrame(Scene& scene, const aiScene& source) {
  Transform root = toTransform(source.mRootNode->mTransformation);
  const std::string extension = scene.extension();
  if (extension == ".3ds") {
    scene.setUp(UpAxis::PlusZ);
    return Transform::Identity();
  }
  if (extension == ".dae") {
    int up = 1;
    scene.setUnit(asWritten(static_cast<float>(root.linear().row(1).cwiseAbs().maxCoeff(&up))));
    scene.setUp(static_cast<UpAxis>(up));
    return Transform::Identity();
  }
  if (extension != ".fbx") {
    scene.setUnit(1);
    scene.setUp(UpAxis::PlusY);
  } else if (source.mMetaData != nullptr) {
    readFbxFrame(scene, *source.mMetaData);
  }
  return root;
}

}  // namespace

void readWithAssimp(Scene& scene) {
  if (scene.extension() == ".3ds") check3dsLength(scene.request().bytes);
  Assimp::Importer importer;
  importer.SetIOHandler(new Files(scene));
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
  // Polygons are left for our own triangulation, which is right for concave ones.
  const aiScene* source = importer.ReadFile(scene.request().path.string(), aiProcess_ValidateDataStructure);
  if (source == nullptr) {
    const std::string_view reason = importer.GetErrorString();
    if (reason.find("bad_alloc") != std::string_view::npos) throw std::bad_alloc();
    throw Error(Text::tr("It is damaged, or of a version that cannot be read: %1")
                    .arg(QString::fromUtf8(reason).simplified().left(240).toStdString()));
  }

  std::vector<std::uint32_t> materials(source->mNumMaterials);
  for (unsigned i = 0; scene.wantsAppearance() && i < materials.size(); ++i)
    materials[i] = addMaterial(scene, *source, *source->mMaterials[i]);
  std::vector<Part> parts;
  for (const aiMesh* mesh : std::span(source->mMeshes, source->mNumMeshes)) {
    parts.push_back(
        toPart(scene, *mesh, mesh->mMaterialIndex < materials.size() ? materials[mesh->mMaterialIndex] : 0));
  }
  warnIfRounded(scene, parts);
  place(scene, parts, *source->mRootNode, readFrame(scene, *source), 0);
}

}  // namespace likeness::reader
