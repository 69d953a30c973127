#include "core/formats/file_bytes.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <algorithm>

#include "core/base/error.h"
#include "core/formats/mesh/large_buffer.h"
#include "core/formats/mesh_limits.h"

namespace likeness {

FileBytes::FileBytes(const std::filesystem::path& path, const Progress& progress) {
  // Opening a named pipe would wait for a writer.
  if (const QFileInfo info(path); !info.isFile()) {
    throw Error(info.exists() ? Text::tr("It is not an ordinary file.")
                              : Text::tr("The file does not exist."));
  }
  QFile file(path);
  const auto unreadable = [&] {
    return Error(Text::tr("The file cannot be read: %1.").arg(file.errorString().toStdString()));
  };
  if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) throw unreadable();

  const QDateTime modified = file.fileTime(QFileDevice::FileModificationTime);
  size_ = file.size();
  if (size_ > limits::fileBytes) {
    throw Error(
        Text::tr("The file is larger than the limit of %1 GiB.").arg(limits::fileBytes / limits::gibibyte));
  }
  data_ = std::make_unique_for_overwrite<char[]>(size_);
  prepareToFill(data_.get(), size_);

  constexpr std::size_t step = 64U << 20U;
  std::size_t done = 0;
  while (done < size_) {
    progress.check();
    const qint64 count = file.read(data_.get() + done, static_cast<qint64>(std::min(step, size_ - done)));
    if (count < 0) throw unreadable();
    if (count == 0) break;
    done += count;
  }
  if (done != size_ || static_cast<std::size_t>(file.size()) != size_ ||
      file.fileTime(QFileDevice::FileModificationTime) != modified) {
    throw Error(Text::tr("The file changed while it was being read."));
  }
}

}  // namespace likeness
