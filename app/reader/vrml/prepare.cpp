#include "app/reader/vrml/prepare.h"

#include <QRegularExpression>
#include <map>

#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

using Words = std::set<std::string_view>;

// clang-format off
const Words version1Nodes = {
    "Cone", "Coordinate3", "Cube", "Cylinder", "Group", "IndexedFaceSet", "IndexedLineSet", "LOD", "Material",
    "MaterialBinding", "MatrixTransform", "PointSet", "Rotation", "Scale", "Separator", "ShapeHints", "Sphere",
    "Switch", "Texture2", "TextureCoordinate2", "Transform", "TransformSeparator", "Translation", "WWWAnchor",
    "WWWInline"};
const Words version2Nodes = {
    "Anchor", "Appearance", "Billboard", "Box", "Collision", "Color", "Cone", "Coordinate", "Cylinder",
    "ElevationGrid", "Extrusion", "Group", "ImageTexture", "IndexedFaceSet", "IndexedLineSet", "Inline", "LOD",
    "Material", "PointSet", "Shape", "Sphere", "Switch", "TextureCoordinate", "Transform"};
// clang-format on

bool hasNoSurface(std::string_view type) {
  static const QRegularExpression kinds(
      "Sensor|Interpolator|Light|Info|View[pP]oint|Camera|Background|Fog|Sound|Audio|Script|Normal|Texture|"
      "Font|Metadata|Sequencer|Trigger");
  return QString::fromUtf8(type).contains(kinds);
}

bool isBlank(char character) {
  return static_cast<unsigned char>(character) <= ' ' || character == ',';
}
bool isMark(char character) {
  return character == '{' || character == '}' || character == '[' || character == ']';
}

class Tokens {
public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  [[nodiscard]] const char* position() const { return rest_.data(); }
  [[nodiscard]] std::string_view peek() const { return Tokens(*this).next(); }

  /// A word, a number, a string with its quotes, or a bracket. Empty at the end.
  std::string_view next() {
    while (!rest_.empty() && (isBlank(rest_[0]) || rest_[0] == '#')) {
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : 1);
    }
    std::size_t size = rest_.empty() ? 0 : 1;
    if (rest_.starts_with('"')) {
      while (size < rest_.size() && rest_[size] != '"') size += rest_[size] == '\\' ? 2 : 1;
      if (++size > rest_.size()) throw cutOff();
    } else if (size > 0 && !isMark(rest_[0])) {
      const auto ends = [](char character) {
        return isBlank(character) || isMark(character) || character == '#' || character == '"';
      };
      while (size < rest_.size() && !ends(rest_[size])) ++size;
    }
    rest_.remove_prefix(size);
    return {rest_.data() - size, size};
  }

  /// Passes one token, or all that is in the brackets that it opens.
  void skipValue() {
    int depth = 0;
    do {
      const std::string_view token = next();
      if (token.empty()) throw cutOff();
      depth += (token == "{" || token == "[") - (token == "}" || token == "]");
    } while (depth > 0);
  }

private:
  std::string_view rest_;
};

class Preparer {
public:
  Preparer(std::string_view text, bool version1, Scene& scene)
      : text_(text), tokens_(text), version1_(version1), scene_(scene) {}

  PreparedVrml prepare() && {
    for (std::string_view token = tokens_.next(); !token.empty(); token = tokens_.next()) {
      if (token == "}") {
        close();
      } else if (token == "{") {
        open({});
      } else if (!isMark(token[0]) && token[0] != '"' && token[0] > '9') {
        readWord(token);
      }
    }
    if (open_.size() > 1) throw cutOff();

    PreparedVrml result;
    // A prototype can pass coordinates in where they are not seen here.
    if (prototypes_.empty()) result.origin = recentre();
    result.text = version1_ ? "#VRML V1.0 ascii" : "#VRML V2.0 utf8";
    std::ranges::sort(edits_, {}, [](const Edit& edit) { return edit.old.data(); });
    const char* copied = text_.data();
    for (const auto& [old, replacement] : edits_) {
      result.text.append(copied, old.begin()).append(replacement).append(std::ranges::count(old, '\n'), '\n');
      copied = old.data() + old.size();
    }
    result.text.append(copied, text_.data() + text_.size()).append("\n");
    return result;
  }

private:
  struct Edit {
    std::string_view old;
    std::string replacement;
  };
  struct Definition {
    std::string name;
    /// How many nodes a use of it stands for. Zero while it is being defined.
    std::uint64_t nodes = 0;
  };
  struct Block {
    std::string_view type = {};
    Definition* defines = nullptr;
    std::uint64_t nodes = 1;
    bool isPrototype = false;
  };

  [[nodiscard]] const char* inertNode() const { return version1_ ? "Info {}" : "WorldInfo {}"; }
  void replaceFrom(std::string_view first, std::string replacement) {
    edits_.push_back({{first.begin(), tokens_.position()}, std::move(replacement)});
  }

