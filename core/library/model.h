#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry/mesh_summary.h"
#include "core/geometry/up_axis.h"
#include "core/library/units.h"

namespace likeness {

/// Stays with a model while its file is renamed, moved, rescanned or missing. Always positive.
using ModelId = std::int64_t;

/// A hash of the bytes of a mesh file and of the files that it includes. Identical copies share it.
using ContentHash = std::uint64_t;

/// One mesh file, and what is known about it.
struct Model {
  ModelId id = 0;
  /// Relative to the collection's folder, with forward slashes.
  std::string path;
  ContentHash content = 0;
  /// Its "name" or "title" field, or else its file's name without the extension.
  std::string name;

  /// Its class, below any ancestors (see core/base/labels.h). Empty if it has none.
  std::string label;
  std::string notes;
  /// By column name. None is empty.
  std::map<std::string, std::string> fields;
  /// What the user chose for this model alone.
  std::optional<Unit> chosenUnit;
  std::optional<UpAxis> chosenUp;

  /// The unit in force: the model's, else the file's, else the collection's. Empty if it is unknown.
  std::optional<double> metresPerUnit;
  /// The unit vector in force: the model's, else the collection's, else a guess.
  Vector3 up = Vector3::UnitY();
  /// In the file's unit. Empty until an update has worked out the details (see UpdateOptions).
  std::optional<MeshSummary> summary;
  /// Width, height and depth as it stands, in the file's unit. Zero while there is no summary.
  Eigen::Vector3d uprightExtents = Eigen::Vector3d::Zero();
  /// What the reader mended or left out.
  std::vector<std::string> warnings;
};

/// A mesh file that could not be read, or a subfolder that could not be listed.
struct SkippedFile {
  std::string path;
  std::string reason;

  bool operator==(const SkippedFile&) const = default;
};

}  // namespace likeness
