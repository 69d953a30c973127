#include "core/library/indexer/ownership.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/library/indexer/load_mesh.h"
#include "core/library/indexer/scan.h"
#include "core/library/store/records.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostSampled = 16;

std::vector<std::string> pathsIn(const fs::path& folder, const std::vector<FileRecord>& records) {
  std::vector<std::string> paths;
  for (const FileRecord& record : records) {
    if (std::error_code unreachable; exists(folder / record.path, unreachable)) paths.push_back(record.path);
  }
  return paths;
}

/// The share of an even sample of the files that has the content of one of the records.
double shareKnown(const fs::path& folder, const std::vector<std::string>& paths,
                  const std::vector<FileRecord>& records) {
  std::unordered_set<ContentHash> contents;
  for (const FileRecord& record : records) contents.insert(record.content);
  // Only parsing finds a file's parts, which count as its content.
  const bool anyParts = !includedFiles(records).empty();
  const auto hashIsEnough = [&](ContentHash content) { return !anyParts || contents.contains(content); };
  const auto isKnown = [&](const std::string& path) {
    try {
      return contents.contains(loadMesh(folder / path, {}, {}, hashIsEnough).content);
    } catch (const Error&) {
      return false;
    }
  };
  const std::size_t count = std::min(paths.size(), mostSampled);
  double known = 0;
  for (std::size_t i = 0; i < count; ++i) known += isKnown(paths[i * paths.size() / count]) ? 1 : 0;
  return count == 0 ? 0 : known / static_cast<double>(count);
}

bool isCopy(const fs::path& folder, const std::vector<FileRecord>& records) {
  std::vector<std::string> paths = pathsIn(folder, records);
  if (!paths.empty()) return shareKnown(folder, paths, records) >= 0.5;
  for (const ListedFile& file : scanFolder(folder, {}, {}).meshes) paths.push_back(file.path);
  return shareKnown(folder, paths, records) >= 0.25;
}

}  // namespace

void checkOwnership(Store& store) {
  const fs::path& folder = store.folder();
  const fs::path owner = store.read([](Database& database) { return readState(database, state::folder); });
  std::error_code unreachable;
  if (owner.empty() || !is_directory(folder, unreachable) || equivalent(owner, folder, unreachable)) return;

  std::vector<FileRecord> records = store.read(readRecords);
  std::erase_if(records, [](const FileRecord& record) { return record.missing || record.content == 0; });
  if (pathsIn(owner, records).empty() || isCopy(folder, records)) return;
  throw Error(Text::tr("%1 is the library of %2, and %3 holds other models. Give that folder a library of "
                       "its own. Nothing was changed.")
                  .arg(store.file().string())
                  .arg(owner.string())
                  .arg(folder.string()));
}

}  // namespace likeness
