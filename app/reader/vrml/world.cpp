#include "app/reader/vrml/world.h"

#include <Inventor/SoDB.h>
#include <Inventor/SoInput.h>
#include <Inventor/SoPrimitiveVertex.h>
#include <Inventor/VRMLnodes/SoVRMLNodes.h>
#include <Inventor/actions/SoCallbackAction.h>
#include <Inventor/elements/SoCoordinateElement.h>
#include <Inventor/errors/SoDebugError.h>
#include <Inventor/errors/SoReadError.h>
#include <Inventor/nodes/SoComplexity.h>
#include <Inventor/nodes/SoIndexedFaceSet.h>
#include <Inventor/nodes/SoLOD.h>
#include <Inventor/nodes/SoMaterial.h>
#include <Inventor/nodes/SoSeparator.h>
#include <Inventor/nodes/SoTexture2.h>
#include <Inventor/nodes/SoTextureCoordinate2.h>
#include <Inventor/nodes/SoWWWInline.h>

#include <QRegularExpression>
#include <map>

#include "app/reader/vrml/face_set.h"

namespace likeness::reader {
namespace {

std::vector<std::string> readErrors;

template <class Node>
Node* as(SoNode* node) {
  return node != nullptr && node->isOfType(Node::getClassTypeId()) ? static_cast<Node*>(node) : nullptr;
}

template <class Field>
auto valuesOf(const Field& field) {
  return std::span(field.getValues(0), field.getNum());
}

/// VRML 1 marks an absent index list with a lone -1.
std::span<const std::int32_t> indicesOf(const SoMFInt32& field) {
  return valuesOf(field).first(field.getNum() == 1 && field[0] < 0 ? 0 : field.getNum());
}

Error readFailure() {
  static const QRegularExpression layout(R"(^(?:Coin read error: )?(.*?)\s*Occurred at line\s+(\d+))",
                                         QRegularExpression::DotMatchesEverythingOption);
  for (const std::string& message : readErrors) {
    const QRegularExpressionMatch match = layout.match(QString::fromStdString(message));
    if (match.hasMatch() && !match.captured(1).contains("texture file"))
      return damaged(
          Text::tr("line %1: %2").arg(match.captured(2).toStdString()).arg(match.captured(1).toStdString()));
  }
  return damaged(Text::tr("its VRML cannot be parsed"));
}

class Walker {
public:
  Walker(const PreparedVrml& vrml, const std::filesystem::path& path, Scene& scene)
      : origin_(vrml.origin), path_(path), scene_(scene) {}

  World walk(SoNode* root) && {
    action_.addPreCallback(SoNode::getClassTypeId(), guarded<&Walker::enter>, this);
    action_.addPostCallback(SoNode::getClassTypeId(), guarded<&Walker::leave>, this);
    action_.addTriangleCallback(SoNode::getClassTypeId(), addTriangle, this);
    action_.apply(root);
    if (failure_) std::rethrow_exception(failure_);
    return std::move(world_);
  }

private:
  using Response = SoCallbackAction::Response;

  /// What decides how the next shape looks. VRML 1 keeps it from node to node, within a separator.
  struct Look {
    std::span<const SbColor> colours;
    std::string texture;
    std::span<const SbVec2f> texturePoints;
  };

  /// An exception must not pass through Coin, which would be left in mid-traversal for the next file.
  template <Response (Walker::*Step)(SoNode*)>
  static Response guarded(void* data, SoCallbackAction*, const SoNode* node) {
    auto& walker = *static_cast<Walker*>(data);
    try {
      if (!walker.failure_) return (walker.*Step)(const_cast<SoNode*>(node));
    } catch (...) {
      walker.failure_ = std::current_exception();
    }
    return Response::ABORT;
  }

  static void addTriangle(void* data, SoCallbackAction*, const SoPrimitiveVertex* a,
                          const SoPrimitiveVertex* b, const SoPrimitiveVertex* c) {
    auto& walker = *static_cast<Walker*>(data);
    RawMesh& shape = walker.generated_;
    const auto first = static_cast<std::uint32_t>(shape.positions.size());
    std::vector<Eigen::Vector2f> pairs;
    for (const SoPrimitiveVertex* corner : {a, b, c}) {
      shape.positions.emplace_back(Eigen::Vector3f(corner->getPoint().getValue()).cast<double>());
      if (!walker.looks_.back().texture.empty()) pairs.emplace_back(corner->getTextureCoords().getValue());
    }
    shape.addFace(
        walker.clockwise_ ? Triangle{first, first + 2, first + 1} : Triangle{first, first + 1, first + 2},
        pairs);
  }

