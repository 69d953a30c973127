#include "core/base/large_buffer.h"
#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness {
namespace {

/// Geomview's keyword is [ST][C][N][4][n]OFF, and may be left out.
struct OffHeader {
  bool textured = false;
  bool coloured = false;
  bool normals = false;
  bool homogeneous = false;
  bool binary = false;
  bool statesDimension = false;

  /// How many numbers follow a vertex's position.
  [[nodiscard]] int extras() const { return (normals ? 3 : 0) + (coloured ? 4 : 0) + (textured ? 2 : 0); }
};

OffHeader readKeyword(TextScanner& text) {
  OffHeader header;
  text.findWord();
  std::string keyword(TextScanner(text).word().substr(0, 12));
  for (char& character : keyword) {
    if (character == 'o' || character == 'f') character -= 'a' - 'A';
  }
  const std::size_t end = keyword.find("OFF");
  if (end == std::string::npos) {
    if (keyword.empty() || !TextScanner::isDigit(keyword[0]))
      throw Error(Text::tr("It is not an OFF file: it does not start with “OFF”."));
    return header;
  }
  keyword.resize(end);
  const auto has = [&](char flag) { return keyword.find(flag) != std::string::npos; };
  header = {.textured = has('T'),
            .coloured = has('C'),
            .normals = has('N'),
            .homogeneous = has('4'),
            .statesDimension = has('n')};
  // The counts may follow with no space between.
  text.skip(end + 3);
  header.binary = TextScanner(text).word() == "BINARY";
  return header;
}

void checkDimension(std::int64_t dimension) {
  if (dimension != 3) throw Error(Text::tr("Its vertices have %1 dimensions, not 3.").arg(dimension));
}

/// A vertex or a face takes at least four bytes, so a header cannot make this reserve much.
void reserve(RawMesh& raw, std::uint64_t vertices, std::uint64_t faces, std::uint64_t bytes) {
  checkMeshSize(vertices, faces);
  reserveToFill(raw.positions, std::min(vertices, bytes / 4));
  reserveToFill(raw.file.mesh.triangles, std::min(faces, bytes / 4));
}

class OffTextParser {
public:
  /// By the specification, line breaks between vertices mean nothing. In practice each has a line, and the
  /// line often holds more than the keyword admits.
  enum class Layout { Lines, Free };

  OffTextParser(const ParseRequest& request, const OffHeader& header, const TextScanner& text, Layout layout)
      : request_(request), header_(header), text_(text), layout_(layout) {}

  RawMesh parse() && {
    if (header_.statesDimension) checkDimension(anywhere().integer());
    const std::uint64_t vertices = anywhere().count();
    const std::uint64_t faces = anywhere().count();
    if (layout_ == Layout::Free) anywhere().count();
    if (layout_ == Layout::Lines) text_.nextLine();
    reserve(raw_, vertices, faces, text_.bytesLeft());

    ByteProgress progress(request_, text_.bytesLeft());
    for (std::uint64_t i = 0; i < vertices; ++i) {
      if (!text_.findWord()) throw cutOffAfter(i, vertices, Text::tr("vertices"));
      layout_ == Layout::Lines ? readVertexLine() : readFreeVertex();
      progress.update(text_.bytesLeft());
    }
    for (std::uint64_t i = 0; i < faces; ++i) {
      if (!text_.findWord()) throw cutOffAfter(i, faces, Text::tr("faces"));
      readFace();
      progress.update(text_.bytesLeft());
    }
    if (text_.findWord() && (layout_ == Layout::Free || faceFollows())) throw surplusData();
    return std::move(raw_);
  }

private:
  [[gnu::always_inline]] TextScanner& anywhere() {
    text_.findWord();
    return text_;
  }

  void readVertexLine() {
    raw_.positions.push_back(text_.vector());
    if (header_.homogeneous) raw_.positions.back() /= text_.real();
    if (request_.options.appearance) {
      for (int i = 0; header_.normals && i < 3; ++i) text_.word();
      if (const auto colour = readColour(); colour && (header_.coloured || colour->second)) {
        raw_.setVertexColour(raw_.positions.size() - 1, colour->first);
      }
    }
    text_.nextLine();
  }

