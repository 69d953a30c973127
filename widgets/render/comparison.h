#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/library/collection.h"
#include "widgets/render/scene.h"

namespace likeness {

/// A mesh file to look at, in a collection or outside it.
struct Exhibit {
  std::filesystem::path file;
  /// Tells a rescanned file from what it was before.
  ContentHash content = 0;
  QString name = {};
  /// If empty, it is guessed, leaning to `usualUp`, and the unit is the file's own.
  std::optional<Vector3> up = {};
  UpAxis usualUp = UpAxis::PlusY;
  std::optional<double> metresPerUnit = {};

  bool operator==(const Exhibit&) const = default;
};

Exhibit exhibitOf(const Collection& collection, std::size_t row);
Exhibit outsideExhibit(const Collection& collection, const std::filesystem::path& file);

/// An exhibit that has been read, with its up direction and unit settled.
struct LoadedExhibit {
  Exhibit exhibit;
  Mesh mesh;
  Vector3 up;
  std::optional<double> metresPerUnit;
  std::shared_ptr<const Drawable> drawable;
};

/// Throws Error, naming the file.
std::shared_ptr<const LoadedExhibit> load(const Exhibit& exhibit, const Progress& progress = {});

enum class Posing {
  /// Each as it stands.
  Upright,
  /// The match is turned to lie as the query does.
  Aligned,
  /// The same, and mirrored where that fits clearly better.
  AlignedOrMirrored,
};

/// The query upright, facing as in its thumbnail, and beside it any match at the same size.
Scene sideBySide(const LoadedExhibit& query, const LoadedExhibit* match, Posing posing,
                 const Progress& progress = {});

}  // namespace likeness