  Transform transform() {
    return Transform(Eigen::Map<const Eigen::Matrix4f>(action_.getModelMatrix()[0]).cast<double>());
  }

  Response enter(SoNode* node) {
    if (as<SoSeparator>(node) != nullptr) looks_.push_back(looks_.back());
    if (scene_.wantsAppearance()) noteLook(node);
    keepFinestLevel(node);

    if (auto* faces = as<SoVRMLIndexedFaceSet>(node)) {
      placeFaces(version2Faces(*faces));
    } else if (auto* oldFaces = as<SoIndexedFaceSet>(node)) {
      placeFaces(version1Faces(*oldFaces));
    } else if (auto* file = as<SoVRMLInline>(node)) {
      addInline(valuesOf(file->url));
    } else if (auto* oldFile = as<SoWWWInline>(node)) {
      addInline({&oldFile->name.getValue(), 1});
    } else if (const std::string_view type = node->getTypeId().getName().getString();
               type.ends_with("LineSet") || type.ends_with("PointSet")) {
      generated_.lines = 1;
    } else {
      checkGenerated(node);
      return Response::CONTINUE;
    }
    return Response::PRUNE;
  }

  Response leave(SoNode* node) {
    if (!generated_.positions.empty() || generated_.lines > 0)
      place(std::exchange(generated_, {}), transform());
    if (as<SoSeparator>(node) != nullptr) looks_.pop_back();
    return Response::CONTINUE;
  }

  /// Otherwise Coin would choose a level by its distance from a camera.
  static void keepFinestLevel(SoNode* node) {
    if (auto* levels = as<SoVRMLLOD>(node))
      levels->range.setNum(0), levels->level.setNum(std::min(1, levels->level.getNum()));
    for (auto* levels = as<SoLOD>(node); levels != nullptr && levels->getNumChildren() > 1;)
      levels->removeChild(1);
  }

  void checkGenerated(SoNode* node) {
    clockwise_ = false;
    if (auto* grid = as<SoVRMLElevationGrid>(node)) {
      const std::int64_t declared = std::int64_t{grid->xDimension.getValue()} * grid->zDimension.getValue();
      if (declared > grid->height.getNum())
        throw damaged(
            Text::tr("an elevation grid has %1 of %2 heights").arg(grid->height.getNum()).arg(declared));
    } else if (auto* extrusion = as<SoVRMLExtrusion>(node)) {
      checkMeshSize(0, 2ULL * extrusion->spine.getNum() * extrusion->crossSection.getNum());
      if (extrusion->convex.getValue()) extrusion->convex = FALSE;
      clockwise_ = !extrusion->ccw.getValue();
    }
  }

  void noteLook(SoNode* node) {
    Look& look = looks_.back();
    if (auto* shape = as<SoVRMLShape>(node)) {
      look = {};
      auto* appearance = as<SoVRMLAppearance>(shape->appearance.getValue());
      if (appearance == nullptr) return;
      if (auto* material = as<SoVRMLMaterial>(appearance->material.getValue()))
        look.colours = {&material->diffuseColor.getValue(), 1};
      auto* image = as<SoVRMLImageTexture>(appearance->texture.getValue());
      if (image != nullptr && image->url.getNum() > 0) look.texture = image->url[0].getString();
    } else if (auto* material = as<SoMaterial>(node)) {
      look.colours = valuesOf(material->diffuseColor);
    } else if (auto* image = as<SoTexture2>(node)) {
      look.texture = image->filename.getValue().getString();
    } else if (auto* points = as<SoTextureCoordinate2>(node)) {
      look.texturePoints = valuesOf(points->point);
    }
  }

  FaceSet version2Faces(const SoVRMLIndexedFaceSet& node) {
    FaceSet faces;
    auto* points = as<SoVRMLCoordinate>(node.coord.getValue());
    // Without coordinates it is valid, and empty.
    if (points == nullptr) return faces;
    faces.points = valuesOf(points->point);
    faces.pointIndices = valuesOf(node.coordIndex);
    faces.clockwise = !node.ccw.getValue();
    if (!scene_.wantsAppearance()) return faces;
    if (auto* colours = as<SoVRMLColor>(node.color.getValue())) faces.colours = valuesOf(colours->color);
    faces.colourIndices = indicesOf(node.colorIndex);
    faces.colourPerVertex = node.colorPerVertex.getValue();
    if (auto* pairs = as<SoVRMLTextureCoordinate>(node.texCoord.getValue()))
      faces.texturePoints = valuesOf(pairs->point);
    faces.textureIndices = indicesOf(node.texCoordIndex);
    return faces;
  }

