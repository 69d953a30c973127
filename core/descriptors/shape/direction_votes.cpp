#include "core/descriptors/shape/direction_votes.h"

#include <algorithm>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/descriptors/shape/direction_votes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr int width = VotingGrid::mostLines;
using Floats = hn::CappedTag<float, width>;
using Vec = hn::Vec<Floats>;

struct alignas(64) Row {
  float at[width] = {};
};

HWY_INLINE Vec nearness(Vec cosine, int squarings) {
  // The floor keeps high powers of small numbers from becoming denormal, which is slow.
  Vec power = hn::Max(hn::Mul(cosine, cosine), hn::Set(Floats(), 1e-3F));
  for (int i = 1; i < squarings; ++i) power = hn::Mul(power, power);
  return power;
}

// Where `width` samples fall, worked out with a sample in each lane.
struct Placement {
  Row firstNode;
  Row shares[8];
};

void place(const VotingGrid& grid, const float* places, const float* normals, const float* votes,
           Eigen::Index stride, Placement& placement) {
  const Floats d;
  for (std::size_t i = 0; i < width; i += hn::Lanes(d)) {
    Vec total = hn::Zero(d);
    for (const Eigen::Vector3f& line : grid.lines) {
      Vec cosine = hn::Zero(d);
      for (int axis = 0; axis < 3; ++axis)
        cosine = hn::MulAdd(hn::LoadU(d, normals + axis * stride + i), hn::Set(d, line.data()[axis]), cosine);
      total = hn::Add(total, nearness(cosine, grid.squarings));
    }
    hn::Store(hn::Div(hn::LoadU(d, votes + i), total), d, placement.shares[0].at + i);

    Vec node = hn::Zero(d);
    for (int axis = 0, step = 1; axis < 3 && grid.nodes[axis] > 1; step *= grid.nodes[axis++]) {
      const Vec position =
          hn::Clamp(hn::LoadU(d, places + axis * stride + i), hn::Zero(d), hn::Set(d, grid.nodes[axis] - 1));
      const Vec low = hn::Min(hn::Floor(position), hn::Set(d, grid.nodes[axis] - 2));
      node = hn::MulAdd(low, hn::Set(d, step), node);
      for (int corner = 0; corner < 1 << axis; ++corner) {
        const Vec share = hn::Load(d, placement.shares[corner].at + i);
        const Vec beyond = hn::Mul(share, hn::Sub(position, low));
        hn::Store(hn::Sub(share, beyond), d, placement.shares[corner].at + i);
        hn::Store(beyond, d, placement.shares[corner + (1 << axis)].at + i);
      }
    }
    hn::Store(node, d, placement.firstNode.at + i);
  }
}

template <int Corners>
void spread(const VotingGrid& grid, const Row (&lines)[3], const float* normals, Eigen::Index stride,
            const Placement& placement, Row* nodes) {
  const Floats d;
  const int stepY = grid.nodes[0];
  const int stepZ = stepY * grid.nodes[1];
  // Now there is a line in each lane.
  for (std::size_t lane = 0; lane < grid.lines.size(); lane += hn::Lanes(d)) {
    const Vec x = hn::Load(d, lines[0].at + lane);
    const Vec y = hn::Load(d, lines[1].at + lane);
    const Vec z = hn::Load(d, lines[2].at + lane);
    for (int i = 0; i < width; ++i) {
      const Vec cosine = hn::MulAdd(
          x, hn::Set(d, normals[i]),
          hn::MulAdd(y, hn::Set(d, normals[stride + i]), hn::Mul(z, hn::Set(d, normals[2 * stride + i]))));
      const Vec facing = nearness(cosine, grid.squarings);
      Row* first = nodes + static_cast<int>(placement.firstNode.at[i]);
#pragma GCC unroll 8
      for (int corner = 0; corner < Corners; ++corner) {
        float* counts = first[(corner & 1) + (corner >> 1 & 1) * stepY + (corner >> 2) * stepZ].at + lane;
        hn::Store(hn::MulAdd(facing, hn::Set(d, placement.shares[corner].at[i]), hn::Load(d, counts)), d,
                  counts);
      }
    }
  }
}

}  // namespace

void countVotes(const VotingGrid& grid, const Eigen::MatrixX3f& places, const Eigen::MatrixX3f& normals,
                const float* votes, float* counts) {
  Row lines[3];
  for (std::size_t line = 0; line < grid.lines.size(); ++line) {
    for (int axis = 0; axis < 3; ++axis) lines[axis].at[line] = grid.lines[line].data()[axis];
  }
  std::vector<Row> nodes(grid.nodes[0] * grid.nodes[1] * grid.nodes[2]);
  const Eigen::Index count = places.rows();
  Placement placement;
  for (Eigen::Index first = 0; first < count; first += width) {
    place(grid, places.data() + first, normals.data() + first, votes + first, count, placement);
    (grid.nodes[2] > 1 ? spread<8> : spread<4>)(grid, lines, normals.data() + first, count, placement,
                                                nodes.data());
  }
  for (const Row& node : nodes) counts = std::copy_n(node.at, grid.lines.size(), counts);
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(countVotes);

Eigen::VectorXf countDirections(const VotingGrid& grid, const Eigen::MatrixX3f& places,
                                const Eigen::MatrixX3f& normals, const Eigen::ArrayXf& votes) {
  Eigen::VectorXf counts(grid.nodes[0] * grid.nodes[1] * grid.nodes[2] * grid.lines.size());
  HWY_DYNAMIC_DISPATCH(countVotes)(grid, places, normals, votes.data(), counts.data());
  return counts.cwiseMax(0).cwiseSqrt();
}

}  // namespace likeness
#endif
