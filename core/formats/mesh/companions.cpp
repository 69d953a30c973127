#include "core/formats/mesh/companions.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace likeness {
namespace {

std::optional<std::filesystem::path> findInAnyCase(const QDir& folder, const QString& name) {
  QFileInfo found(folder, name);
  if (!found.exists()) {
    found = QFileInfo(folder.path());
    for (const QString& step : QDir::cleanPath(name).split('/')) {
      const QDir parent(found.filePath());
      const QStringList entries = parent.entryList();
      const auto match = std::ranges::find_if(
          entries, [&](const QString& entry) { return entry.compare(step, Qt::CaseInsensitive) == 0; });
      if (match == entries.end()) return std::nullopt;
      found = QFileInfo(parent, *match);
    }
  }
  if (!found.isFile()) return std::nullopt;
  return found.filesystemAbsoluteFilePath().lexically_normal();
}

}  // namespace

std::optional<std::filesystem::path> findCompanion(const std::filesystem::path& referrer,
                                                   std::string_view name) {
  const QDir folder = QFileInfo(referrer).absoluteDir();
  const QString written = QString::fromUtf8(name).replace('\\', '/');
  const QUrl url(written);
  for (const QString& candidate : {written, url.path(), written.section('/', -1), url.fileName()}) {
    if (candidate.isEmpty() || (candidate.startsWith('/') && !url.host().isEmpty())) continue;
    if (auto found = findInAnyCase(folder, candidate)) return found;
  }
  return std::nullopt;
}

std::filesystem::path findTexture(const std::filesystem::path& referrer, std::string_view name,
                                  MeshFile& file) {
  if (auto found = findCompanion(referrer, name)) return *found;
  const std::string warning = Text::tr("The texture “%1” is missing.").arg(name).str();
  if (std::ranges::find(file.warnings, warning) == file.warnings.end()) file.warnings.push_back(warning);
  return {};
}

}  // namespace likeness
