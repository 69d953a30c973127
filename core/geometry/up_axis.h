#pragma once

#include <array>
#include <span>

#include "core/geometry/analysis.h"

namespace likeness {

/// The direction in a file's coordinates that points up when the object stands as it should.
/// Libraries store these numbers.
enum class UpAxis { PlusX = 0, PlusY = 1, PlusZ = 2, MinusX = 3, MinusY = 4, MinusZ = 5 };

Vector3 directionOf(UpAxis axis);
UpAxis nearestAxis(const Vector3& direction);

/// The least rotation that takes the unit vector `up` to +Y.
Eigen::Matrix3f uprightRotation(const Vector3& up);

/// What one model's shape says about which way is up. It is trivially copyable, to be kept as a blob.
struct UpEvidence {
  /// Changes whenever the same mesh would give other evidence.
  static constexpr int version = 1;

  /// For each UpAxis, how well the model would stand that way; higher is better.
  std::array<float, 6> standing{};
  /// For a round model such as a vessel, its axis from foot to mouth, which may lie askew in the file.
  std::array<float, 3> roundAxis{};
  /// From 0 to 1: how nearly the model is a solid of revolution about that axis.
  float roundness = 0;
  /// From 0 to 1: how sure it is which end of that axis is the top.
  float polarity = 0;
};

UpEvidence upEvidence(Analysis& analysis);

/// What the models of a collection have in common.
struct UpHabit {
  /// The axis that most of them stand along.
  UpAxis axis = UpAxis::PlusY;
  /// Among vessels, a round and hollow thing stands mouth up. Elsewhere it may be a helmet or a table.
  bool mostlyRound = true;
};

UpHabit upHabit(std::span<const UpEvidence> collection);

/// A unit vector: the collection's axis, unless the model's own shape clearly says otherwise.
/// It is exactly one of the six axes unless the model is round and lies askew.
Vector3 guessUp(const UpEvidence& model, const UpHabit& habit);

}  // namespace likeness
