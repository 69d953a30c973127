#include "widgets/shell/recent_collections.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPainter>
#include <QSettings>
#include <QStandardPaths>

#include "core/formats/write_file.h"
#include "core/library/collection.h"
#include "core/library/sample_collection.h"
#include "widgets/state/thumbnails.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostEntries = 10;

QString coverFile(const fs::path& folder) {
  const QByteArray name = QCryptographicHash::hash(folder.c_str(), QCryptographicHash::Sha1).toHex();
  return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/covers/" + name + ".png";
}

/// Four models from across the collection, or one if it has fewer.
QImage mosaicOf(const Collection& collection, const Progress& progress) {
  constexpr int side = 320;
  constexpr int inset = 8;
  QImage mosaic(side, side, QImage::Format_ARGB32_Premultiplied);
  mosaic.fill(Qt::transparent);
  QPainter painter(&mosaic);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  const int across = collection.size() < 4 ? 1 : 2;
  const int count = across * across;
  const int cell = side / across;
  for (int i = 0; i < count; ++i) {
    const QRect place(i % 2 * cell + inset, i / 2 * cell + inset, cell - 2 * inset, cell - 2 * inset);
    painter.drawImage(place,
                      toImage(collection.thumbnail(collection.size() * (2 * i + 1) / (2 * count), progress)));
  }
  painter.end();
  return mosaic;
}

}  // namespace

QString collectionName(const fs::path& folder) {
  if (folder == sampleFolder()) return RecentCollections::tr("Sample collection");
  return toQString((folder.has_filename() ? folder.filename() : folder).string());
}

RecentCollections::RecentCollections() {
  QSettings settings;
  const int count = settings.beginReadArray("recent");
  for (int i = 0; i < count; ++i) {
    settings.setArrayIndex(i);
    entries_.push_back({toPath(settings.value("folder").toString()), settings.value("models").toULongLong()});
  }
}

QPixmap RecentCollections::cover(const Entry& entry) {
  return {coverFile(entry.folder)};
}

void RecentCollections::add(const Collection& collection) {
  const fs::path& folder = collection.info().folder;
  std::erase_if(entries_, [&](const Entry& each) { return each.folder == folder; });
  entries_.insert(entries_.begin(), {folder, collection.size()});
  entries_.resize(std::min(entries_.size(), mostEntries));
  save();
}

void RecentCollections::drawCover(const std::shared_ptr<const Collection>& collection) {
  if (collection->size() == 0) return;
  coverJob_.start(
      [collection, file = coverFile(collection->info().folder)](const JobContext& job) {
        const QImage mosaic = mosaicOf(*collection, job);
        QDir().mkpath(QFileInfo(file).path());
        writeFile(toPath(file), [&](QIODevice& device) { mosaic.save(&device, "PNG"); });
      },
      [this] { Q_EMIT changed(); });
}

void RecentCollections::remove(const fs::path& folder) {
  QFile::remove(coverFile(folder));
  std::erase_if(entries_, [folder](const Entry& each) { return each.folder == folder; });
  save();
}

void RecentCollections::save() {
  QSettings settings;
  settings.remove("recent");
  settings.beginWriteArray("recent");
  for (int i = 0; const Entry& entry : entries_) {
    settings.setArrayIndex(i++);
    settings.setValue("folder", toQString(entry.folder.string()));
    settings.setValue("models", qulonglong{entry.models});
  }
  settings.endArray();
  Q_EMIT changed();
}

}  // namespace likeness
