#pragma once

#include <vector>

#include "core/samples/workshop.h"

namespace likeness::samples {

struct PotForm {
  /// The foot reaches from the ground to the wall's first knot. With no foot, that knot is on the axis.
  float footRadius = 0;
  /// The outside, from the bottom up to the lip.
  std::vector<Knot> wall;
  float lipOverhang = 0.004F;
  float lipHeight = 0.012F;
  float thickness = 0.014F;
};

/// A handle in a vertical plane. It leaves the wall at `top`, and comes back to it at `bottom`.
struct StrapHandle {
  float top = 0;
  float bottom = 0;
  /// How far from the axis it reaches.
  float reach = 0;
  /// How far it arches above `top`.
  float arch = 0;
  float width = 0.05F;
  float thickness = 0.028F;
};

/// A round handle with both ends at one height.
struct LoopHandle {
  float height = 0;
  /// The distance between its ends.
  float span = 0;
  /// How far it stands out from the wall, and how far it turns up.
  float reach = 0;
  float rise = 0;
  float thickness = 0.03F;
};

/// A hollow vessel on the wheel, to which handles can be joined. Angles are in degrees from +x.
class Pot {
public:
  Pot(Workshop& workshop, const PotForm& form, const Turning& turning = {});

  void add(const StrapHandle& handle, std::initializer_list<float> angles);
  void add(const LoopHandle& handle, std::initializer_list<float> angles);

private:
  /// The radius of the middle of the wall, where the end of a handle is hidden.
  [[nodiscard]] float radiusAt(float height) const;
  void pull(std::vector<Knot> path, const Vector3& side, float degrees, float width, float thickness);

  Workshop* workshop_;
  std::vector<Vector3> wall_;
  float thickness_;
};

}  // namespace likeness::samples
