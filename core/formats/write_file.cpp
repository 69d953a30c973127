#include "core/formats/write_file.h"

#include <QSaveFile>

#include "core/base/error.h"

namespace likeness {

void writeFile(const std::filesystem::path& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(QFile::decodeName(path.c_str()));
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    // Qt 6.4's commit overlooks a failure to write what is still buffered.
    if (file.flush() && file.commit()) return;
  }
  throw Error(Text::tr("Cannot write %1: %2.").arg(path.string()).arg(file.errorString().toStdString()));
}

void writeFile(const std::filesystem::path& path, QByteArrayView contents) {
  writeFile(path, [&](QIODevice& file) { file.write(contents.data(), contents.size()); });
}

}  // namespace likeness
