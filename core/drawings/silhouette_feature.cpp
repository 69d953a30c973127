#include "core/drawings/silhouette_feature.h"

#include <numbers>

#include "core/descriptors/shape/sample_views.h"
#include "core/descriptors/shape/shape_frame.h"
#include "core/geometry/pose.h"
#include "core/geometry/up_axis.h"

namespace likeness {
namespace {

// Twice the histogram's resolution, which smooths the outline's steps.
constexpr int size = 2 * gradientImageSize;
constexpr float degree = std::numbers::pi_v<float> / 180;

// Centres a box in the image and stretches it halfway to a square, which forgives a drawing's proportions.
Eigen::Affine2f fitting(const Eigen::AlignedBox2f& box) {
  const float longest = std::max(box.sizes().maxCoeff(), 1e-6F);
  const Eigen::Vector2f scale =
      (box.sizes() / longest).array().max(0.1F).sqrt().inverse() * (0.9F * size / longest);
  return Eigen::Translation2f(size / 2.0F, size / 2.0F) * Eigen::Scaling(scale.x(), scale.y()) *
         Eigen::Translation2f(-box.center());
}

// Holes are filled, because in an outline drawing they cannot be told from the object.
SilhouetteVector describeFitted(Mask mask) {
  mask.row(0) = mask.row(size - 1) = 0;
  mask.col(0) = mask.col(size - 1) = 0;
  mask = filled(mask);
  std::array<float, gradientImageSize * gradientImageSize> image{};
  for (int y = 0; y < gradientImageSize; ++y) {
    const std::uint8_t* row = &mask(2 * y, 0);
    for (int x = 0; x < gradientImageSize; ++x, row += 2)
      image[y * gradientImageSize + x] = row[0] + row[1] + row[size] + row[size + 1];
  }
  SilhouetteVector histogram;
  gradientHistogram(image, silhouetteCells, {histogram.data(), silhouetteLength});
  return histogram.cwiseSqrt().normalized();
}

// Adds cameras that circle `up` in steps of 30 degrees, starting from `front`, at each elevation.
void circle(const Vector3& up, const Vector3& front, std::initializer_list<int> elevations,
            std::vector<Eigen::Matrix3f>& cameras) {
  Eigen::Matrix3f level;
  level << up.cross(front).transpose(), up.transpose(), front.transpose();
  for (const int elevation : elevations) {
    for (int azimuth = 0; azimuth < (elevation == 0 ? 180 : 360); azimuth += 30) {
      cameras.emplace_back((Eigen::AngleAxisf(elevation * degree, Vector3::UnitX()) *
                            Eigen::AngleAxisf(azimuth * degree, Vector3::UnitY()))
                               .matrix() *
                           level);
    }
  }
}

std::vector<Eigen::Matrix3f> camerasFor(Analysis& analysis) {
  const Eigen::Matrix3f& axes = analysis.get<Pose>().cpca;
  const UpEvidence evidence = upEvidence(analysis);
  std::vector<Eigen::Matrix3f> cameras;
  if (evidence.roundness > 0.2F) {
    const Vector3 up = Vector3(evidence.roundAxis.data()).normalized();
    // Handles widen a vessel, so the narrowest direction across it shows them in profile.
    const Vector3 narrowest = axes.row(std::abs(axes.row(2).dot(up)) < 0.7F ? 2 : 1);
    circle(up, (narrowest - narrowest.dot(up) * up).normalized(), {0, 10, 20, 30}, cameras);
  }
  if (evidence.roundness < 0.6F) {
    for (int axis = 0; axis < 3; ++axis) circle(axes.row(axis), axes.row((axis + 1) % 3), {0, 20}, cameras);
  }
  return cameras;
}

Blob extract(Analysis& analysis) {
  const ShapeFrame frame(analysis, Eigen::Matrix3f::Identity());
  // The frame's samples are stretched, and a silhouette must not be.
  const Eigen::Matrix3f stretch = frame.toCube.linear();
  const Eigen::Matrix3f unstretch =
      (stretch.diagonal().minCoeff() / stretch.diagonal().array()).matrix().asDiagonal();

  std::vector<SilhouetteView> result;
  for (const Eigen::Matrix3f& camera : camerasFor(analysis)) {
    const Eigen::AlignedBox3f box = boundsAlong(camera * unstretch, frame.points);
    const Eigen::Affine2f fit = fitting({box.min().head<2>(), box.max().head<2>()});
    Projection view = Projection::Identity();
    view.linear().topLeftCorner<2, 2>() = fit.linear();
    view.translation().head<2>() = fit.translation();
    view.linear() *= camera * unstretch;
    const Projection ofMesh = view * frame.toCube;
    const DepthImage image = std::move(rasterise(frame.mesh, {&ofMesh, 1}, {.size = size}).front());

    Mask mask(size, size);
    for (int pixel = 0; pixel < size * size; ++pixel) mask.data()[pixel] = image.covered(pixel) ? 1 : 0;
    const SilhouetteVector values = describeFitted(std::move(mask));
    SilhouetteView& stored = result.emplace_back();
    Eigen::Matrix3f::Map(stored.camera.data()) = camera;
    const float scale = 255 / std::max(values.maxCoeff(), 1e-6F);
    for (int i = 0; i < silhouetteLength; ++i) stored.values[i] = std::lrint(values[i] * scale);
  }
  return toBlob(result);
}

}  // namespace

Extractor silhouettesExtractor() {
  return {.key = "silhouettes/1", .extract = extract};
}

SilhouetteVector describeSilhouette(const Mask& mask, const Eigen::Matrix2f& change) {
  const Eigen::Matrix2f fromPixels = change * Eigen::Vector2f(1, -1).asDiagonal();
  Eigen::AlignedBox2f box;
  for (int y = 0; y < mask.rows(); ++y) {
    for (int x = 0; x < mask.cols(); ++x) {
      if (mask(y, x) != 0) box.extend(fromPixels * Eigen::Vector2f(x + 0.5F, y + 0.5F));
    }
  }
  const Eigen::Affine2f toPixels = (fitting(box) * Eigen::Affine2f(fromPixels)).inverse();
  Mask fitted = Mask::Zero(size, size);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const Eigen::Vector2f source = toPixels * Eigen::Vector2f(x + 0.5F, y + 0.5F);
      if (source.minCoeff() < 0 || source.x() >= mask.cols() || source.y() >= mask.rows()) continue;
      fitted(y, x) = mask(static_cast<int>(source.y()), static_cast<int>(source.x()));
    }
  }
  return describeFitted(std::move(fitted));
}

}  // namespace likeness
