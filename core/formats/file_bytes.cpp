#include "core/formats/file_bytes.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <algorithm>

#include "core/base/error.h"
#include "core/base/large_buffer.h"
#include "core/formats/mesh_limits.h"

namespace likeness {
namespace {

class OpenFile {
public:
  explicit OpenFile(const std::filesystem::path& path) : file_(path) {
    // Opening a named pipe would wait for a writer.
    if (const QFileInfo info(path); !info.isFile()) {
      // Qt cannot spell such a name, so it finds no file where the system does.
      if (std::error_code absent; !info.exists() && std::filesystem::exists(path, absent)) {
        throw Error(Text::tr("Its name, or a folder's above it, is not UTF-8 text. Rename it."));
      }
      throw Error(info.exists() ? Text::tr("It is not an ordinary file.")
                                : Text::tr("The file does not exist."));
    }
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) throw unreadable();
    modified_ = file_.fileTime(QFileDevice::FileModificationTime);
    size_ = file_.size();
    if (size() > limits::fileBytes) {
      throw Error(
          Text::tr("The file is larger than the limit of %1 GiB.").arg(limits::fileBytes / limits::gibibyte));
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytesLeft() const { return size_ - file_.pos(); }

  /// Reads as many of the bytes that are left as fit.
  std::size_t read(char* buffer, std::size_t room) {
    const auto wanted = static_cast<qint64>(std::min(room, bytesLeft()));
    const qint64 count = file_.read(buffer, wanted);
    if (count < 0) throw unreadable();
    if (count < wanted ||
        (bytesLeft() == 0 &&
         (file_.size() != size_ || file_.fileTime(QFileDevice::FileModificationTime) != modified_))) {
      throw Error(Text::tr("The file changed while it was being read."));
    }
    return count;
  }

private:
  [[nodiscard]] Error unreadable() const {
    return Error(Text::tr("The file cannot be read: %1.").arg(file_.errorString().toStdString()));
  }

  QFile file_;
  QDateTime modified_;
  qint64 size_ = 0;
};

}  // namespace

FileBytes::FileBytes(const std::filesystem::path& path, const Progress& progress) {
  OpenFile file(path);
  data_ = std::make_unique_for_overwrite<char[]>(file.size());
  prepareToFill(data_.get(), file.size());
  while (file.bytesLeft() > 0) {
    progress.check();
    size_ += file.read(data_.get() + size_, 64U << 20U);
  }
}

void FileBytes::release(std::size_t count) {
  discardStart(data_.get(), std::min(count, size_));
}

bool streamLines(const std::filesystem::path& path, const Progress& progress,
                 const std::function<bool(std::string_view)>& use) {
  OpenFile file(path);
  std::string window(256U << 10U, '\0');
  Stage stage(progress, Text::tr("Reading"), file.size());
  for (std::size_t held = 0; file.bytesLeft() > 0;) {
    held += file.read(window.data() + held, window.size() - held);
    const std::size_t whole = file.bytesLeft() == 0 ? held : window.rfind('\n') + 1;
    if (whole == 0 || !use({window.data(), whole})) return false;
    stage.advance(whole);
    held -= whole;
    std::memmove(window.data(), window.data() + whole, held);
  }
  return true;
}

}  // namespace likeness
