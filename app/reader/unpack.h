#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip;

// Both stop at the limits on unpacked size, whatever a header says, and throw an Error for damaged data.
namespace likeness::reader {

inline bool isGzip(std::string_view bytes) {
  return bytes.starts_with("\x1F\x8B");
}

std::string gunzip(std::string_view bytes);

class ZipArchive {
public:
  /// The bytes must outlive it.
  explicit ZipArchive(std::string_view bytes);

  /// `name` may start with a slash, have percent escapes and be in any case, as in an OPC package.
  std::optional<std::string> read(std::string_view name);

private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::size_t packedSize_;
  std::size_t unpackedSize_ = 0;
};

}  // namespace likeness::reader
