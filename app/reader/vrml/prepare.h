#pragma once

#include <string>

#include "app/reader/scene.h"

namespace likeness::reader {

struct PreparedVrml {
  /// With the same line numbers as the file.
  std::string text;
  /// What was subtracted from every coordinate list, because Coin reads in single precision.
  Eigen::Vector3d origin = Eigen::Vector3d::Zero();
};

/// Rewrites VRML 1 or 2 so that Coin reads its geometry and nothing else. Names become ones that Coin
/// accepts; scripts, routes, sensors and unknown nodes go. Throws an Error for a file that is cut off or past
/// the limits.
PreparedVrml prepareVrml(std::string_view text, Scene& scene);

}  // namespace likeness::reader
