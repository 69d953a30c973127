#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/parameters.h"
#include "core/descriptors/feature_source.h"

namespace likeness {

/// What a descriptor looks at. The groups are Gregor's.
enum class Family { View, Surface, Extent, Volume, Moments, Hybrid };

/// As in "view", for scripts.
std::string_view familyId(Family family);
Text familyName(Family family);

/// The changes to a mesh that leave a descriptor as it was, with its default parameters and up to
/// discretisation. Where it uses principal axes, the shape must have distinct ones.
struct Invariances {
  bool translation = true;
  bool rotation = true;
  bool scale = true;
  bool reflection = true;
  /// Cutting the same surface into other triangles.
  bool tessellation = true;
  /// Reversing some of the triangles.
  bool winding = true;
};

/// One way of turning a mesh into a vector of fixed length.
struct Descriptor {
  /// As written in a method, such as "dbf".
  std::string id;
  Text name;
  Family family = Family::Surface;
  /// One sentence for someone who has not read the papers.
  Text explanation;
  /// Raised whenever the values change, so that cached ones are extracted again.
  int version = 1;
  std::vector<Parameter> parameters = {};
  Invariances invariances = {};
  std::function<int(const ParameterValues&)> size;
  /// Gives `size` finite numbers for any mesh.
  std::function<std::vector<float>(Analysis&, const ParameterValues&)> compute;

  // These three throw UsageError if a setting is unknown or not allowed.

  /// `values(settings).changed()` is what a TermSpec holds.
  [[nodiscard]] ParameterValues values(const Settings& settings = {}) const;
  [[nodiscard]] int length(const Settings& settings = {}) const;
  /// Its blob is the floats.
  [[nodiscard]] Extractor extractor(const Settings& settings = {}) const;
};

/// Every descriptor, in the order in which pickers show them.
std::span<const Descriptor> descriptors();

/// Null if there is none.
const Descriptor* findDescriptor(std::string_view id);

/// Throws UsageError, listing the ids, if there is none.
const Descriptor& descriptor(std::string_view id);

/// One row for each blob of floats. Throws Error if their lengths differ.
Matrix toMatrix(const Features& features);

}  // namespace likeness
