#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/formats/mesh/quick_numbers.h"

namespace likeness {

/// The text in UTF-8 with lines that end in LF or CRLF, and with no byte order mark or padding.
/// `storage` holds it if it had to be converted.
std::string_view plainText(std::string_view bytes, std::string& storage);

inline bool isUtf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// `keyword` is in lower case.
inline bool isKeyword(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(word, keyword,
                            [](char a, char b) { return a == b || (a >= 'A' && (a | 0x20) == b); });
}

/// Whether it has control characters that no text does.
bool looksBinary(std::string_view bytes);

/// Reads the words and numbers of a line-based format in which # starts a comment and a backslash continues a
/// line. Only the functions that say so move to another line. It never depends on the locale.
class TextScanner {
public:
  /// Starts at `offset`. What comes before only counts towards line numbers.
  explicit TextScanner(std::string_view text, std::size_t offset = 0)
      : begin_(text.data()), at_(begin_ + offset), end_(begin_ + text.size()) {}

  [[nodiscard]] std::size_t bytesLeft() const { return end_ - at_; }
  [[nodiscard]] std::string_view rest() const { return {at_, bytesLeft()}; }

  /// Whether this line has another word.
  [[gnu::always_inline]] bool hasWord() {
    if (at_ != end_ && *at_ == ' ') ++at_;
    if (at_ != end_ && *at_ > '#' && *at_ != '\\') return true;
    if (at_ != end_ && *at_ == '\n') return false;
    return skipBlanks();
  }

  [[gnu::always_inline]] void nextLine() {
    if (at_ == end_) return;
    const void* newline = *at_ == '\n' ? at_ : std::memchr(at_, '\n', bytesLeft());
    at_ = newline != nullptr ? static_cast<const char*>(newline) + 1 : end_;
  }

  /// Moves to the next word on any line, if there is one.
  [[gnu::always_inline]] bool findWord() {
    while (!hasWord()) {
      if (at_ == end_) return false;
      nextLine();
    }
    return true;
  }

  /// Empty at the end of a line.
  std::string_view word() { return hasWord() ? restOfWord() : std::string_view(); }

  std::string_view restOfWord() {
    const char* start = at_;
    const char* at = at_;
    while (at != end_ && !isSpace(*at)) ++at;
    at_ = at;
    return {start, at};
  }

  void skip(std::size_t bytes) { at_ += std::min(bytes, bytesLeft()); }

  /// Passes over digits, signs and slashes.
  void skipIndices() {
    const char* at = at_;
    while (at != end_ && *at >= '+' && *at <= '9') ++at;
    at_ = at;
  }

  /// With no blanks at either end. A # is part of it.
  std::string_view restOfLine();

  /// Takes `character` if it comes next.
  bool take(char character) {
    if (at_ == end_ || *at_ != character) return false;
    ++at_;
    return true;
  }

  /// Takes `keyword`, in any case, if it is the next word on any line. It is in lower case.
  template <std::size_t Size>
  [[gnu::always_inline]] bool takeKeyword(const char (&keyword)[Size]) {
    static_assert(Size <= 9);
    // Put together by shifts, these become constants. Through memory, each would stall the processor.
    constexpr std::uint64_t mask = 0xDFDFDFDFDFDFDFDFU >> 8 * (9 - Size);
    std::uint64_t wanted = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Size - 1; ++i) wanted |= static_cast<std::uint64_t>(keyword[i]) << 8 * i;

    const char* at = at_;
    while (at != end_ && isSpace(*at)) ++at;
    if (end_ - at < 9) return false;
    if (((qFromLittleEndian<quint64>(at) ^ wanted) & mask) != 0 || !isSpace(at[Size - 1])) return false;
    at_ = at + Size - 1;
    return true;
  }

  [[gnu::always_inline]] double real() {
    if (end_ - at_ > quick::reach) {
      double value = 0;
      const char* next = quick::real(at_ + (*at_ == ' '), value);
      if (next != nullptr && isSpace(*next)) {
        at_ = next;
        return value;
      }
    }
    return unusualReal();
  }

  [[gnu::always_inline]] Eigen::Vector3d vector() {
    const double x = real();
    const double y = real();
    return {x, y, real()};
  }

  /// The number must be the whole word, or be followed by `separator`.
  [[gnu::always_inline]] std::int64_t integer(char separator = ' ') {
    if (end_ - at_ > quick::reach) {
      const char* start = at_ + (*at_ == ' ');
      const auto [value, digits] = quick::digits(start);
      if (digits > 0 && (isSpace(start[digits]) || start[digits] == separator)) {
        at_ = start + digits;
        return static_cast<std::int64_t>(value);
      }
    }
    return unusualInteger(separator);
  }

  /// A whole number that is not negative.
  std::uint64_t count();

  /// Throws an Error that gives the line and what it has in place of `expected`, or says that the file is cut
  /// off.
  [[noreturn]] void fail(const Text& expected) const;

  static bool isDigit(char character) { return character >= '0' && character <= '9'; }

private:
  static bool isSpace(char character) { return character == ' ' || (character >= '\t' && character <= '\r'); }

  bool skipBlanks();
  std::string_view numberWord(char separator);
  double unusualReal();
  std::int64_t unusualInteger(char separator);

  const char* begin_;
  const char* at_;
  const char* end_;
};

}  // namespace likeness
