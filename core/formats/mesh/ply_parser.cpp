#include "core/base/large_buffer.h"
#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/companions.h"
#include "core/formats/mesh/ply_header.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness {
namespace {

class TextValues {
public:
  explicit TextValues(const TextScanner& text) : text_(text) {}

  [[nodiscard]] std::size_t bytesLeft() const { return text_.bytesLeft(); }
  bool atEnd() { return !text_.findWord(); }
  bool hasSurplus() { return text_.findWord(); }

  [[gnu::always_inline]] double real(PlyType) { return next().real(); }
  [[gnu::always_inline]] std::int64_t integer(PlyType) { return next().integer(); }
  void skip(PlyType, std::uint64_t count) {
    for (; count > 0; --count) next().restOfWord();
  }

private:
  [[gnu::always_inline]] TextScanner& next() {
    if (!text_.hasWord() && atEnd()) throw cutOff();
    return text_;
  }

  TextScanner text_;
};

template <std::endian Order>
class BinaryValues {
public:
  explicit BinaryValues(std::string_view bytes) : data_(bytes) {}

  [[nodiscard]] std::size_t bytesLeft() const { return data_.bytesLeft(); }
  [[nodiscard]] bool atEnd() const { return bytesLeft() == 0; }
  [[nodiscard]] bool hasSurplus() const { return !isPadding(data_.rest()); }

  double real(PlyType type) {
    if (type == PlyType::Float32) return read<float>();
    return type == PlyType::Float64 ? read<double>() : static_cast<double>(integer(type));
  }

  [[gnu::always_inline]] std::int64_t integer(PlyType type) {
    if (type == PlyType::Int32) return read<std::int32_t>();
    if (type == PlyType::UInt8) return read<std::uint8_t>();
    return type == PlyType::UInt32 ? read<std::uint32_t>() : rareInteger(type);
  }

  void skip(PlyType type, std::uint64_t count) { data_.take(count * sizeOf(type)); }

private:
  template <class Value>
  [[gnu::always_inline]] Value read() {
    return data_.template read<Value>();
  }

  std::int64_t rareInteger(PlyType type) {
    if (type == PlyType::Int8) return read<std::int8_t>();
    if (type == PlyType::Int16) return read<std::int16_t>();
    if (type == PlyType::UInt16) return read<std::uint16_t>();
    if (type == PlyType::Int64 || type == PlyType::UInt64) return read<std::int64_t>();
    const double value = real(type);
    return std::abs(value) < 1e18 ? static_cast<std::int64_t>(value)
                                  : std::numeric_limits<std::int64_t>::max();
  }

  BinaryScanner<Order> data_;
};

double fullIntensity(PlyType type) {
  if (type == PlyType::Float32 || type == PlyType::Float64) return 1;
  return type == PlyType::UInt16 ? 65535 : 255;
}

template <class Values>
class PlyParser {
public:
  PlyParser(const ParseRequest& request, Values values)
      : values_(values), progress_(request, values.bytesLeft()) {}

  RawMesh parse(const PlyHeader& header) && {
    for (const PlyElement& element : header.elements) {
      if (element.properties.empty()) continue;
      // Every value takes at least a byte.
      const std::uint64_t rows = std::min(element.count, values_.bytesLeft() / element.properties.size());
      if (element.kind == PlyElement::Kind::Vertices) {
        reserveToFill(raw_.positions, rows);
        readVertices(element);
      } else if (element.kind == PlyElement::Kind::Unused) {
        for (std::uint64_t i = 0; i < element.count; ++i) readRow(element, i);
      } else {
        reserveToFill(raw_.file.mesh.triangles, rows);
        readFaces(element);
      }
    }
    if (values_.hasSurplus()) throw surplusData();
    return std::move(raw_);
  }

private:
  [[nodiscard]] double number(PlyRole role) const { return numbers_[static_cast<int>(role)]; }

  [[nodiscard]] Colour colour(const PlyProperty& red) const {
    const Eigen::Vector3d channels(number(PlyRole::Red), number(PlyRole::Green), number(PlyRole::Blue));
    return toColour(channels, std::max(fullIntensity(red.type), channels.maxCoeff() > 1.5 ? 255.0 : 1.0));
  }

  void readVertices(const PlyElement& element) {
    const PlyProperty* red = element.find(PlyRole::Red);
    const bool mapped = element.find(PlyRole::U) != nullptr;
    for (std::uint64_t i = 0; i < element.count; ++i) {
      readRow(element, i);
      raw_.positions.emplace_back(number(PlyRole::X), number(PlyRole::Y), number(PlyRole::Z));
      if (red != nullptr) raw_.setVertexColour(raw_.positions.size() - 1, colour(*red));
      if (mapped) raw_.vertexTextureCoordinates.emplace_back(number(PlyRole::U), number(PlyRole::V));
    }
  }

