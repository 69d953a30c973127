#include "app/reader/formats.h"
#include "app/reader/gltf/primitive.h"

namespace likeness::reader {
namespace {

/// The numbers of a JSON array, or `absent` if there is none.
template <int Size>
Eigen::Vector<double, Size> numbers(const QJsonValue& array, Eigen::Vector<double, Size> absent) {
  for (int i = 0; i < Size; ++i) absent[i] = array[i].toDouble(absent[i]);
  return absent;
}

Transform localTransform(const QJsonObject& node) {
  Transform transform = Transform::Identity();
  if (const QJsonArray matrix = node["matrix"].toArray(); matrix.size() == 16) {
    for (int i = 0; i < 16; ++i) transform.data()[i] = matrix[i].toDouble();
    return transform;
  }
  transform.linear() =
      Eigen::Quaterniond(numbers<4>(node["rotation"], {0, 0, 0, 1})).normalized().toRotationMatrix() *
      numbers<3>(node["scale"], {1, 1, 1}).asDiagonal();
  transform.translation() = numbers<3>(node["translation"], {0, 0, 0});
  return transform;
}

Colour fromLinear(Eigen::Vector3d channels) {
  for (double& channel : channels)
    channel = channel <= 0.0031308 ? 12.92 * channel : 1.055 * std::pow(channel, 1 / 2.4) - 0.055;
  return toColour(channels);
}

class GltfReader {
public:
  GltfReader(Scene& scene, GltfDocument& document) : scene_(scene), document_(document) {}

  void read() {
    scene_.setUnit(1);
    scene_.setUp(UpAxis::PlusY);
    const QJsonObject& root = document_.root();
    for (const QJsonValue extension : root["extensionsRequired"].toArray())
      checkRequired(extension.toString());

    const QJsonArray nodes = root["nodes"].toArray();
    for (int i = 0; i < nodes.size(); ++i) {
      for (const QJsonValue child : nodes[i]["children"].toArray()) parents_[child.toInt()] = i;
    }
    if (!root["scenes"].toArray().isEmpty()) {
      for (const QJsonValue node : document_.item("scenes", root["scene"].toInt(0)).value("nodes").toArray())
        placeNode(node, Transform::Identity(), 0);
      return;
    }
    // With no scene, the file is a library, and all that it holds is shown.
    for (int i = 0; i < nodes.size(); ++i) {
      if (!parents_.contains(i)) placeNode(i, Transform::Identity(), 0);
    }
    for (int i = 0; nodes.isEmpty() && i < root["meshes"].toArray().size(); ++i)
      placeMesh(i, Transform::Identity());
  }

private:
  struct Look {
    std::uint32_t material = 0;
    int textureSet = 0;
    Eigen::Affine2d textureTransform = Eigen::Affine2d::Identity();
  };

  static void checkRequired(const QString& extension) {
    static const QStringList understood = {"KHR_draco_mesh_compression", "KHR_mesh_quantization",
                                           "EXT_meshopt_compression", "EXT_mesh_gpu_instancing"};
    static const QStringList harmless = {"material", "texture", "light", "technique", "animation"};
    if (understood.contains(extension) ||
        std::ranges::any_of(harmless, [&](const QString& word) { return extension.contains(word); }))
      return;
    throw Error(
        Text::tr("It needs the glTF extension %1, which cannot be read.").arg(extension.toStdString()));
  }

  void placeNode(const QJsonValue& index, const Transform& parent, int depth) {
    scene_.visit(depth);
    const QJsonObject node = document_.item("nodes", index);
    const Transform transform = parent * localTransform(node);
    if (node.contains("mesh")) {
      const Transform frame =
          node.contains("skin") ? skinTransform(document_.item("skins", node["skin"])) : transform;
      for (const Transform& instance : instances(node)) placeMesh(node["mesh"], frame * instance);
    }
    for (const QJsonValue child : node["children"].toArray()) placeNode(child, transform, depth + 1);
  }

  /// A skinned mesh follows its joints, not its node. In the pose that it was bound in, all joints agree.
  Transform skinTransform(const QJsonObject& skin) {
    Transform transform = Transform::Identity();
    if (skin.contains("inverseBindMatrices")) {
      const Eigen::MatrixXd matrices = document_.values(skin["inverseBindMatrices"]);
      if (matrices.size() >= 16) std::copy_n(matrices.data(), 16, transform.data());
    }
    for (int joint = skin["joints"][0].toInt(-1), depth = 0;; joint = parents_[joint]) {
      checkNesting(++depth);
      transform = localTransform(document_.item("nodes", joint)) * transform;
      if (!parents_.contains(joint)) return transform;
    }
  }