  void readFreeVertex() {
    for (double& coordinate : raw_.positions.emplace_back()) coordinate = anywhere().real();
    if (header_.homogeneous) raw_.positions.back() /= anywhere().real();
    for (int i = 0; i < header_.extras(); ++i) anywhere().real();
  }

  void readFace() {
    if (!request_.options.appearance && layout_ == Layout::Lines && text_.rest().starts_with("3 ")) {
      text_.skip(2);
      Triangle corners;
      for (std::uint32_t& corner : corners) corner = toIndex(anywhere().integer());
      raw_.addFace(corners);
      return text_.nextLine();
    }
    const std::uint64_t count = text_.count();
    if (count != 3) checkFaceSize(count);
    corners_.resize(count);
    for (std::uint32_t& corner : corners_) corner = toIndex(anywhere().integer());
    raw_.addFace(corners_);
    if (layout_ == Layout::Free) return;
    if (request_.options.appearance) {
      if (const auto colour = readColour()) {
        raw_.triangleColours.resize(colouredUpTo_, plainColour);
        raw_.setFaceColour(colour->first);
      }
      colouredUpTo_ = raw_.file.mesh.triangles.size();
    }
    text_.nextLine();
  }

  /// The colour, and whether it came as bytes, which a normal never does.
  std::optional<std::pair<Colour, bool>> readColour() {
    Eigen::Vector3d channels;
    for (double& channel : channels) {
      if (!text_.hasWord() || !TextScanner::isDigit(text_.rest().front())) return std::nullopt;
      channel = text_.real();
    }
    byteColours_ = byteColours_ || channels.maxCoeff() > 1.5;
    return std::pair(
        toColour(channels, byteColours_ && (channels.array().floor() == channels.array()).all() ? 255 : 1),
        byteColours_);
  }

  /// A list of edges or a remark may follow the faces.
  bool faceFollows() {
    int numbers = 0;
    for (; text_.hasWord() && TextScanner::isDigit(text_.rest().front()); text_.word()) ++numbers;
    return numbers >= 4;
  }

  const ParseRequest& request_;
  OffHeader header_;
  TextScanner text_;
  Layout layout_;
  RawMesh raw_;
  std::vector<std::uint32_t> corners_;
  std::size_t colouredUpTo_ = 0;
  bool byteColours_ = false;
};

RawMesh parseBinaryOff(const ParseRequest& request, const OffHeader& header, std::string_view bytes) {
  BinaryScanner<std::endian::big> data(bytes);
  if (header.statesDimension) checkDimension(data.read<std::int32_t>());
  const auto vertices = data.read<std::uint32_t>();
  const auto faces = data.read<std::uint32_t>();
  data.read<std::uint32_t>();

  RawMesh raw;
  reserve(raw, vertices, faces, data.bytesLeft());
  ByteProgress progress(request, data.bytesLeft());
  for (std::uint32_t i = 0; i < vertices; ++i) {
    for (double& coordinate : raw.positions.emplace_back()) coordinate = data.read<float>();
    if (header.homogeneous) raw.positions.back() /= data.read<float>();
    data.take(header.extras() * sizeof(float));
  }
  std::vector<std::uint32_t> corners;
  for (std::uint32_t i = 0; i < faces; ++i) {
    const auto count = data.read<std::uint32_t>();
    checkFaceSize(count);
    corners.resize(count);
    for (std::uint32_t& corner : corners) corner = data.read<std::uint32_t>();
    raw.addFace(corners);
    data.take(data.read<std::uint32_t>() * sizeof(float));
    progress.update(data.bytesLeft());
  }
  if (!isPadding(data.rest())) throw surplusData();
  return raw;
}

}  // namespace

RawMesh parseOff(const ParseRequest& request) {
  std::string storage;
  TextScanner text(plainText(request.bytes, storage));
  const OffHeader header = readKeyword(text);
  if (header.binary && storage.empty()) {
    text.nextLine();
    return parseBinaryOff(request, header, request.bytes.substr(text.rest().data() - request.bytes.data()));
  }
  try {
    return OffTextParser(request, header, text, OffTextParser::Layout::Lines).parse();
  } catch (const Error& error) {
    try {
      return OffTextParser(request, header, text, OffTextParser::Layout::Free).parse();
    } catch (const Error&) {
      throw error;
    }
  }
}

}  // namespace likeness
