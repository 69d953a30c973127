#include <charconv>

#include "core/base/large_buffer.h"
#include "core/formats/mesh/obj_materials.h"
#include "core/formats/mesh/parsers.h"
#include "core/formats/mesh/text_scanner.h"
#include "core/formats/mesh_limits.h"

namespace likeness {
namespace {

class ObjParser {
public:
  ObjParser(const ParseRequest& request, std::string_view text) : request_(request), text_(text) {
    raw_.firstIndex = 1;
    // Enough for most files. Pages that stay untouched cost nothing.
    reserveToFill(raw_.positions, text.size() / 48);
    reserveToFill(raw_.file.mesh.triangles, text.size() / 24);
  }

  RawMesh parse() && {
    ByteProgress progress(request_, text_.bytesLeft());
    TextScanner lastStatement = text_;
    for (; text_.findWord(); text_.nextLine()) {
      progress.update(text_.bytesLeft());
      lastStatement = text_;
      const std::string_view keyword = text_.restOfWord();
      if (keyword == "v") {
        readVertex();
      } else if (keyword == "f" || keyword == "fo") {
        readFace();
      } else if (keyword == "vt") {
        if (request_.options.appearance) readTextureCoordinates();
      } else if (keyword != "vn") {
        readOther(keyword, lastStatement);
      }
    }
    checkComplete(lastStatement);

    if (freeForm_) {
      if (raw_.file.mesh.triangles.empty())
        throw Error(Text::tr("It holds only free-form (NURBS) surfaces. Export it as polygons."));
      raw_.file.warnings.push_back(Text::tr("Free-form (NURBS) surfaces were left out.").str());
    }
    if (request_.options.appearance) {
      raw_.setMaterial(material_);
      materials_.load(request_.path, raw_.file);
    }
    return std::move(raw_);
  }

private:
  void readVertex() {
    raw_.positions.push_back(text_.vector());
    if (!request_.options.appearance) return;
    // One more number is a weight; three or four are a colour.
    Eigen::Vector3d channels;
    for (double& channel : channels) {
      if (!text_.hasWord() || !TextScanner::isDigit(text_.rest().front())) return;
      channel = text_.real();
    }
    if (channels.maxCoeff() > 1.5) colourScale_ = 255;
    raw_.setVertexColour(raw_.positions.size() - 1, toColour(channels, colourScale_));
  }

  void readTextureCoordinates() {
    Eigen::Vector2f& pair = texturePoints_.emplace_back(0, 0);
    for (int i = 0; i < 2 && text_.hasWord(); ++i) pair[i] = static_cast<float>(text_.real());
  }

  void readFace() {
    corners_.clear();
    cornerTexture_.clear();
    while (text_.hasWord()) {
      corners_.push_back(readVertexIndex());
      if (corners_.size() > limits::faceCorners) checkFaceSize(corners_.size());
      if (!text_.take('/')) continue;
      if (request_.options.appearance) readTextureIndex();
      text_.skipIndices();
    }
    raw_.addFace(corners_, cornerTexture_);
  }

  std::uint32_t readVertexIndex() {
    const std::int64_t written = text_.integer('/');
    const std::int64_t index = written > 0 ? written - 1 : std::ssize(raw_.positions) + written;
    if (written == 0 || index < 0) throw indexOutOfRange(written, raw_.positions.size(), 1);
    return toIndex(index);
  }

  /// A wrong one must not refuse a file whose geometry is sound.
  void readTextureIndex() {
    const std::string_view rest = text_.rest();
    std::int64_t written = 0;
    std::from_chars(rest.data(), rest.data() + rest.size(), written);
    const std::int64_t index = written > 0 ? written - 1 : std::ssize(texturePoints_) + written;
    if (index >= 0 && index < std::ssize(texturePoints_)) cornerTexture_.push_back(texturePoints_[index]);
  }

  void readOther(std::string_view keyword, const TextScanner& statement) {
    if (keyword == "usemtl" && request_.options.appearance) {
      raw_.setMaterial(material_);
      material_ = materials_.indexOf(text_.restOfLine());
    } else if (keyword == "mtllib" && request_.options.appearance) {
      materials_.addLibraries(text_.restOfLine());
    } else if (keyword == "l") {
      ++raw_.lines;
    } else if (keyword == "surf") {
      freeForm_ = true;
    } else if (looksBinary(keyword)) {
      statement.fail({});
    }
  }

  /// OBJ has neither counts nor an end mark, so only an unfinished last line shows that a file is cut off.
  static void checkComplete(TextScanner statement) {
    const std::string_view keyword = statement.word();
    std::vector<std::string_view> words;
    while (statement.hasWord()) words.push_back(statement.word());
    const bool unterminated = statement.bytesLeft() == 0;
    const auto slashes = [](std::string_view word) { return std::ranges::count(word, '/'); };
    const bool unfinished = (keyword == "f" || keyword == "vn") &&
                            (words.size() < 3 || slashes(words.back()) < slashes(words.front()) ||
                             (words.back().ends_with('/') && !words.front().ends_with('/')));
    if (unterminated && unfinished) statement.fail({});
  }

  const ParseRequest& request_;
  TextScanner text_;
  RawMesh raw_;
  std::vector<std::uint32_t> corners_;
  bool freeForm_ = false;

  std::vector<Eigen::Vector2f> texturePoints_;
  std::vector<Eigen::Vector2f> cornerTexture_;
  ObjMaterials materials_;
  std::uint32_t material_ = 0;
  double colourScale_ = 1;
};

}  // namespace

RawMesh parseObj(const ParseRequest& request) {
  std::string storage;
  return ObjParser(request, plainText(request.bytes, storage)).parse();
}

}  // namespace likeness
