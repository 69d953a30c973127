#include "core/library/names.h"

#include <QString>
#include <algorithm>

namespace likeness {

std::string folded(std::string_view text) {
  const QByteArray bytes = QByteArrayView(text).toByteArray();
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
    return bytes.toLower().simplified().toStdString();
  }
  QString plain = QString::fromUtf8(bytes).normalized(QString::NormalizationForm_KD).toCaseFolded();
  // Only the marks that alphabets use as accents: in other scripts a mark may be a vowel.
  plain.removeIf([](QChar letter) { return letter.unicode() >= 0x300 && letter.unicode() <= 0x36F; });
  // Unicode does not take these apart.
  static constexpr std::array<std::pair<QStringView, QStringView>, 7> spellings{
      {{u"ß", u"ss"}, {u"æ", u"ae"}, {u"œ", u"oe"}, {u"ø", u"o"}, {u"ł", u"l"}, {u"đ", u"d"}, {u"ı", u"i"}}};
  for (const auto& [letter, spelling] : spellings) plain.replace(letter.front(), spelling.toString());
  return plain.simplified().toStdString();
}

std::string_view fileNameOf(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view withoutExtension(std::string_view path) {
  if (path.ends_with(".gz")) path.remove_suffix(3);
  const std::size_t last = path.find_last_of("./");
  return last != std::string_view::npos && path[last] == '.' ? path.substr(0, last) : path;
}

}  // namespace likeness
