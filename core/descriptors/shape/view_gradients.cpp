#include <algorithm>

#include "core/descriptors/shape/channel.h"
#include "core/descriptors/shape/cube_symmetry.h"
#include "core/descriptors/shape/gradient_histogram.h"
#include "core/descriptors/shape/sample_views.h"
#include "core/descriptors/shape/shape_frame.h"

namespace likeness {
namespace {

constexpr int viewSize = gradientImageSize;
constexpr int gradientCells = 4;
constexpr int gradientHistogramLength = gradientCells * gradientCells * gradientDirections;
constexpr float filledPixels = 58;
// Each line of sight gives two images: from its front, then from its back.
constexpr int imageCount = 2 * cubeDirections.size();

// The rows are the image's x and y, and the line of sight. The x of a diagonal is the axis at right angles
// to it, so that every symmetry of the cube maps image axes onto image axes.
Eigen::Matrix3i imageAxes(int line) {
  const Eigen::Vector3i& sight = cubeDirections[line];
  const Eigen::Vector3i x = Eigen::Vector3i::Unit(std::ranges::find(sight, 0) - sight.begin());
  Eigen::Matrix3i axes;
  axes << x.transpose(), sight.cross(x).transpose(), sight.transpose();
  return axes;
}

// From the frame's cube into an image, centred and filling it.
Projection fitView(const ShapeFrame& frame, int line) {
  const Eigen::Matrix3f axes = imageAxes(line).cast<float>().rowwise().normalized();
  const Eigen::AlignedBox3f box = boundsAlong(axes, frame.points);
  const float pixels = filledPixels / std::max(box.sizes().head<2>().maxCoeff(), 1e-3F);
  const Vector3 scale(pixels, pixels, 1.0F / 3);
  Projection view(scale.asDiagonal() * axes);
  view.translation() = Vector3(viewSize / 2.0F, viewSize / 2.0F, 0) - scale.cwiseProduct(box.center());
  return view;
}

Eigen::VectorXf describeViews(const ShapeFrame& frame) {
  std::vector<Projection> fitted;
  std::vector<Projection> views;
  views.reserve(imageCount / 2);
  for (int line = 0; line < imageCount / 2; ++line)
    views.push_back(fitted.emplace_back(fitView(frame, line)) * frame.toCube);
  std::vector<DepthImage> depths = rasterise(frame.mesh, views, {.size = viewSize});

  Eigen::VectorXf result(imageCount * gradientHistogramLength);
  for (int image = 0; image < imageCount; ++image) {
    DepthImage& depth = depths[image / 2];
    const bool fromFront = image % 2 == 0;
    if (fromFront) keepThinParts(fitted[image / 2], frame.points, viewSize, depth);
    std::vector<float>& heights = fromFront ? depth.front : depth.back;
    // Empty pixels are infinitely far away, so they become 0.
    Eigen::Map<Eigen::ArrayXf> pixels(heights.data(), viewSize * viewSize);
    pixels = (0.5F + (fromFront ? 1.0F : -1.0F) * pixels).max(0);

    auto histogram = result.segment<gradientHistogramLength>(image * gradientHistogramLength);
    gradientHistogram(heights, gradientCells, {histogram.data(), gradientHistogramLength});
    histogram = histogram.cwiseSqrt().normalized();
  }
  return result;
}

std::vector<int> viewDestinations(const Eigen::Matrix3i& symmetry) {
  const std::array<Eigen::Vector2i, gradientDirections> directions{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
  std::vector<int> result;
  for (int image = 0; image < imageCount; ++image) {
    const int line = cubeLineOf(symmetry * cubeDirections[image / 2]);
    const Eigen::Matrix3i change =
        (imageAxes(line) * symmetry * imageAxes(image / 2).transpose()).cwiseSign();
    const Eigen::Matrix2i inPlane = change.topLeftCorner<2, 2>();
    const int target = 2 * line + (change(2, 2) > 0 ? image % 2 : 1 - image % 2);
    std::array<int, gradientDirections> turned{};
    for (int k = 0; k < gradientDirections; ++k) {
      turned[k] =
          std::ranges::find(directions, Eigen::Vector2i(inPlane * directions[k])) - directions.begin();
    }
    const Eigen::Vector2i middle = Eigen::Vector2i::Constant(gradientCells - 1);
    for (int cell = 0; cell < gradientCells * gradientCells; ++cell) {
      const Eigen::Vector2i place(cell % gradientCells, cell / gradientCells);
      const Eigen::Vector2i moved = (inPlane * (2 * place - middle) + middle) / 2;
      const int first =
          ((target * gradientCells + moved.y()) * gradientCells + moved.x()) * gradientDirections;
      for (const int direction : turned) result.push_back(first + direction);
    }
  }
  return result;
}

}  // namespace

const ShapeChannel viewGradients{describeViews, viewDestinations, imageCount* gradientHistogramLength, 0.54F};

}  // namespace likeness
