#pragma once

#include <filesystem>

#include "core/base/error.h"

namespace likeness {

/// With any folders above it that are lacking. Throws Error.
inline void makeFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw Error(Text::tr("Cannot make the folder %1: %2.").arg(folder.string()).arg(error.message()));
}

}  // namespace likeness
