#pragma once

#include <QtEndian>
#include <bit>
#include <string_view>

#include "core/formats/mesh/parsers.h"

namespace likeness {

/// Reads numbers of one byte order, and throws an Error rather than pass the end.
template <std::endian Order>
class BinaryScanner {
public:
  explicit BinaryScanner(std::string_view bytes) : at_(bytes.data()), end_(at_ + bytes.size()) {}

  [[nodiscard]] std::size_t bytesLeft() const { return end_ - at_; }
  [[nodiscard]] std::string_view rest() const { return {at_, bytesLeft()}; }

  [[gnu::always_inline]] std::string_view take(std::uint64_t size) {
    if (size > bytesLeft()) throw cutOff();
    at_ += size;
    return {at_ - size, size};
  }

  template <class Value>
  [[gnu::always_inline]] Value read() {
    const char* bytes = take(sizeof(Value)).data();
    return Order == std::endian::little ? qFromLittleEndian<Value>(bytes) : qFromBigEndian<Value>(bytes);
  }

private:
  const char* at_;
  const char* end_;
};

/// Whether what follows a file's data is only filler.
inline bool isPadding(std::string_view bytes) {
  using namespace std::string_view_literals;
  return bytes.find_first_not_of("\0 \t\r\n\x1A\xFF"sv) == std::string_view::npos;
}

}  // namespace likeness
