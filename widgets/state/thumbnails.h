#pragma once

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <cstdint>
#include <memory>
#include <vector>

#include "widgets/jobs/job.h"

namespace likeness {

class Collection;
struct Thumbnail;

QImage toImage(const Thumbnail& thumbnail);

/// The pictures of the models in sight, fetched or drawn in the background.
class Thumbnails : public QObject {
  Q_OBJECT

public:
  Thumbnails();

  /// Null if it is not at hand: ask again on `arrived`. What nobody asks for again is not fetched, so cards
  /// that have scrolled away cost nothing.
  QPixmap picture(const std::shared_ptr<const Collection>& collection, std::size_t row);

  [[nodiscard]] bool isBusy() const { return job_.isRunning() || !wanted_.empty(); }

  void clear();

Q_SIGNALS:
  void arrived();

private:
  struct Wanted {
    std::shared_ptr<const Collection> collection;
    std::size_t row = 0;
    std::uint64_t key = 0;
  };

  void fetch();

  QCache<std::uint64_t, QPixmap> cache_;
  std::vector<Wanted> wanted_;
  Job job_;
};

}  // namespace likeness