  FaceSet version1Faces(const SoIndexedFaceSet& node) {
    FaceSet faces;
    const SoCoordinateElement* points = SoCoordinateElement::getInstance(action_.getState());
    faces.points = std::span(points->getArrayPtr3(), points->getNum());
    faces.pointIndices = valuesOf(node.coordIndex);
    faces.clockwise = action_.getVertexOrdering() == SoShapeHints::CLOCKWISE;
    const SoMaterialBinding::Binding binding = action_.getMaterialBinding();
    if (binding != SoMaterialBinding::OVERALL) faces.colours = looks_.back().colours;
    faces.colourPerVertex =
        binding == SoMaterialBinding::PER_VERTEX || binding == SoMaterialBinding::PER_VERTEX_INDEXED;
    faces.colourIndices = indicesOf(node.materialIndex);
    faces.texturePoints = looks_.back().texturePoints;
    faces.textureIndices = indicesOf(node.textureCoordIndex);
    return faces;
  }

  void placeFaces(const FaceSet& faces) {
    if (faces.pointIndices.empty()) return;
    // A reused face set is converted once, unless its look may differ from use to use.
    Part& part = converted_[{faces.points.data(), faces.pointIndices.data(), faces.clockwise}];
    if (!part || scene_.wantsAppearance()) part = withMaterial(toRawMesh(faces));
    world_.parts.emplace_back(part, transform() * Eigen::Translation3d(origin_));
    checkMeshSize(0, triangles_ += part->file.mesh.triangles.size());
  }

  void place(RawMesh raw, const Transform& where) {
    checkMeshSize(0, triangles_ += raw.file.mesh.triangles.size());
    world_.parts.emplace_back(withMaterial(std::move(raw)), where);
  }

  Part withMaterial(RawMesh raw) {
    if (const Look& look = looks_.back(); scene_.wantsAppearance()) {
      Material material;
      material.textureFile = scene_.texture(path_, look.texture);
      if (material.textureFile.empty())
        material.colour = look.colours.empty() ? plainColour : toColour(look.colours[0]);
      raw.setMaterial(scene_.addMaterial(std::move(material)));
    }
    return std::make_shared<RawMesh>(std::move(raw));
  }

  void addInline(std::span<const SbString> urls) {
    World::Inline file{.urls = {}, .transform = transform()};
    for (const SbString& url : urls) {
      if (url.getLength() > 0) file.urls.emplace_back(url.getString());
    }
    if (!file.urls.empty()) world_.inlines.push_back(std::move(file));
  }

  Eigen::Vector3d origin_;
  const std::filesystem::path& path_;
  Scene& scene_;
  SoCallbackAction action_;
  std::exception_ptr failure_;
  World world_;
  std::uint64_t triangles_ = 0;
  std::vector<Look> looks_ = {Look()};
  std::map<std::tuple<const void*, const void*, bool>, Part> converted_;
  /// The triangles that Coin has made of the current box, cone, extrusion or the like.
  RawMesh generated_;
  bool clockwise_ = false;
};

}  // namespace

void startCoin() {
  if (SoDB::isInitialized()) return;
  SoDB::init();
  SoReadError::setHandlerCallback(
      [](const SoError* error, void*) { readErrors.emplace_back(error->getDebugString().getString()); },
      nullptr);
  SoDebugError::setHandlerCallback([](const SoError*, void*) {}, nullptr);
  SoVRMLInline::setReadAsSoFile(FALSE);
  SoWWWInline::setReadAsSoFile(FALSE);
  SoVRMLImageTexture::setDelayFetchURL(TRUE);
}

World readWorld(const PreparedVrml& vrml, const std::filesystem::path& path, Scene& scene) {
  readErrors.clear();
  SoInput input;
  input.setBuffer(vrml.text.data(), vrml.text.size());
  SoSeparator* root = SoDB::readAll(&input);
  if (root == nullptr) throw readFailure();
  root->ref();
  const std::unique_ptr<SoSeparator, void (*)(SoSeparator*)> owner(root,
                                                                   [](SoSeparator* node) { node->unref(); });

  auto* finest = new SoComplexity;
  finest->value = 1;
  root->insertChild(finest, 0);
  return Walker(vrml, path, scene).walk(root);
}

}  // namespace likeness::reader