  void readWord(std::string_view word) {
    if (word == "DEF") {
      const std::string_view name = tokens_.next();
      Definition& definition = names_[name];
      definition = {fmt::format("n{}", edits_.size())};
      replaceFrom(name, definition.name);
      readNode(tokens_.next(), &definition);
    } else if (word == "USE") {
      // It may name something inside a node that was dropped, or a node that is still open.
      const Definition& used = names_[tokens_.next()];
      replaceFrom(word, used.nodes > 0 ? "USE " + used.name : inertNode());
      count(used.nodes);
    } else if (word == "ROUTE" || word == "EXTERNPROTO") {
      for (int i = 0; i < 3; ++i) tokens_.skipValue();
      replaceFrom(word, "");
    } else if (word == "PROTO") {
      const std::string_view name = tokens_.next();
      Definition& definition = prototypes_[name];
      definition = {fmt::format("P{}", edits_.size())};
      replaceFrom(name, definition.name);
      pendingPrototypes_.emplace_back(&definition, open_.size());
    } else if (tokens_.peek() == "{") {
      readNode(word, nullptr);
    } else if (word == "axisOfRotation" && open_.back().type == "Billboard") {
      replaceFrom(word, "center");
    } else if (word == "point" && open_.back().type.starts_with("Coordinate") && tokens_.peek() == "[") {
      const char* start = tokens_.position();
      tokens_.skipValue();
      pointLists_.emplace_back(start, tokens_.position());
    }
  }

  void readNode(std::string_view type, Definition* defines) {
    if (tokens_.peek().empty()) throw cutOff();
    if (tokens_.peek() != "{") throw damaged(Text::tr("“%1” is followed by no node").arg(type.substr(0, 40)));
    std::uint64_t nodes = 1;
    if (const auto prototype = prototypes_.find(type); prototype != prototypes_.end()) {
      if (prototype->second.nodes == 0) checkNesting(SIZE_MAX);
      nodes = prototype->second.nodes;
      replaceFrom(type, prototype->second.name);
    } else if (!(version1_ ? version1Nodes : version2Nodes).contains(type)) {
      if (type == "Script") scene_.noteScript();
      if (!hasNoSurface(type)) scene_.leaveOut(type.substr(0, 40));
      tokens_.skipValue();
      replaceFrom(type, inertNode());
      return;
    } else if (type == "Billboard") {
      // There is no viewer to face. A transform's centre alone moves nothing, so it can take the axis.
      replaceFrom(type, "Transform");
    }
    tokens_.next();
    open({.type = type, .defines = defines, .nodes = nodes});
  }

  void open(Block block) {
    if (block.type.empty() && !pendingPrototypes_.empty() &&
        pendingPrototypes_.back().second == open_.size()) {
      block = {.defines = pendingPrototypes_.back().first, .isPrototype = true};
      pendingPrototypes_.pop_back();
    }
    open_.push_back(block);
    checkNesting(open_.size() - 1);
  }

  void close() {
    if (open_.size() == 1) throw damaged(Text::tr("it closes more braces than it opens"));
    const Block block = open_.back();
    open_.pop_back();
    if (block.defines != nullptr) block.defines->nodes = block.nodes;
    if (!block.isPrototype) count(block.nodes);
  }

  void count(std::uint64_t nodes) { checkInstances(open_.back().nodes += nodes); }

  /// Calls `use` with each point of a list, until it returns false.
  template <class Use>
  static void forEachPoint(std::string_view list, const Use& use) {
    Tokens numbers(list);
    numbers.next();
    for (Eigen::Vector3d point; numbers.peek() != "]";) {
      for (double& coordinate : point) coordinate = TextScanner(numbers.next()).real();
      if (!use(point)) return;
    }
  }

  Eigen::Vector3d recentre() {
    Eigen::AlignedBox3d box;
    const auto isFar = [&] { return box.center().norm() > 100 * box.sizes().norm(); };
    try {
      for (const std::string_view list : pointLists_) {
        forEachPoint(list, [&](const Eigen::Vector3d& point) { return box.extend(point), isFar(); });
      }
    } catch (const Error&) {
      // Coin will say on which line the number is wrong.
      box.setEmpty();
    }
    if (box.isEmpty() || !isFar()) return Eigen::Vector3d::Zero();

    for (const std::string_view list : pointLists_) {
      std::string moved = " [";
      forEachPoint(list, [&](const Eigen::Vector3d& point) {
        const Eigen::Vector3f near = (point - box.center()).cast<float>();
        moved += fmt::format("{} {} {},", near.x(), near.y(), near.z());
        return true;
      });
      edits_.push_back({list, moved + ']'});
    }
    return box.center();
  }

  std::string_view text_;
  Tokens tokens_;
  bool version1_;
  Scene& scene_;
  std::vector<Edit> edits_;
  std::vector<Block> open_ = {Block()};
  std::map<std::string_view, Definition> names_;
  std::map<std::string_view, Definition> prototypes_;
  /// Those whose body has not begun, each with the depth at which it will.
  std::vector<std::pair<Definition*, std::size_t>> pendingPrototypes_;
  std::vector<std::string_view> pointLists_;
};

}  // namespace

PreparedVrml prepareVrml(std::string_view text, Scene& scene) {
  static const QRegularExpression header(R"(^\s*#\s*VRML\s*(V?[12]|97))",
                                         QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch match = header.match(QString::fromLatin1(text.substr(0, 256)));
  if (!match.hasMatch())
    throw Error(Text::tr("It is not a VRML file: it starts with neither “#VRML V1.0” nor “#VRML V2.0”."));
  const std::size_t lineEnd = std::min(text.find_first_of("\r\n", match.capturedEnd()), text.size());
  return Preparer(text.substr(lineEnd), match.captured(1).endsWith('1'), scene).prepare();
}

}  // namespace likeness::reader
