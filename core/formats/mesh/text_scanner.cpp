#include "core/formats/mesh/text_scanner.h"

#include <fast_float/fast_float.h>

#include <QStringDecoder>
#include <charconv>

#include "core/formats/mesh/parsers.h"

namespace likeness {
namespace {

/// Also reads a plus sign, a decimal comma, a comma after the number, Fortran's 1D+3 and Microsoft's 1.#QNAN.
std::optional<double> parseLoosely(std::string_view word) {
  if (word.find(".#") != std::string_view::npos || word.find(",#") != std::string_view::npos) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (word.starts_with('+')) word.remove_prefix(1);
  if (word.ends_with(',')) word.remove_suffix(1);
  std::string plain(word);
  for (char& character : plain) {
    if (character == ',') character = '.';
    if (character == 'D' || character == 'd') character = 'e';
  }
  double value = 0;
  const auto [next, error] = fast_float::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error == std::errc::invalid_argument || next != plain.data() + plain.size()) return std::nullopt;
  return value;
}

}  // namespace

std::string_view plainText(std::string_view bytes, std::string& storage) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.remove_prefix(3);
  } else if (const auto encoding = QStringConverter::encodingForData(bytes)) {
    storage = QString(QStringDecoder(*encoding)(bytes)).toStdString();
    bytes = storage;
  }
  // A longer run of zeros is no padding, but the part of a download that never came.
  for (int i = 0; i < 4096 && (bytes.ends_with('\0') || bytes.ends_with('\x1A')); ++i) bytes.remove_suffix(1);

  const std::string_view start = bytes.substr(0, 4096);
  if (start.find('\n') == std::string_view::npos && start.find('\r') != std::string_view::npos) {
    storage = std::string(bytes);
    std::ranges::replace(storage, '\r', '\n');
    bytes = storage;
  }
  return bytes;
}

bool looksBinary(std::string_view bytes) {
  return std::ranges::any_of(bytes,
                             [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

bool TextScanner::skipBlanks() {
  for (; at_ != end_; ++at_) {
    if (*at_ == '\\') {
      const std::size_t next = rest().find_first_not_of(" \t\r", 1);
      if (next == std::string_view::npos || at_[next] != '\n') return true;
      at_ += next;
    } else if (*at_ == '\n' || *at_ == '#') {
      return false;
    } else if (!isSpace(*at_)) {
      return true;
    }
  }
  return false;
}

std::string_view TextScanner::restOfLine() {
  hasWord();
  std::string_view line = rest().substr(0, rest().find('\n'));
  at_ += line.size();
  while (!line.empty() && isSpace(line.back())) line.remove_suffix(1);
  return line;
}

std::string_view TextScanner::numberWord(char separator) {
  const char* at = at_;
  for (; at != end_ && !isSpace(*at) && *at != separator && *at != '\\'; ++at) {
    const bool special = at != at_ && (at[-1] == '.' || at[-1] == ',');
    if (*at == '#' && !special) break;
  }
  return {at_, at};
}

double TextScanner::unusualReal() {
  hasWord();
  double plain = 0;
  const auto [next, error] = fast_float::from_chars(at_, end_, plain);
  if (error == std::errc() && (next == end_ || isSpace(*next))) {
    at_ = next;
    return plain;
  }
  const std::string_view number = numberWord(' ');
  const std::optional<double> value = parseLoosely(number);
  if (!value) fail(Text::tr("a number"));
  at_ += number.size();
  return *value;
}

std::int64_t TextScanner::unusualInteger(char separator) {
  hasWord();
  const std::string_view number = numberWord(separator);
  std::int64_t whole = 0;
  const auto [next, error] = std::from_chars(number.data(), number.data() + number.size(), whole);
  if (error != std::errc() || next != number.data() + number.size()) {
    // Numerical programs write 3.0 for 3.
    const std::optional<double> value = parseLoosely(number);
    if (!value || !(std::abs(*value) < 1e18) || *value != std::floor(*value))
      fail(Text::tr("a whole number"));
    whole = static_cast<std::int64_t>(*value);
  }
  at_ += number.size();
  return whole;
}

std::uint64_t TextScanner::count() {
  const char* start = at_;
  const std::int64_t value = integer();
  if (value < 0) {
    at_ = start;
    fail(Text::tr("a count"));
  }
  return value;
}

void TextScanner::fail(const Text& expected) const {
  TextScanner ahead = *this;
  const std::string_view found = ahead.word().substr(0, 24);
  const auto line = std::count(begin_, at_, '\n') + 1;
  if (looksBinary(found))
    throw Error(Text::tr("Line %1 holds binary data where there should be text.").arg(line));
  if (found.empty() ? !ahead.findWord() : ahead.bytesLeft() == 0) {
    throw Error(Text::tr("The file is cut off: it ends inside line %1.").arg(line));
  }
  if (found.empty()) throw Error(Text::tr("Line %1 ends where there should be %2.").arg(line).arg(expected));
  throw Error(Text::tr("Line %1 has “%2” where there should be %3.")
                  .arg(line)
                  .arg(QString::fromUtf8(found).toStdString())
                  .arg(expected));
}

}  // namespace likeness
