#pragma once

#include "core/base/error.h"
#include "core/formats/mesh/raw_mesh.h"

namespace likeness {

struct ParseRequest {
  std::string_view bytes;
  std::filesystem::path path;
  ReadOptions options;
  Progress progress;
};

RawMesh parseObj(const ParseRequest& request);
RawMesh parseOff(const ParseRequest& request);
RawMesh parsePly(const ParseRequest& request);
RawMesh parseStl(const ParseRequest& request);

/// Reports how far through a file a parser is, at a cost that suits a call for every record.
class ByteProgress {
public:
  ByteProgress(const Progress& progress, std::size_t size)
      : stage_(size < step ? progress.quiet() : progress, Text::tr("Reading"), size / step), left_(size) {}

  void update(std::size_t bytesLeft) {
    for (; left_ >= bytesLeft + step; left_ -= step) stage_.advance();
  }

private:
  static constexpr std::size_t step = 4U << 20U;

  Stage stage_;
  std::size_t left_;
};

inline Error cutOff() {
  return Error(Text::tr("The file is cut off: it ends before its data does."));
}

inline Error cutOffAfter(std::uint64_t read, std::uint64_t declared, const Text& things) {
  return Error(Text::tr("The file is cut off, or its header is wrong: it ends after %1 of %2 %3.")
                   .arg(read)
                   .arg(declared)
                   .arg(things));
}

inline Error surplusData() {
  return Error(
      Text::tr("The counts in its header disagree with its data: more follows the last declared face."));
}

inline Error indexOutOfRange(std::int64_t index, std::size_t vertices, int firstIndex) {
  return Error(
      Text::tr("A face's vertex index is out of range: it is %1, and there are %2 vertices, counted from %3.")
          .arg(index)
          .arg(vertices)
          .arg(firstIndex));
}

/// Narrows a vertex index that counts from zero. Whether that vertex exists is checked later.
inline std::uint32_t toIndex(std::int64_t index) {
  if (index < 0 || index > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(Text::tr("A face's vertex index is out of range: it is %1.").arg(index));
  }
  return static_cast<std::uint32_t>(index);
}

}  // namespace likeness
