// 3MF: the core specification, with the production extension's further parts and the materials extension's
// colours and textures. Assimp ignores the unit and the further parts.

#include <QByteArray>
#include <map>

#include "app/reader/formats.h"
#include "app/reader/unpack.h"
#include "app/reader/xml.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

template <class Read>
auto attribute(const XmlTag& tag, std::string_view name, const Read& read) {
  try {
    TextScanner text(tag[name]);
    return read(text);
  } catch (const Error&) {
    throw damaged(
        Text::tr("“%1” is no valid %2 for a %3").arg(tag[name].substr(0, 40)).arg(name).arg(tag.name()));
  }
}

double real(const XmlTag& tag, std::string_view name) {
  return attribute(tag, name, [](TextScanner& text) { return text.real(); });
}

std::int64_t integer(const XmlTag& tag, std::string_view name, std::optional<std::int64_t> absent = {}) {
  return absent && tag[name].empty() ? *absent
                                     : attribute(tag, name, [](TextScanner& text) { return text.integer(); });
}

/// From #RRGGBB or #RRGGBBAA.
Colour colourOf(std::string_view text) {
  const QByteArray bytes = QByteArray::fromHex(QByteArray(text.data(), text.size()));
  Colour colour = plainColour;
  if (bytes.size() >= 3) std::copy_n(bytes.begin(), 3, colour.begin());
  return colour;
}

double metresIn(std::string_view unit) {
  const std::map<std::string_view, double> units = {
      {"", 1e-3},       {"micron", 1e-6}, {"millimeter", 1e-3}, {"centimeter", 1e-2},
      {"inch", 0.0254}, {"foot", 0.3048}, {"meter", 1}};
  if (const auto found = units.find(unit); found != units.end()) return found->second;
  throw damaged(Text::tr("“%1” is no 3MF unit").arg(unit));
}

struct Reference {
  std::string model;
  std::int64_t object;
  Transform transform;
};

struct Object {
  std::shared_ptr<RawMesh> mesh = std::make_shared<RawMesh>();
  std::vector<Reference> components;
};

struct Model {
  std::string unit;
  std::map<std::int64_t, Object> objects;
  std::vector<Reference> build;
};

class ModelParser {
public:
  ModelParser(Scene& scene, ZipArchive& archive, std::string name)
      : scene_(scene), archive_(archive), name_(std::move(name)) {}

  Model parse() && {
    const std::optional<std::string> text = archive_.read(name_);
    if (!text) throw damaged(Text::tr("its part “%1” is missing").arg(name_));
    parseXml(*text, [this](const XmlTag& tag) { read(tag); }, [] {});
    return std::move(model_);
  }

private:
  /// What a triangle's `pid` names.
  struct Properties {
    std::vector<Colour> colours;
    std::vector<Eigen::Vector2f> textureCoordinates;
    std::uint32_t material = 0;
  };

  void read(const XmlTag& tag) {
    const std::string_view name = tag.name();
    // Slices have vertices too, in two dimensions and outside any object.
    if (name == "vertex" && object_ != nullptr) {
      object_->mesh->positions.emplace_back(real(tag, "x"), real(tag, "y"), real(tag, "z"));
    } else if (name == "triangle" && object_ != nullptr) {
      readTriangle(tag);
    } else if (name == "object") {
      object_ = &model_.objects[integer(tag, "id")];
      defaultGroup_ = integer(tag, "pid", -1);
      defaultProperty_ = integer(tag, "pindex", 0);
    } else if (name == "component" && object_ != nullptr) {
      object_->components.push_back(reference(tag));
    } else if (name == "item") {
      model_.build.push_back(reference(tag));
    } else if (name == "model") {
      model_.unit = tag["unit"];
    } else if (name == "slicestack") {
      object_ = nullptr;
    } else if (name == "beamlattice" || name == "booleanshape" || name == "displacementmesh" ||
               name == "levelset") {
      scene_.leaveOut(name);
    } else if (scene_.wantsAppearance()) {
      readProperty(tag);
    }
  }

