#include "core/formats/mesh/ply_header.h"

#include "core/formats/mesh/parsers.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness {
namespace {

template <class Value>
using Names = std::initializer_list<std::pair<std::string_view, Value>>;

template <class Value>
std::optional<Value> lookUp(std::string_view word, Names<Value> names) {
  for (const auto& [name, value] : names) {
    if (isKeyword(word, name)) return value;
  }
  return std::nullopt;
}

template <class Value>
Value readOneOf(TextScanner& text, Names<Value> names, const Text& expected) {
  const TextScanner before = text;
  const std::optional<Value> value = lookUp(text.word(), names);
  if (!value) before.fail(expected);
  return *value;
}

PlyType readType(TextScanner& text) {
  using enum PlyType;
  // clang-format off
  return readOneOf<PlyType>(text, {
      {"char", Int8}, {"uchar", UInt8}, {"short", Int16}, {"ushort", UInt16}, {"int", Int32}, {"uint", UInt32},
      {"int8", Int8}, {"uint8", UInt8}, {"int16", Int16}, {"uint16", UInt16}, {"int32", Int32}, {"uint32", UInt32},
      {"int64", Int64}, {"uint64", UInt64}, {"float", Float32}, {"double", Float64}, {"float32", Float32},
      {"float64", Float64}}, Text::tr("a PLY number type"));
  // clang-format on
}

PlyProperty readProperty(TextScanner& text, bool appearance) {
  using enum PlyRole;
  PlyProperty property;
  property.isList = isKeyword(TextScanner(text).word(), "list");
  if (property.isList) {
    text.word();
    property.countType = readType(text);
  }
  property.type = readType(text);
  // clang-format off
  const PlyRole role = lookUp<PlyRole>(text.word(), {
      {"x", X}, {"y", Y}, {"z", Z}, {"vertex_indices", Corners}, {"vertex_index", Corners},
      {"red", Red}, {"green", Green}, {"blue", Blue}, {"r", Red}, {"g", Green}, {"b", Blue},
      {"diffuse_red", Red}, {"diffuse_green", Green}, {"diffuse_blue", Blue},
      {"u", U}, {"v", V}, {"s", U}, {"t", V}, {"texture_u", U}, {"texture_v", V},
      {"texnumber", Texture}, {"texcoord", CornerTexture}}).value_or(Unused);
  // clang-format on
  if (property.isList == (role >= Corners) && (appearance || role <= Z || role == Corners))
    property.role = role;
  return property;
}

PlyElement readElement(TextScanner& text) {
  using enum PlyElement::Kind;
  PlyElement element;
  element.kind =
      lookUp<PlyElement::Kind>(text.word(), {{"vertex", Vertices}, {"face", Faces}, {"tristrips", Strips}})
          .value_or(Unused);
  element.count = text.count();
  return element;
}

void check(const PlyElement& element) {
  using enum PlyRole;
  if (element.count == 0 || element.kind == PlyElement::Kind::Unused) return;
  if (element.kind == PlyElement::Kind::Vertices) {
    checkMeshSize(element.count, 0);
    if (!element.find(X) || !element.find(Y) || !element.find(Z))
      throw Error(Text::tr("Its vertices lack an x, y or z property."));
  } else {
    checkMeshSize(0, element.count);
    if (!element.find(Corners)) throw Error(Text::tr("Its faces lack a vertex_indices list."));
  }
}

/// Binary data may start with any byte, so exactly one line ending of the header's own kind is taken.
std::size_t findHeaderEnd(std::string_view bytes) {
  constexpr std::string_view mark = "end_header";
  const std::size_t firstBreak = bytes.find_first_of("\r\n");
  for (std::size_t at = bytes.find(mark, 1); at != std::string_view::npos; at = bytes.find(mark, at + 1)) {
    const char before = bytes[bytes.find_last_not_of(" \t", at - 1)];
    const std::size_t end = bytes.find_first_not_of(" \t", at + mark.size());
    if ((before != '\n' && before != '\r') || end == std::string_view::npos) continue;
    const bool bareReturns = bytes[firstBreak] == '\r' && bytes[firstBreak + 1] != '\n';
    return end + (!bareReturns && bytes.substr(end, 2) == "\r\n" ? 2 : 1);
  }
  throw Error(Text::tr("The file is cut off: its header has no “end_header”."));
}

}  // namespace

const PlyProperty* PlyElement::find(PlyRole role) const {
  const auto found = std::ranges::find(properties, role, &PlyProperty::role);
  return found == properties.end() ? nullptr : &*found;
}

PlyHeader readPlyHeader(std::string_view bytes, bool appearance) {
  std::string storage;
  TextScanner start(plainText(bytes.substr(0, 256), storage));
  if (!start.findWord() || !isKeyword(start.word(), "ply"))
    throw Error(Text::tr("It is not a PLY file: it does not start with “ply”."));

  PlyHeader header;
  header.size = findHeaderEnd(bytes);
  for (TextScanner text(plainText(bytes.substr(0, header.size), storage)); text.findWord(); text.nextLine()) {
    const std::string_view keyword = text.word();
    if (isKeyword(keyword, "format")) {
      using enum PlyHeader::Encoding;
      header.encoding = readOneOf<PlyHeader::Encoding>(
          text, {{"ascii", Ascii}, {"binary_little_endian", LittleEndian}, {"binary_big_endian", BigEndian}},
          Text::tr("a PLY encoding"));
    } else if (isKeyword(keyword, "element")) {
      header.elements.push_back(readElement(text));
    } else if (isKeyword(keyword, "property") && !header.elements.empty()) {
      header.elements.back().properties.push_back(readProperty(text, appearance));
    } else if (appearance && isKeyword(keyword, "comment") && isKeyword(text.word(), "texturefile")) {
      header.textures.emplace_back(text.restOfLine());
    }
  }
  std::ranges::for_each(header.elements, check);
  return header;
}

}  // namespace likeness
