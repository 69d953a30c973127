#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "core/drawings/outline.h"

class QImage;

// The one part of core that uses QtGui, for its image codecs. It needs no display.
namespace likeness {

inline constexpr std::array<std::string_view, 11> pictureExtensions{
    ".bmp", ".gif", ".jpeg", ".jpg", ".pbm", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"};

/// By its extension, in either case.
bool isPictureFile(const std::filesystem::path& path);

/// Turned as its camera was held. Throws Error, naming the file.
QImage readImage(const std::filesystem::path& path);

/// At the size that `traceOutline` expects.
Picture toPicture(const QImage& image);

/// The outline of the object in a file. Throws Error.
Mask readOutline(const std::filesystem::path& path);

}  // namespace likeness
