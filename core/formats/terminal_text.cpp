#include "core/formats/terminal_text.h"

#include <QList>
#include <QString>
#include <cwchar>

namespace likeness {
namespace {

QList<uint> codePoints(std::string_view text) {
  return QString::fromUtf8(text).toUcs4();
}

bool isControl(char32_t character) {
  const bool reordersLine =
      (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
  return reordersLine || QChar::category(character) == QChar::Other_Control;
}

}  // namespace

std::string printable(std::string_view text) {
  QString result;
  for (const char32_t character : codePoints(text)) {
    result += isControl(character) ? QString::asprintf(character < 0x100 ? "\\x%02x" : "\\u%04x", character)
                                   : QString::fromUcs4(&character, 1);
  }
  return result.toStdString();
}

std::size_t displayWidth(std::string_view text) {
  std::size_t width = 0;
  // wcwidth gives -1 for a character that the locale does not know.
  for (const uint character : codePoints(text)) width += std::abs(wcwidth(static_cast<wchar_t>(character)));
  return width;
}

}  // namespace likeness
