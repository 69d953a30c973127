#include "core/formats/write_file.h"

#include <QSaveFile>
#include <cerrno>
#include <system_error>

#include "core/base/error.h"

namespace likeness {
namespace {

/// When a disk fills, QSaveFile takes a write that went in only in part for a success, and Qt 6.4's commit
/// overlooks a failure to flush. Either would replace a good file with a cut-off one.
class WholeFile final : public QSaveFile {
public:
  using QSaveFile::QSaveFile;

  /// The system's reason, if anything was left unwritten.
  std::error_code finishWriting() {
    if (!flush()) noteFailure();
    return failure_;
  }

protected:
  qint64 writeData(const char* data, qint64 size) override {
    if (!failure_ && QSaveFile::writeData(data, size) != size) noteFailure();
    return failure_ ? -1 : size;
  }

private:
  void noteFailure() {
    if (!failure_) failure_.assign(errno != 0 ? errno : EIO, std::generic_category());
  }

  std::error_code failure_;
};

}  // namespace

void writeFile(const std::filesystem::path& path, const std::function<void(QIODevice&)>& write) {
  const Text failed = Text::tr("Cannot write %1: %2.").arg(path.string());
  std::error_code absent;
  // Renaming a file over a pipe or a device would remove it.
  if (std::filesystem::is_other(path, absent))
    throw Error(failed.arg(Text::tr("it is not an ordinary file")));

  WholeFile file(QFile::decodeName(path.c_str()));
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    if (const std::error_code failure = file.finishWriting()) throw Error(failed.arg(failure.message()));
    if (file.commit()) return;
  }
  throw Error(failed.arg(file.errorString().toStdString()));
}

void writeFile(const std::filesystem::path& path, QByteArrayView contents) {
  writeFile(path, [&](QIODevice& file) { file.write(contents.data(), contents.size()); });
}

}  // namespace likeness
