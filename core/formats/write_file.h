#pragma once

#include <QByteArrayView>
#include <QIODevice>
#include <filesystem>
#include <functional>

namespace likeness {

/// Writes a whole file or nothing: if writing fails or `write` throws, what was at `path` stays as it was.
/// `write` need not check its writes. Throws Error, naming the file and the cause.
void writeFile(const std::filesystem::path& path, const std::function<void(QIODevice&)>& write);

void writeFile(const std::filesystem::path& path, QByteArrayView contents);

}  // namespace likeness
