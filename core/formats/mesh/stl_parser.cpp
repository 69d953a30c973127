#include <QFileInfo>

#include "core/base/large_buffer.h"
#include "core/formats/file_bytes.h"
#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness {
namespace {

constexpr std::size_t titleSize = 80;
constexpr std::size_t headerSize = 84;
constexpr std::size_t recordSize = 50;

RawMesh parseBinaryStl(const ParseRequest& request) {
  BinaryScanner<std::endian::little> data(request.bytes);
  data.take(titleSize);
  const auto count = data.read<std::uint32_t>();
  if (data.bytesLeft() / recordSize < count)
    throw cutOffAfter(data.bytesLeft() / recordSize, count, Text::tr("triangles"));
  checkMeshSize(0, count);

  RawMesh raw;
  if (const std::string_view extra = data.rest().substr(count * recordSize);
      extra.size() >= recordSize && !isPadding(extra)) {
    if (count == 0 || extra.size() % recordSize == 0) throw surplusData();
    raw.file.warnings.push_back(
        Text::tr("%1 bytes after the last triangle were ignored.").arg(extra.size()).str());
  }
  Mesh& mesh = raw.file.mesh;
  reserveToFill(mesh.vertices, 3 * count);
  reserveToFill(mesh.triangles, count);
  mesh.vertices.resize(3 * count);
  ByteProgress progress(request, data.bytesLeft());
  for (std::uint32_t first = 0; first < 3 * count; first += 3) {
    // A record is a normal, three corners and two spare bytes.
    const char* coordinate = data.take(recordSize).data() + sizeof(Vector3);
    for (std::uint32_t i = 0; i < 9; ++i, coordinate += sizeof(float)) {
      mesh.vertices[first + i / 3][i % 3] = qFromLittleEndian<float>(coordinate);
    }
    mesh.triangles.push_back({first, first + 1, first + 2});
    progress.update(data.bytesLeft());
  }
  return raw;
}

/// A name may hold any word, so it runs to the end of its line, unless the whole file is on that line.
void skipName(TextScanner& text) {
  TextScanner ahead = text;
  for (TextScanner before = ahead; ahead.hasWord(); before = ahead) {
    if (isKeyword(ahead.word(), "facet") && isKeyword(TextScanner(ahead).word(), "normal")) {
      text = before;
      return;
    }
  }
  text.nextLine();
}

/// Nearly every facet is spelled this way, and taking it whole is much quicker than word by word.
bool readUsualFacet(TextScanner& text, RawMesh& raw) {
  TextScanner ahead = text;
  if (!ahead.takeKeyword("facet")) return false;
  // Bounded, since a file may be all one line.
  const std::size_t normal = ahead.rest().substr(0, 96).find('\n');
  if (normal == std::string_view::npos) return false;
  ahead.skip(normal);
  if (!ahead.takeKeyword("outer") || !ahead.takeKeyword("loop")) return false;
  std::array<Eigen::Vector3d, 3> corners;
  for (Eigen::Vector3d& corner : corners) {
    if (!ahead.takeKeyword("vertex")) return false;
    corner = ahead.vector();
  }
  if (!ahead.takeKeyword("endloop") || !ahead.takeKeyword("endfacet")) return false;

  const auto first = static_cast<std::uint32_t>(raw.positions.size());
  raw.positions.insert(raw.positions.end(), corners.begin(), corners.end());
  raw.addFace(Triangle{first, first + 1, first + 2});
  text = ahead;
  return true;
}

class TextStlParser {
public:
  explicit TextStlParser(std::size_t fileSize) {
    reserveToFill(raw_.positions, fileSize / 48);
    reserveToFill(raw_.file.mesh.triangles, fileSize / 144);
  }

  /// Reads one facet or one statement, if there is one.
  bool step(TextScanner& text) {
    if (corners_.empty() && readUsualFacet(text, raw_)) {
      ended_ = false;
    } else if (text.findWord()) {
      readStatement(text);
    } else {
      return false;
    }
    return true;
  }

  RawMesh finish() && {
    if (!ended_) throw Error(Text::tr("The file is cut off: it ends with no “endsolid”."));
    return std::move(raw_);
  }

private:
  void readStatement(TextScanner& text) {
    const TextScanner statement = text;
    const std::string_view word = text.restOfWord();
    if (isKeyword(word, "vertex")) return readVertex(text);
    if (!corners_.empty()) {
      if (corners_.size() < 3) statement.fail(Text::tr("a facet's next vertex"));
      raw_.addFace(corners_);
      corners_.clear();
    }

    const auto startsWith = [&](std::string_view keyword) {
      return isKeyword(word.substr(0, keyword.size()), keyword);
    };
    if (isKeyword(word, "facet")) {
      ended_ = false;
    } else if (isKeyword(word, "normal")) {
      // The winding gives the normal, and exporters write all manner of things here.
      for (int i = 0; i < 3 && text.findWord() && !isKeyword(text.rest().substr(0, 5), "outer"); ++i)
        text.restOfWord();
    } else if (startsWith("solid") || startsWith("endsolid") ||
               (isKeyword(word, "end") && isKeyword(text.word(), "solid"))) {
      ended_ = startsWith("end");
      skipName(text);
    } else if (ended_ || isKeyword(word, "color")) {
      text.nextLine();
    } else if (!startsWith("end") && !startsWith("outer") && !isKeyword(word, "loop")) {
      statement.fail(Text::tr("an STL keyword"));
    }
  }

  void readVertex(TextScanner& text) {
    corners_.push_back(raw_.positions.size());
    for (double& coordinate : raw_.positions.emplace_back()) {
      text.findWord();
      coordinate = text.real();
    }
    ended_ = false;
  }

  RawMesh raw_;
  std::vector<std::uint32_t> corners_;
  bool ended_ = false;
};

/// Binary files start with "solid" too, but the top byte of their count is no printable character.
bool isBinary(std::string_view bytes) {
  if (bytes.size() < headerSize) return looksBinary(bytes);
  const std::uint64_t count = qFromLittleEndian<std::uint32_t>(bytes.data() + titleSize);
  if (bytes.size() == headerSize + count * recordSize) return true;
  return !isUtf16(bytes) && looksBinary(bytes.substr(titleSize, recordSize));
}

}  // namespace

RawMesh parseStl(const ParseRequest& request) {
  if (isBinary(request.bytes)) return parseBinaryStl(request);
  std::string storage;
  TextScanner text(plainText(request.bytes, storage));
  TextStlParser parser(text.bytesLeft());
  for (ByteProgress progress(request, text.bytesLeft()); parser.step(text);)
    progress.update(text.bytesLeft());
  return std::move(parser).finish();
}

std::optional<RawMesh> streamTextStl(const std::filesystem::path& path, const Progress& progress) {
  const qint64 size = QFileInfo(path).size();
  if (size < (4 << 20)) return std::nullopt;
  std::optional<TextStlParser> parser;
  const auto read = [&](std::string_view lines) {
    if (!parser && looksBinary(lines.substr(0, headerSize))) return false;
    if (!parser) parser.emplace(size);
    TextScanner text(lines);
    while (parser->step(text)) {
    }
    return true;
  };
  try {
    if (!streamLines(path, progress, read) || !parser) return std::nullopt;
    return std::move(*parser).finish();
  } catch (const Error&) {
    // Reading it whole will mend the fault, or say where it is.
    return std::nullopt;
  }
}

}  // namespace likeness
