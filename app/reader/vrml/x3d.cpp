#include "app/reader/vrml/x3d.h"

#include <Inventor/SbName.h>
#include <Inventor/fields/SoMField.h>
#include <Inventor/nodes/SoNode.h>
#include <fmt/format.h>

#include <QRegularExpression>
#include <numeric>

#include "app/reader/scene.h"
#include "app/reader/vrml/x3d_element.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

using Numbers = std::vector<double>;

std::string_view vrmlType(std::string_view type) {
  // clang-format off
  static const std::map<std::string_view, std::string_view> aliases = {
      {"Scene", "Group"}, {"StaticGroup", "Group"}, {"Anchor", "Group"}, {"Billboard", "Group"},
      {"Collision", "Group"}, {"CADAssembly", "Group"}, {"CADFace", "Group"}, {"CADLayer", "Group"},
      {"LayerSet", "Group"}, {"Layer", "Group"}, {"CADPart", "Transform"}, {"HAnimHumanoid", "Transform"},
      {"HAnimJoint", "Transform"}, {"HAnimSegment", "Group"}, {"HAnimSite", "Transform"},
      {"CoordinateDouble", "Coordinate"}, {"ColorRGBA", "Color"}, {"LineSet", "IndexedLineSet"},
      {"TriangleSet", "IndexedFaceSet"}, {"IndexedTriangleSet", "IndexedFaceSet"},
      {"TriangleStripSet", "IndexedFaceSet"}, {"IndexedTriangleStripSet", "IndexedFaceSet"},
      {"TriangleFanSet", "IndexedFaceSet"}, {"IndexedTriangleFanSet", "IndexedFaceSet"},
      {"QuadSet", "IndexedFaceSet"}, {"IndexedQuadSet", "IndexedFaceSet"}};
  // clang-format on
  const auto found = aliases.find(type);
  return found == aliases.end() ? type : found->second;
}

/// The VRML field of `parent` that holds `child`. Empty if the child does not bear on the surface.
std::string_view fieldFor(std::string_view parent, const X3dElement& child) {
  static const QRegularExpression statement("^(Metadata.*|IS|ROUTE|IMPORT|EXPORT|ExternProtoDeclare|)$");
  static const std::map<std::string_view, std::string_view> named = {
      {"Appearance", "appearance"}, {"Material", "material"}, {"ImageTexture", "texture"},
      {"Coordinate", "coord"},      {"Color", "color"},       {"TextureCoordinate", "texCoord"}};
  if (child["containerField"] == "proxy" || QString::fromStdString(child.type).contains(statement)) return {};
  if (parent == "Group" || parent == "Transform") return "children";
  if (parent == "Switch") return "choice";
  if (parent == "LOD") return "level";
  if (const auto found = named.find(vrmlType(child.type)); found != named.end()) return found->second;
  return parent == "Shape" ? "geometry" : "";
}

/// Null if VRML's node has no such field.
const SoField* vrmlField(std::string_view type, std::string_view name) {
  static std::map<std::string, SoNode*, std::less<>> samples;
  auto sample = samples.find(type);
  if (sample == samples.end()) {
    // For a name that it does not know, Coin would look for a plug-in.
    SoTypeList types;
    SoType::getAllDerivedFrom(SoNode::getClassTypeId(), types);
    SoNode* node = nullptr;
    for (int i = 0; i < types.getLength() && type != "Script"; ++i) {
      if (types[i].canCreateInstance() && types[i].getName().getString() == fmt::format("VRML{}", type)) {
        node = static_cast<SoNode*>(types[i].createInstance());
        node->ref();
      }
    }
    sample = samples.emplace(type, node).first;
  }
  return sample->second == nullptr ? nullptr : sample->second->getField(std::string(name).c_str());
}

/// The coordIndex that says the same as one of X3D's sets of triangles, strips, fans or quadrilaterals.
Numbers faceIndices(const X3dElement& set, std::size_t pointCount) {
  const bool strips = set.type.ends_with("StripSet");
  const bool fans = set.type.ends_with("FanSet");
  Numbers indices = set.numbers("index");
  if (!set.type.starts_with("Indexed") && (strips || fans)) {
    std::size_t next = 0;
    for (const double count : set.numbers(strips ? "stripCount" : "fanCount")) {
      if (!(next + count <= pointCount))
        throw damaged(Text::tr("a %1 counts more points than it has").arg(set.type));
      for (int i = 0; i < count; ++i) indices.push_back(next++);
      indices.push_back(-1);
    }
  } else if (!set.type.starts_with("Indexed")) {
    indices.resize(pointCount);
    std::iota(indices.begin(), indices.end(), 0);
  }

  Numbers faces;
  if (!strips && !fans) {
    const std::size_t size = set.type.ends_with("QuadSet") ? 4 : 3;
    for (std::size_t i = 0; i + size <= indices.size(); i += size) {
      faces.insert(faces.end(), indices.data() + i, indices.data() + i + size);
      faces.push_back(-1);
    }
    return faces;
  }
  for (std::size_t i = 0, start = 0; i < indices.size(); ++i) {
    if (indices[i] < 0) start = i + 1;
    if (i < start + 2) continue;
    const bool turned = strips && (i - start) % 2 == 1;
    faces.insert(faces.end(), {indices[fans ? start : i - 2], indices[turned ? i : i - 1],
                               indices[turned ? i - 1 : i], -1});
  }
  return faces;
}

