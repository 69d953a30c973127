#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/large_buffer.h"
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
  ByteProgress progress(request.progress, data.bytesLeft());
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

RawMesh parseTextStl(const ParseRequest& request, TextScanner text) {
  RawMesh raw;
  reserveToFill(raw.positions, text.bytesLeft() / 48);
  reserveToFill(raw.file.mesh.triangles, text.bytesLeft() / 144);
  ByteProgress progress(request.progress, text.bytesLeft());
  std::vector<std::uint32_t> corners;
  bool ended = false;
  while (text.findWord()) {
    const TextScanner statement = text;
    const std::string_view word = text.restOfWord();
    if (isKeyword(word, "vertex")) {
      corners.push_back(raw.positions.size());
      for (double& coordinate : raw.positions.emplace_back()) {
        text.findWord();
        coordinate = text.real();
      }
      ended = false;
      continue;
    }
    if (!corners.empty()) {
      if (corners.size() < 3) statement.fail(Text::tr("a facet's next vertex"));
      raw.addFace(corners);
      corners.clear();
      progress.update(text.bytesLeft());
    }

    if (isKeyword(word, "facet")) {
      ended = false;
    } else if (isKeyword(word, "normal")) {
      // The winding gives the normal, and exporters write all manner of things here.
      for (int i = 0; i < 3 && text.findWord() && !isKeyword(text.rest().substr(0, 5), "outer"); ++i)
        text.restOfWord();
    } else if (isKeyword(word, "outer") || isKeyword(word, "loop") || isKeyword(word, "endloop") ||
               isKeyword(word, "endfacet")) {
      continue;
    } else if (isKeyword(word.substr(0, 5), "solid")) {
      ended = false;
      skipName(text);
    } else if (isKeyword(word.substr(0, 8), "endsolid") ||
               (isKeyword(word, "end") && isKeyword(text.word(), "solid"))) {
      ended = true;
      skipName(text);
    } else if (ended || isKeyword(word, "color")) {
      text.nextLine();
    } else if (!isKeyword(word, "end")) {
      statement.fail(Text::tr("an STL keyword"));
    }
  }
  if (!ended) throw Error(Text::tr("The file is cut off: it ends with no “endsolid”."));
  return raw;
}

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
  return parseTextStl(request, TextScanner(plainText(request.bytes, storage)));
}

}  // namespace likeness
