#pragma once

#include <fmt/format.h>

#include <QString>
#include <filesystem>
#include <string_view>

#include "core/base/text.h"

// Core's strings and paths are UTF-8.
namespace likeness {

inline QString toQString(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toQString(const Text& text) {
  return toQString(text.str());
}

inline QString toQString(const std::vector<std::string>& parts, std::string_view separator) {
  return toQString(fmt::to_string(fmt::join(parts, separator)));
}

inline std::filesystem::path toPath(const QString& path) {
  return path.toStdString();
}

}  // namespace likeness