class Translator {
public:
  TranslatedX3d translate(const X3dElement& root) && {
    if (const X3dElement* head = root.child("head")) {
      for (const X3dElement& unit : head->children) {
        const Numbers factor = unit.numbers("conversionFactor");
        if (unit["category"] == "length" && !factor.empty()) result_.metresPerUnit = factor[0];
        if (unit["category"] == "angle" && !factor.empty()) radiansPerUnit_ = factor[0];
      }
    }
    write("#VRML V2.0 utf8\n");
    if (const X3dElement* scene = root.child("Scene")) writeNode(*scene);
    return std::move(result_);
  }

private:
  template <class... Values>
  void write(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(result_.vrml), format, std::forward<Values>(values)...);
  }

  /// Names may hold any character, so they are numbered.
  std::size_t number(std::string_view name) { return names_.try_emplace(name, names_.size()).first->second; }

  const X3dElement& resolve(const X3dElement& element) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every element lives in the document.
    if (element["USE"].empty()) return element;
    const auto found = defined_.find(element["USE"]);
    if (found == defined_.end())
      throw damaged(Text::tr("it uses “%1”, which it has not defined").arg(element["USE"]));
    return *found->second;
  }

  /// Nodes that are passed over may still be used elsewhere.
  void noteDefinitions(const X3dElement& element) {
    if (!element["DEF"].empty()) defined_[element["DEF"]] = &element;
    for (const X3dElement& child : element.children) noteDefinitions(child);
  }

  void writeNode(const X3dElement& written) {
    const X3dElement& element = resolve(written);
    if (&element != &written && !named_.insert(&element).second)
      return write("USE n{} ", number(element["DEF"]));
    if (!element["DEF"].empty()) {
      defined_[element["DEF"]] = &element;
      named_.insert(&element);
      write("DEF n{} ", number(element["DEF"]));
    }
    const std::string_view type = vrmlType(element.type);
    write("{} {{ ", element["visible"] == "false" ? "WorldInfo" : type);
    if (element["visible"] != "false") {
      for (const auto& [name, value] : element.attributes) writeField(element, name, value);
      writeChildren(element, type);
      if (type == "IndexedFaceSet" && type != element.type)
        write("coordIndex [{}] ", fmt::join(faceIndices(element, pointCount(element)), " "));
    }
    write("}} ");
  }

  std::size_t pointCount(const X3dElement& set) {
    if (set.type.starts_with("Indexed")) return 0;
    for (const X3dElement& child : set.children) {
      if (vrmlType(child.type) == "Coordinate") return resolve(child).numbers("point").size() / 3;
    }
    return 0;
  }

  void writeChildren(const X3dElement& element, std::string_view type) {
    const bool isList = type == "Group" || type == "Transform" || type == "Switch" || type == "LOD";
    if (isList) write("{} [ ", fieldFor(type, {.type = "Group", .attributes = {}, .children = {}}));
    for (const X3dElement& child : element.children) {
      // An instance that is used again has the type of what it was replaced by.
      const X3dElement& node = child.type == "ProtoInstance" ? resolve(child) : child;
      const std::string_view field = fieldFor(type, node);
      if (field.empty() || (!isList && vrmlField(type, field) == nullptr)) {
        noteDefinitions(child);
        continue;
      }
      if (!isList) write("{} ", field);
      writeNode(child);
    }
    if (isList) write("] ");
  }

  void writeField(const X3dElement& element, std::string_view name, std::string_view value) {
    const SoField* field = vrmlField(vrmlType(element.type), name);
    if (field == nullptr || value.find_first_not_of(' ') == std::string_view::npos) return;
    const std::string_view kind = field->getTypeId().getName().getString();
    if (name == "url") {
      write("url [{}] ", urls(value));
    } else if (kind == "SFBool") {
      write("{} {} ", name, isKeyword(TextScanner(value).word(), "true") ? "TRUE" : "FALSE");
    } else if (!kind.ends_with("String") && !kind.ends_with("Node")) {
      Numbers numbers = element.numbers(name);
      for (std::size_t i = 3; kind.ends_with("Rotation") && i < numbers.size(); i += 4)
        numbers[i] *= radiansPerUnit_;
      if (element.type == "ColorRGBA")
        std::erase_if(numbers, [i = 0](double) mutable { return i++ % 4 == 3; });
      const bool isList = field->isOfType(SoMField::getClassTypeId());
      write("{} {}{}{} ", name, isList ? "[" : "", fmt::join(numbers, " "), isList ? "]" : "");
    }
  }

  /// A list of quoted names, though one name often comes bare.
  static std::string urls(std::string_view value) {
    const QStringList pieces = QString::fromUtf8(value).replace('\\', '/').split('"');
    std::string list;
    for (qsizetype i = pieces.size() > 1 ? 1 : 0; i < pieces.size(); i += 2)
      list += '"' + pieces[i].toStdString() + "\" ";
    return list;
  }

  TranslatedX3d result_;
  double radiansPerUnit_ = 1;
  std::map<std::string_view, std::size_t> names_;
  std::map<std::string_view, const X3dElement*> defined_;
  std::set<const X3dElement*> named_;
};

}  // namespace

TranslatedX3d translateX3d(std::string_view xml) {
  return Translator().translate(readX3d(xml));
}

}  // namespace likeness::reader
