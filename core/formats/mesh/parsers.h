#pragma once

#include <utility>

#include "core/base/error.h"
#include "core/formats/mesh/raw_mesh.h"

namespace likeness {

struct ParseRequest {
  std::string_view bytes;
  std::filesystem::path path;
  ReadOptions options;
  Progress progress;
  /// Told how many of the first bytes the parser is done with. They may read as zeros from then on.
  std::function<void(std::size_t)> release = {};
};

RawMesh parseObj(const ParseRequest& request);
RawMesh parseOff(const ParseRequest& request);
RawMesh parsePly(const ParseRequest& request);
RawMesh parseStl(const ParseRequest& request);

/// Text STL is several times the size of any other encoding, so a large file is not held whole. Gives nothing
/// for a file that is small, binary or in any way faulty.
std::optional<RawMesh> streamTextStl(const std::filesystem::path& path, const Progress& progress);

/// Reports how far through a file a parser is, at a cost that suits a call for every record.
class ByteProgress {
public:
  ByteProgress(const ParseRequest& request, std::size_t size)
      : request_(request),
        stage_(size < step ? request.progress.quiet() : request.progress, Text::tr("Reading"), size / step),
        left_(size) {}

  void update(std::size_t bytesLeft) {
    while (left_ >= bytesLeft + step) advance();
  }

private:
  static constexpr std::size_t step = 4U << 20U;

  [[gnu::noinline]] void advance() {
    if (request_.release && left_ < request_.bytes.size()) request_.release(request_.bytes.size() - left_);
    left_ -= step;
    stage_.advance();
  }

  const ParseRequest& request_;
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

// Kept apart, so that what is done for every index is small enough to be inlined.
[[noreturn, gnu::noinline]] inline void refuseIndex(std::int64_t index) {
  throw Error(Text::tr("A face's vertex index is out of range: it is %1.").arg(index));
}

/// Narrows a vertex index that counts from zero. Whether that vertex exists is checked later.
inline std::uint32_t toIndex(std::int64_t index) {
  if (!std::in_range<std::uint32_t>(index)) refuseIndex(index);
  return static_cast<std::uint32_t>(index);
}

}  // namespace likeness
