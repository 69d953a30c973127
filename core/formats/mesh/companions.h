#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/formats/mesh_file.h"

namespace likeness {

/// The local file that `referrer` names. Names were often written on another computer, so it also tries
/// backslashes as separators, percent escapes, any case, and the bare name beside the referrer. A network
/// address is never followed.
std::optional<std::filesystem::path> findCompanion(const std::filesystem::path& referrer,
                                                   std::string_view name);

/// The image that `referrer` names, or an empty path and a warning in `file`.
std::filesystem::path findTexture(const std::filesystem::path& referrer, std::string_view name,
                                  MeshFile& file);

}  // namespace likeness
