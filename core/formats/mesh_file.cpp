#include "core/formats/mesh_file.h"

#include <fmt/format.h>

#include <QString>
#include <algorithm>
#include <array>

#include "core/formats/file_bytes.h"
#include "core/formats/mesh/parsers.h"
#include "core/formats/mesh/text_scanner.h"
#include "core/formats/reader/reader_process.h"

namespace likeness {
namespace {

struct Format {
  std::string_view extension;
  RawMesh (*parse)(const ParseRequest&);
  /// Peak memory for each byte of a typical file, the file itself included.
  std::uint64_t memoryPerByte;
};

constexpr auto formats = std::to_array<Format>({
    {".obj", parseObj, 3},
    {".off", parseOff, 3},
    {".ply", parsePly, 3},
    {".stl", parseStl, 3},
    {".3ds", parseInReader, 20},
    {".3mf", parseInReader, 30},
    {".dae", parseInReader, 15},
    {".fbx", parseInReader, 40},
    {".glb", parseInReader, 20},
    {".gltf", parseInReader, 20},
    {".vrml", parseInReader, 10},
    {".wrl", parseInReader, 10},
    {".wrl.gz", parseInReader, 40},
    {".wrz", parseInReader, 40},
    {".x3d", parseInReader, 15},
    {".x3d.gz", parseInReader, 60},
    {".x3dz", parseInReader, 60},
});

const Format* formatOf(const std::filesystem::path& path) {
  std::string extension = path.extension();
  if (isKeyword(extension, ".gz")) extension.insert(0, path.stem().extension());
  const auto found = std::ranges::find_if(
      formats, [&](const Format& format) { return isKeyword(extension, format.extension); });
  return found == formats.end() ? nullptr : &*found;
}

const Format& requireFormat(const std::filesystem::path& path) {
  if (const Format* format = formatOf(path)) return *format;
  throw Error(Text::tr("Its extension is none of a mesh format's: %1.")
                  .arg(fmt::to_string(fmt::join(meshExtensions(), " "))));
}

/// Names the things that are commonly found under a mesh's name.
void refuseImpostors(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.empty()) throw Error(Text::tr("The file is empty."));
  if (bytes.starts_with("\0\5\x16\7"sv)) throw Error(Text::tr("It is a macOS companion file, not a mesh."));
  if (bytes.starts_with("version https://git-lfs"))
    throw Error(Text::tr("It is a Git LFS pointer: the mesh itself was never fetched."));
  std::string storage;
  TextScanner text(plainText(bytes.substr(0, 1024), storage));
  if (text.findWord() && text.rest().starts_with('<')) {
    const QString start = QString::fromUtf8(text.rest());
    if (start.contains("<html", Qt::CaseInsensitive) ||
        start.contains("<!doctype html", Qt::CaseInsensitive)) {
      throw Error(Text::tr("It is a web page (HTML) saved under a mesh's name."));
    }
  }
}

RawMesh parseRaw(const ParseRequest& request) {
  const Format& format = requireFormat(request.path);
  refuseImpostors(request.bytes);
  return format.parse(request);
}

/// Frees the file's bytes as it goes, so that they and the mesh are never both whole in memory.
RawMesh readRaw(const std::filesystem::path& path, const ReadOptions& options, const Progress& progress) {
  if (requireFormat(path).parse == parseStl) {
    if (std::optional<RawMesh> raw = streamTextStl(path, progress)) return std::move(*raw);
  }
  bool released = false;
  try {
    FileBytes bytes(path, progress);
    return parseRaw({bytes.view(), path, options, progress, [&](std::size_t count) {
                       bytes.release(count);
                       released = true;
                     }});
  } catch (const Error&) {
    if (!released) throw;
  }
  // Finding the line of a fault, or trying another layout, needs the start again.
  return parseRaw({FileBytes(path, progress).view(), path, options, progress});
}

template <class Parse>
MeshFile parseAndFinish(const Parse& parse, const Progress& progress) {
  try {
    return finishMesh(parse(), progress);
  } catch (const std::bad_alloc&) {
    throw Error(Text::tr("There is not enough memory to read it."));
  }
}

}  // namespace

MeshFile readMesh(const std::filesystem::path& path, const ReadOptions& options, const Progress& progress) {
  return parseAndFinish([&] { return readRaw(path, options, progress); }, progress);
}

MeshFile parseMesh(std::string_view bytes, const std::filesystem::path& path, const ReadOptions& options,
                   const Progress& progress) {
  return parseAndFinish([&] { return parseRaw({bytes, path, options, progress}); }, progress);
}

std::span<const std::string_view> meshExtensions() {
  static constexpr auto extensions = [] {
    std::array<std::string_view, formats.size()> list;
    std::ranges::transform(formats, list.begin(), &Format::extension);
    return list;
  }();
  return extensions;
}

bool isMeshFile(const std::filesystem::path& path) {
  return formatOf(path) != nullptr;
}

std::uint64_t estimateReadMemory(const std::filesystem::path& path, std::uint64_t fileSize) {
  const Format* format = formatOf(path);
  return fileSize * (format != nullptr ? format->memoryPerByte : 1);
}

}  // namespace likeness
