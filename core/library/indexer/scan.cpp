#include "core/library/indexer/scan.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>

#include <QByteArrayView>
#include <algorithm>
#include <chrono>
#include <set>

#include "core/base/error.h"
#include "core/formats/mesh_file.h"
#include "core/library/names.h"
#include "core/library/store/hash.h"

namespace likeness {
namespace {

using namespace std::chrono_literals;

std::uint64_t stampFrom(const struct stat& status) {
  const auto changed =
      std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
  // A file that changed within the clock's current tick could change again without its times showing it.
  const bool settled = std::chrono::abs(std::chrono::system_clock::now().time_since_epoch() - changed) > 12ms;
  return hashIntegers(status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, changed.count(),
                      settled);
}

/// What archivers, operating systems and file servers leave in folders.
bool isLitter(std::string_view name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "$RECYCLE.BIN" || name == "@eaDir" ||
         name == "System Volume Information" || name == "lost+found";
}

bool isLabelFile(std::string_view path) {
  const auto equal = [](std::string_view a, const char* b) {
    return QByteArrayView(a).compare(b, Qt::CaseInsensitive) == 0;
  };
  return equal(path, "labels.csv") || equal(path.substr(withoutExtension(path).size()), ".cla");
}

bool contains(const std::filesystem::path& outer, const std::filesystem::path& inner) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

std::string lastSystemError() {
  return std::generic_category().message(errno);
}

class Scanner {
public:
  Scanner(const std::filesystem::path& root, std::span<const std::string> excluded)
      : root_(root), excluded_(excluded) {}

  FolderListing run(const Progress& progress) {
    // Real folders come before links and each in order of name, so a folder's path does not depend on chance.
    folders_.insert("");
    while (!folders_.empty() || !links_.empty()) {
      progress.check();
      std::set<std::string>& next = folders_.empty() ? links_ : folders_;
      list(next.extract(next.begin()).value());
    }
    std::ranges::sort(listing_.meshes, {}, &ListedFile::path);
    std::ranges::sort(listing_.labelFiles, {}, &ListedFile::path);
    return std::move(listing_);
  }

private:
  /// `prefix` is empty or ends in a slash.
  void list(const std::string& prefix) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir((root_ / prefix).c_str()), closedir);
    struct stat status{};
    if (!folder || fstat(dirfd(folder.get()), &status) != 0) return unlistable(prefix);
    if (!visited_.emplace(status.st_dev, status.st_ino).second) return;
    while (true) {
      errno = 0;
      const dirent* entry = readdir(folder.get());
      if (entry == nullptr) break;
      const std::string path = prefix + entry->d_name;
      if (!isLitter(entry->d_name) && !isExcluded(path)) visit(dirfd(folder.get()), *entry, path);
    }
    if (errno != 0) unlistable(prefix);
  }

  void unlistable(const std::string& prefix) {
    const std::string cause = lastSystemError();
    if (prefix.empty())
      throw Error(Text::tr("Cannot open the folder %1: %2. Its library is unchanged.")
                      .arg(root_.string())
                      .arg(cause));
    listing_.meshes.push_back({prefix, 0, 0, Text::tr("The folder cannot be opened: %1.").arg(cause).str()});
  }

  void visit(int folder, const dirent& entry, const std::string& path) {
    if (entry.d_type == DT_DIR) {
      folders_.insert(path + '/');
      return;
    }
    const bool mesh = isMeshFile(entry.d_name);
    if (entry.d_type == DT_REG && !mesh && !isLabelFile(path)) return;

    struct stat status{};
    if (fstatat(folder, entry.d_name, &status, 0) != 0) {
      const std::string cause = lastSystemError();
      if (mesh)
        listing_.meshes.push_back({path, 0, 0, Text::tr("The file cannot be read: %1.").arg(cause).str()});
    } else if (S_ISDIR(status.st_mode)) {
      if (!leadsUp(path)) links_.insert(path + '/');
    } else if (mesh || isLabelFile(path)) {
      (mesh ? listing_.meshes : listing_.labelFiles)
          .push_back({path, static_cast<std::uint64_t>(status.st_size), stampFrom(status)});
    }
  }

  [[nodiscard]] bool leadsUp(const std::string& link) const {
    std::error_code error;
    const std::filesystem::path target = std::filesystem::canonical(root_ / link, error);
    return error || contains(target, root_) ||
           contains(target, std::filesystem::canonical(root_ / folderOf(link), error));
  }

  [[nodiscard]] bool isExcluded(const std::string& path) const {
    return std::ranges::any_of(excluded_, [&](const std::string& pattern) {
      const auto matches = [&](const char* text) {
        return fnmatch(pattern.c_str(), text, FNM_CASEFOLD) == 0;
      };
      return pattern == path || matches(path.c_str()) || matches(&path[path.rfind('/') + 1]);
    });
  }

  const std::filesystem::path& root_;
  std::span<const std::string> excluded_;
  std::set<std::string> folders_;
  std::set<std::string> links_;
  std::set<std::pair<dev_t, ino_t>> visited_;
  FolderListing listing_;
};

}  // namespace

FolderListing scanFolder(const std::filesystem::path& folder, std::span<const std::string> excluded,
                         const Progress& progress) {
  return Scanner(folder, excluded).run(progress);
}

std::uint64_t stampOf(const std::filesystem::path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 ? stampFrom(status) : 0;
}

}  // namespace likeness
