#pragma once

#include <Eigen/Core>
#include <vector>

namespace likeness {

struct ShapeFrame;

/// One way of describing a framed mesh, such that each symmetry of the cube only permutes the entries.
struct ShapeChannel {
  /// No entry is negative.
  Eigen::VectorXf (*describe)(const ShapeFrame& frame);
  /// Where each entry goes when the mesh is moved by the symmetry.
  std::vector<int> (*destinations)(const Eigen::Matrix3i& symmetry);
  int length;
  /// Its share of the distance.
  float weight;
};

/// Histograms of the gradients in 18 depth images.
extern const ShapeChannel viewGradients;

/// How much surface faces each way in each part of the cube. It sees hidden parts too.
extern const ShapeChannel normalGrid;

/// The profile about each axis, as a potter would draw it. Turning the mesh about an axis does not change
/// that axis's part.
extern const ShapeChannel axialProfiles;

}  // namespace likeness
