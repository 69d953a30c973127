#pragma once

#include <functional>
#include <vector>

#include "core/base/random.h"
#include "core/samples/curve.h"

namespace likeness::samples {

/// Colour by height: a ground, and bands painted over it in order.
struct Paint {
  struct Band {
    float bottom = 0;
    float top = 0;
    Colour colour{};
  };
  Colour ground{};
  std::vector<Band> bands;

  [[nodiscard]] Colour at(float height) const;
};

struct Turning {
  /// The part's share of an ordinary artefact's triangles.
  float share = 0.85F;
  /// The number of steps around is a multiple of this, so that flutes come out even.
  int stepMultiple = 4;
  /// Moves each point of the turned surface, to pinch a spout or flatten a blade.
  std::function<Vector3(const Vector3&)> reshape = {};
};

/// Builds one artefact, about one unit high, out of closed parts that are wound outward.
class Workshop {
public:
  Workshop(Random& random, std::size_t triangles, Paint paint);

  /// A dimension that differs from one artefact to the next.
  float between(float low, float high) { return random_->uniform(low, high); }
  bool chance(float probability) { return random_->uniform() < probability; }

  /// Turns an outline that starts on the y axis at the bottom and ends on it.
  void turn(std::span<const Knot> outline, const Turning& turning = {});

  /// A rod that thickens toward its ends, `width` across along `side` and `thickness` across the other way.
  void pull(std::span<const Knot> path, const Vector3& side, float width, float thickness);

  /// A square slab about the y axis.
  void slab(float halfWidth, float bottom, float top);

  [[nodiscard]] Mesh finish() && { return std::move(mesh_); }

private:
  /// Joins rings of `around` points each, and closes both ends with a fan.
  void loft(const Vector3& start, const std::vector<Vector3>& rings, int around, const Vector3& end);
  [[nodiscard]] std::vector<Vector3> withBandEdges(const std::vector<Vector3>& profile) const;

  Random* random_;
  float triangles_;
  Paint paint_;
  Mesh mesh_;
};

}  // namespace likeness::samples
