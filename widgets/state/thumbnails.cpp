#include "widgets/state/thumbnails.h"

#include <tbb/parallel_for.h>

#include <QDeadlineTimer>
#include <QTimer>
#include <atomic>

#include "core/base/error.h"
#include "core/library/collection.h"

namespace likeness {
namespace {

/// 200 MB, and more than fit on a screen.
constexpr int picturesKept = 800;
/// Views hear of new pictures, and say what they want next, about this often.
constexpr int batchMilliseconds = 60;

/// Null for a file that can no longer be read, whose card keeps its placeholder.
QImage imageOf(const Collection& collection, std::size_t row, const Progress& progress) {
  try {
    return toImage(collection.thumbnail(row, progress));
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

QImage toImage(const Thumbnail& thumbnail) {
  return QImage(thumbnail.pixels.front().data(), thumbnail.size, thumbnail.size, QImage::Format_RGBA8888)
      .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Thumbnails::Thumbnails() : cache_(picturesKept) {}

QPixmap Thumbnails::picture(const std::shared_ptr<const Collection>& collection, std::size_t row) {
  const std::uint64_t key = collection->thumbnailKey(row);
  if (const QPixmap* known = cache_.object(key)) return *known;
  if (job_.isRunning() || std::ranges::count(wanted_, key, &Wanted::key) > 0) return {};
  if (wanted_.empty()) QTimer::singleShot(0, this, &Thumbnails::fetch);
  wanted_.push_back({collection, row, key});
  return {};
}

void Thumbnails::clear() {
  job_.cancel();
  wanted_.clear();
  cache_.clear();
}

void Thumbnails::fetch() {
  job_.start(
      [this, wanted = std::exchange(wanted_, {})](const JobContext& job) {
        const QDeadlineTimer deadline(batchMilliseconds);
        std::atomic<std::size_t> next = 0;
        // Each step takes the next in line, so that pictures appear in reading order.
        tbb::parallel_for(std::size_t{0}, wanted.size(), [&](std::size_t /*step*/) {
          if (next > 0 && deadline.hasExpired()) return;
          const Wanted& each = wanted[next++];
          job.post([this, key = each.key, image = imageOf(*each.collection, each.row, job.quiet())] {
            cache_.insert(key, new QPixmap(QPixmap::fromImage(image)));
          });
        });
      },
      [this] { Q_EMIT arrived(); });
}

}  // namespace likeness
