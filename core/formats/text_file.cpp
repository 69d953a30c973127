#include "core/formats/text_file.h"

#include <QFileInfo>
#include <QStringDecoder>

#include "core/formats/file_bytes.h"

namespace likeness {
namespace {

std::string decode(const std::filesystem::path& path) {
  if (QFileInfo(path).size() > qint64{1} << 30)
    throw Error(Text::tr("It is larger than the limit of 1 GiB."));
  const FileBytes file(path);
  const QByteArrayView bytes(file.view());
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  const QString text = decoder(bytes);
  if (text.contains(QChar::Null))
    throw Error(Text::tr("It holds NUL characters, so it is not plain text. Save it as UTF-8 text or CSV."));
  if (decoder.hasError())
    throw Error(Text::tr("It is not UTF-8 text. Save it as UTF-8; in a spreadsheet, choose \"CSV UTF-8\"."));
  return text.toStdString();
}

}  // namespace

std::string readTextFile(const std::filesystem::path& path) {
  try {
    return decode(path);
  } catch (const Error& error) {
    throw Error(Text::tr("%1: %2").arg(path.string()).arg(error.what()));
  }
}

std::vector<std::string> readLines(const std::filesystem::path& path) {
  std::vector<std::string> lines;
  for (const QString& line : QString::fromStdString(readTextFile(path)).replace(u'\r', u'\n').split(u'\n'))
    if (!line.trimmed().isEmpty()) lines.push_back(line.trimmed().toStdString());
  return lines;
}

std::string foldedText(std::string_view text) {
  return QString::fromUtf8(text)
      .normalized(QString::NormalizationForm_KC)
      .simplified()
      .toCaseFolded()
      .toStdString();
}

Error errorAt(const std::filesystem::path& path, std::size_t line, const Text& cause) {
  return Error(Text::tr("%1, line %2: %3").arg(path.string()).arg(line).arg(cause));
}

}  // namespace likeness
