#include "core/library/indexer/load_mesh.h"

#include <tbb/task_arena.h>

#include "core/formats/file_bytes.h"
#include "core/library/store/hash.h"

namespace likeness {
namespace {

FileBytes bytesOf(const std::filesystem::path& file, const Progress& progress) {
  try {
    return FileBytes(file, progress);
  } catch (const Error& error) {
    throw Unreadable(error.what());
  }
}

}  // namespace

LoadedMesh loadMesh(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress,
                    const std::function<bool(ContentHash)>& isKnown) try {
  LoadedMesh loaded;
  std::error_code error;
  const std::uint64_t size = std::filesystem::file_size(file, error);
  loaded.claim = MemoryBudget::ofProcess().claim(error ? 0 : estimateReadMemory(file, size), progress);
  {
    const FileBytes bytes = bytesOf(file, progress);
    loaded.content = hashText(bytes.view());
    if (isKnown && isKnown(loaded.content)) return loaded;
    // A thread that holds a claim must not take up other work, which might wait for that claim.
    tbb::this_task_arena::isolate([&] { loaded.file = parseMesh(bytes.view(), file, options, progress); });
  }
  for (const std::filesystem::path& part : loaded.file->parts) {
    loaded.content = hashText(bytesOf(part, progress).view(), loaded.content);
  }
  return loaded;
} catch (const std::bad_alloc&) {
  throw Unreadable(Text::tr("There is not enough memory to read it."));
}

}  // namespace likeness
