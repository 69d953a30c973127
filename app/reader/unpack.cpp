#include "app/reader/unpack.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <QByteArray>

#include "app/reader/confinement.h"
#include "app/reader/scene.h"
#include "core/formats/mesh_limits.h"

namespace likeness::reader {
namespace {

constexpr std::size_t chunkSize = 1U << 16U;

void checkUnpackedSize(std::uint64_t unpacked, std::uint64_t packed) {
  if (unpacked >
      std::clamp(packed * limits::compressionRatio, limits::smallUnpackedBytes, limits::fileBytes)) {
    throw Error(Text::tr("It unpacks to more than the limit of %1 times its size, or %2 GiB.")
                    .arg(limits::compressionRatio)
                    .arg(limits::fileBytes / limits::gibibyte));
  }
}

}  // namespace

std::string gunzip(std::string_view bytes) {
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);

  std::string text;
  std::array<char, chunkSize> chunk;
  for (std::string_view rest = bytes;;) {
    const std::string_view input = rest.substr(0, chunkSize);
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = input.size();
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw cutOff();
    if (status != Z_OK && status != Z_STREAM_END)
      throw damaged(stream.msg != nullptr ? stream.msg : zError(status));
    rest.remove_prefix(input.size() - stream.avail_in);
    text.append(chunk.data(), chunk.size() - stream.avail_out);
    checkUnpackedSize(text.size(), bytes.size());
    if (status != Z_STREAM_END) continue;
    // A gzip file may be several, end to end.
    if (!isGzip(rest)) break;
    inflateReset(&stream);
  }
  Allowance::extend(text.size());
  return text;
}

ZipArchive::ZipArchive(std::string_view bytes) : archive_(nullptr, zip_discard), packedSize_(bytes.size()) {
  if (!bytes.starts_with("PK")) throw Error(Text::tr("It is not a ZIP archive, as files of its format are."));
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (archive_) return;
  zip_source_free(source);
  throw Error(Text::tr("The file is cut off or damaged: its archive has no table of contents."));
}

std::optional<std::string> ZipArchive::read(std::string_view name) {
  if (name.starts_with('/')) name.remove_prefix(1);
  const QByteArray written(name.data(), name.size());
  zip_int64_t index = zip_name_locate(archive_.get(), written.constData(), ZIP_FL_NOCASE);
  if (index < 0)
    index =
        zip_name_locate(archive_.get(), QByteArray::fromPercentEncoding(written).constData(), ZIP_FL_NOCASE);
  if (index < 0) return std::nullopt;
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), index, 0),
                                                               zip_fclose);
  if (!file) throw damaged(zip_strerror(archive_.get()));

  std::string contents;
  std::array<char, chunkSize> chunk;
  while (const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size())) {
    if (count < 0) throw damaged(zip_file_strerror(file.get()));
    checkUnpackedSize(unpackedSize_ += count, packedSize_);
    contents.append(chunk.data(), count);
  }
  Allowance::extend(contents.size());
  return contents;
}

}  // namespace likeness::reader
