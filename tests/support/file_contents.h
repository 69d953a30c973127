#pragma once

#include <QFile>

namespace likeness::test {

/// Empty if the file cannot be read. The path is Qt's kind or the standard library's.
template <class Path>
QByteArray bytesOf(const Path& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace likeness::test