  std::vector<Transform> instances(const QJsonObject& node) {
    const QJsonObject attributes = node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].toObject();
    std::vector<Transform> transforms(1, Transform::Identity());
    for (const QString name : {"translation", "rotation", "scale"}) {
      if (!attributes.contains(name.toUpper())) continue;
      const Eigen::MatrixXd values = document_.values(attributes[name.toUpper()]);
      checkInstances(values.cols());
      transforms.resize(values.cols(), Transform::Identity());
      for (Eigen::Index i = 0; i < values.cols(); ++i) {
        QJsonArray column;
        for (const double value : values.col(i)) column.append(value);
        transforms[i] = transforms[i] * localTransform({{name, column}});
      }
    }
    return transforms;
  }

  void placeMesh(const QJsonValue& index, const Transform& transform) {
    const auto [entry, isNew] = meshes_.try_emplace(index.toInt(-1));
    if (isNew) {
      for (const QJsonValue primitive : document_.item("meshes", index).value("primitives").toArray())
        entry->second.push_back(toPart(primitive.toObject()));
    }
    for (const Part& part : entry->second) scene_.place(part, transform);
  }

  Part toPart(const QJsonObject& primitive) {
    const Look look = scene_.wantsAppearance() ? lookOf(primitive["material"].toInt(-1)) : Look();
    const GltfPrimitive data = readPrimitive(
        document_, primitive, scene_.wantsAppearance() ? std::optional(look.textureSet) : std::nullopt);
    auto part = std::make_shared<RawMesh>();
    const int mode = primitive["mode"].toInt(4);
    part->lines = mode >= 1 && mode <= 3 ? 1 : 0;
    part->positions.reserve(data.positions.cols());
    for (Eigen::Index i = 0; i < data.positions.cols(); ++i)
      part->positions.emplace_back(data.positions.col(i).head<3>());
    for (Eigen::Index i = 0; i < data.colours.cols(); ++i)
      part->setVertexColour(i, fromLinear(data.colours.col(i).head<3>()));

    part->file.mesh.triangles.reserve(data.corners.size() / 3);
    std::vector<Eigen::Vector2f> pairs;
    for (std::size_t i = 0; i < data.corners.size(); i += 3) {
      const std::span corners(&data.corners[i], 3);
      pairs.clear();
      for (const std::uint32_t corner : corners) {
        if (corner >= data.textureCoordinates.cols()) break;
        const Eigen::Vector2d pair =
            look.textureTransform * Eigen::Vector2d(data.textureCoordinates.col(corner).head<2>());
        // glTF counts from the top of an image.
        pairs.emplace_back(pair.x(), 1 - pair.y());
      }
      part->addFace(corners, pairs);
    }
    if (scene_.wantsAppearance()) part->setMaterial(look.material);
    return part;
  }

  Look lookOf(int index) {
    const QJsonValue source = document_.root()["materials"][index];
    if (!source.isObject()) return {};
    const auto [entry, isNew] = looks_.try_emplace(index);
    if (!isNew) return entry->second;

    const QJsonValue older = source["extensions"]["KHR_materials_pbrSpecularGlossiness"];
    const QJsonValue texture =
        older.isObject() ? older["diffuseTexture"] : source["pbrMetallicRoughness"]["baseColorTexture"];
    Material material;
    material.colour = fromLinear(numbers<3>(
        older.isObject() ? older["diffuseFactor"] : source["pbrMetallicRoughness"]["baseColorFactor"],
        {1, 1, 1}));
    readImage(document_.root()["textures"][texture["index"].toInt(-1)], material);

    const QJsonValue change = texture["extensions"]["KHR_texture_transform"];
    Look& look = entry->second;
    look.material = scene_.addMaterial(std::move(material));
    look.textureSet = change["texCoord"].toInt(texture["texCoord"].toInt());
    look.textureTransform.translate(numbers<2>(change["offset"], {0, 0}))
        .rotate(-change["rotation"].toDouble())
        .scale(numbers<2>(change["scale"], {1, 1}));
    return look;
  }

  void readImage(const QJsonValue& texture, Material& material) {
    const QJsonValue image = document_.root()["images"][texture["source"].toInt(
        texture["extensions"]["EXT_texture_webp"]["source"].toInt(-1))];
    if (image["bufferView"].isDouble()) {
      material.embeddedTexture = toBlob(document_.view(image["bufferView"]));
    } else if (const auto data = GltfDocument::embeddedData(image["uri"].toString())) {
      material.embeddedTexture = toBlob(*data);
    } else {
      material.textureFile = scene_.texture(scene_.request().path, image["uri"].toString().toStdString());
    }
  }

  Scene& scene_;
  GltfDocument& document_;
  std::map<int, int> parents_;
  std::map<int, std::vector<Part>> meshes_;
  std::map<int, Look> looks_;
};

}  // namespace

void readGltf(Scene& scene) {
  GltfDocument document(scene);
  if (document.isVersion1()) {
    readWithAssimp(scene);
  } else {
    GltfReader(scene, document).read();
  }
}

}  // namespace likeness::reader
