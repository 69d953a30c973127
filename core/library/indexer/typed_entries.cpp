#include "core/library/indexer/typed_entries.h"

namespace likeness {

Edits TypedEntries::of(const FileRecord& record) {
  Edits entries;
  store_->read([&](Database& database) {
    Rows rows = database.query("SELECT attribute, value FROM entries WHERE model = ?", record.id);
    while (rows.next()) entries.push_back({record.id, rows.text(0), rows.text(1)});
  });
  if (!entries.empty() && !adoption_) {
    FolderListing former = *listing_;
    for (const FileRecord& each : *records_) {
      if (each.missing) former.meshes.push_back({each.path});
    }
    adoption_.emplace(store_->folder(), former);
  }
  std::erase_if(entries, [&](const Edit& entry) { return adoption_->offers(record.path, entry); });
  return entries;
}

}  // namespace likeness
