#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/library/collection.h"
#include "widgets/render/scene.h"

namespace likeness {

/// A mesh file to look at, in a collection or outside it.
struct Subject {
  std::filesystem::path file;
  /// Tells a rescanned file from what it was before.
  ContentHash content = 0;
  QString name = {};
  /// If empty, it is guessed, leaning to `usualUp`, and the unit is the file's own.
  std::optional<Vector3> up = {};
  UpAxis usualUp = UpAxis::PlusY;
  std::optional<double> metresPerUnit = {};

  bool operator==(const Subject&) const = default;
};

Subject subjectOf(const Collection& collection, std::size_t row);
Subject outsideSubject(const Collection& collection, const std::filesystem::path& file);

/// A subject that has been read, with its up direction and unit settled.
struct LoadedSubject {
  Subject subject;
  Mesh mesh;
  Vector3 up;
  std::optional<double> metresPerUnit;
  std::shared_ptr<const Drawable> drawable;
};

/// Throws Error, naming the file.
std::shared_ptr<const LoadedSubject> load(const Subject& subject, const Progress& progress = {});

enum class Posing {
  /// Each as it stands.
  Upright,
  /// The match is turned to lie as the query does.
  Aligned,
  /// The same, and mirrored where that fits clearly better.
  AlignedOrMirrored,
};

/// The query upright, facing as in its thumbnail, and beside it any match at the same size.
Scene sideBySide(const LoadedSubject& query, const LoadedSubject* match, Posing posing,
                 const Progress& progress = {});

}  // namespace likeness
