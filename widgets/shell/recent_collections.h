#pragma once

#include <QObject>
#include <QPixmap>
#include <filesystem>
#include <vector>

#include "widgets/jobs/job.h"

namespace likeness {

class Collection;

/// What people call the collection in a folder.
QString collectionName(const std::filesystem::path& folder);

/// The collections that were open last, newest first, each with a picture. They are kept in the settings.
class RecentCollections : public QObject {
  Q_OBJECT

public:
  struct Entry {
    std::filesystem::path folder;
    std::size_t models = 0;
  };

  RecentCollections();

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// Null if there is none yet.
  [[nodiscard]] static QPixmap cover(const Entry& entry);

  /// Puts it first.
  void add(const Collection& collection);
  /// In the background.
  void drawCover(const std::shared_ptr<const Collection>& collection);
  void remove(const std::filesystem::path& folder);

Q_SIGNALS:
  void changed();

private:
  void save();

  std::vector<Entry> entries_;
  Job coverJob_;
};

}  // namespace likeness