  [[nodiscard]] Reference reference(const XmlTag& tag) const {
    const auto readTransform = [](TextScanner& text) {
      Transform transform = Transform::Identity();
      if (!text.hasWord()) return transform;
      for (int column = 0; column < 4; ++column) transform.affine().col(column) = text.vector();
      return transform;
    };
    return {tag["path"].empty() ? name_ : std::string(tag["path"]), integer(tag, "objectid"),
            attribute(tag, "transform", readTransform)};
  }

  void readProperty(const XmlTag& tag) {
    const std::string_view name = tag.name();
    if (name == "texture2d") {
      Material material;
      material.embeddedTexture = toBlob(archive_.read(tag["path"]).value_or(""));
      groups_[integer(tag, "id")].material = scene_.addMaterial(std::move(material));
    } else if (name == "basematerials" || name == "colorgroup" || name == "texture2dgroup") {
      group_ = &groups_[integer(tag, "id")];
      group_->material = groups_[integer(tag, "texid", -1)].material;
    } else if (group_ != nullptr && (name == "base" || name == "color")) {
      group_->colours.push_back(colourOf(tag[name == "base" ? "displaycolor" : "color"]));
    } else if (group_ != nullptr && name == "tex2coord") {
      group_->textureCoordinates.emplace_back(real(tag, "u"), real(tag, "v"));
    }
  }

  void readTriangle(const XmlTag& tag) {
    RawMesh& mesh = *object_->mesh;
    const Triangle corners = {toIndex(integer(tag, "v1")), toIndex(integer(tag, "v2")),
                              toIndex(integer(tag, "v3"))};
    if (groups_.empty()) return mesh.addFace(corners);

    const Properties& group = groups_[integer(tag, "pid", defaultGroup_)];
    const std::int64_t first = integer(tag, "p1", defaultProperty_);
    const std::int64_t properties[] = {first, integer(tag, "p2", first), integer(tag, "p3", first)};
    std::vector<Eigen::Vector2f> pairs;
    for (int i = 0; i < 3; ++i) {
      const auto property = static_cast<std::size_t>(properties[i]);
      if (property < group.textureCoordinates.size()) pairs.push_back(group.textureCoordinates[property]);
      if (property < group.colours.size()) mesh.setVertexColour(corners[i], group.colours[property]);
    }
    mesh.addFace(corners, pairs);
    mesh.setMaterial(group.material);
  }

  Scene& scene_;
  ZipArchive& archive_;
  std::string name_;
  Model model_;
  Object* object_ = nullptr;

  std::map<std::int64_t, Properties> groups_;
  Properties* group_ = nullptr;
  std::int64_t defaultGroup_ = -1;
  std::int64_t defaultProperty_ = 0;
};

class Package {
public:
  explicit Package(Scene& scene) : scene_(scene), archive_(scene.request().bytes) {}

  void read() {
    const Model& root = model(rootName());
    scene_.setUnit(metresIn(root.unit));
    scene_.setUp(UpAxis::PlusZ);
    for (const Reference& item : root.build) place(item, Transform::Identity(), 0);
  }

private:
  std::string rootName() {
    std::string name;
    const auto find = [&](const XmlTag& tag) {
      if (name.empty() && tag["Type"].ends_with("/3dmodel")) name = tag["Target"];
    };
    if (const auto relationships = archive_.read("_rels/.rels")) parseXml(*relationships, find, [] {});
    return name.empty() ? "/3D/3dmodel.model" : name;
  }

  const Model& model(const std::string& name) {
    if (!models_.contains(name)) models_.emplace(name, ModelParser(scene_, archive_, name).parse());
    return models_.at(name);
  }

  void place(const Reference& reference, const Transform& parent, int depth) {
    scene_.visit(depth);
    const auto& objects = model(reference.model).objects;
    const auto found = objects.find(reference.object);
    if (found == objects.end())
      throw damaged(Text::tr("it uses object %1, which it does not define").arg(reference.object));
    const Transform transform = parent * reference.transform;
    if (!found->second.mesh->positions.empty()) scene_.place(found->second.mesh, transform);
    for (const Reference& component : found->second.components) place(component, transform, depth + 1);
  }

  Scene& scene_;
  ZipArchive archive_;
  std::map<std::string, Model> models_;
};

}  // namespace

void read3mf(Scene& scene) {
  Package(scene).read();
}

}  // namespace likeness::reader