  void readFaces(const PlyElement& element) {
    const PlyProperty* red = element.find(PlyRole::Red);
    const bool numbered = element.find(PlyRole::Texture) != nullptr;
    for (std::uint64_t i = 0; i < element.count; ++i) {
      readRow(element, i);
      if (element.kind == PlyElement::Kind::Faces) raw_.addFace(corners_, cornerTexture_);
      if (red != nullptr) raw_.setFaceColour(colour(*red));
      if (const double texture = number(PlyRole::Texture); numbered) {
        raw_.setMaterial(texture > 0 && texture < 1e9 ? static_cast<std::uint32_t>(texture) : 0);
      }
    }
  }

  void readRow(const PlyElement& element, std::uint64_t row) {
    if (values_.atEnd()) {
      throw cutOffAfter(row, element.count,
                        element.kind == PlyElement::Kind::Vertices ? Text::tr("vertices")
                        : element.kind == PlyElement::Kind::Faces  ? Text::tr("faces")
                                                                   : Text::tr("records"));
    }
    for (const PlyProperty& property : element.properties) {
      if (property.role < PlyRole::Corners) {
        numbers_[static_cast<int>(property.role)] = values_.real(property.type);
      } else if (property.isList) {
        readList(element.kind, property);
      } else {
        values_.skip(property.type, 1);
      }
    }
    progress_.update(values_.bytesLeft());
  }

  void readList(PlyElement::Kind kind, const PlyProperty& property) {
    const std::int64_t length = values_.integer(property.countType);
    if (length < 0) throw Error(Text::tr("Its data is damaged: a list has %1 items.").arg(length));
    const auto count = static_cast<std::uint64_t>(length);
    if (count > values_.bytesLeft()) throw cutOff();

    if (property.role == PlyRole::Corners && kind == PlyElement::Kind::Faces) {
      if (count != corners_.size()) {
        checkFaceSize(count);
        corners_.resize(count);
      }
      for (std::uint32_t& corner : corners_) corner = toIndex(values_.integer(property.type));
    } else if (property.role == PlyRole::Corners && kind == PlyElement::Kind::Strips) {
      readStrips(property.type, count);
    } else if (property.role == PlyRole::CornerTexture) {
      cornerTexture_.resize(count / 2);
      for (Eigen::Vector2f& pair : cornerTexture_) {
        for (float& coordinate : pair) coordinate = static_cast<float>(values_.real(property.type));
      }
      values_.skip(property.type, count % 2);
    } else {
      values_.skip(property.type, count);
    }
  }

  /// -1 starts a new strip. So does a repeated vertex, whose triangles are only joins.
  void readStrips(PlyType type, std::uint64_t count) {
    Triangle last{};
    for (std::uint64_t length = 0; count > 0; --count) {
      const std::int64_t index = values_.integer(type);
      if (index == -1 || index == std::numeric_limits<std::uint32_t>::max()) {
        length = 0;
        continue;
      }
      last = {last[1], last[2], toIndex(index)};
      const auto [a, b, c] = last;
      if (++length >= 3 && a != b && b != c && c != a)
        raw_.addFace(length % 2 == 1 ? last : Triangle{b, a, c});
    }
  }

  Values values_;
  ByteProgress progress_;
  RawMesh raw_;
  std::array<double, static_cast<int>(PlyRole::Corners)> numbers_{};
  std::vector<std::uint32_t> corners_;
  std::vector<Eigen::Vector2f> cornerTexture_;
};

RawMesh parseData(const ParseRequest& request, std::string_view bytes, const PlyHeader& header) {
  if (header.encoding == PlyHeader::Encoding::LittleEndian) {
    return PlyParser(request, BinaryValues<std::endian::little>(bytes.substr(header.size))).parse(header);
  }
  if (header.encoding == PlyHeader::Encoding::BigEndian) {
    return PlyParser(request, BinaryValues<std::endian::big>(bytes.substr(header.size))).parse(header);
  }
  std::string storage;
  const std::string_view text = plainText(bytes, storage);
  const std::size_t start = readPlyHeader(text, false).size;
  return PlyParser(request, TextValues(TextScanner(text, start))).parse(header);
}

}  // namespace

RawMesh parsePly(const ParseRequest& request) {
  std::string storage;
  const std::string_view bytes = isUtf16(request.bytes) ? plainText(request.bytes, storage) : request.bytes;
  const PlyHeader header = readPlyHeader(bytes, request.options.appearance);
  RawMesh raw = parseData(request, bytes, header);
  for (const std::string& name : header.textures) {
    raw.file.mesh.appearance.materials.emplace_back().textureFile = findTexture(request.path, name, raw.file);
  }
  return raw;
}

}  // namespace likeness
