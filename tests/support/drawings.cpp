#include "tests/support/drawings.h"

#include <numbers>

#include "core/base/random.h"
#include "core/geometry/rasteriser.h"
#include "core/geometry/up_axis.h"

namespace likeness::test {
namespace {

constexpr int size = Picture::workingSize;
constexpr float degree = std::numbers::pi_v<float> / 180;

// In pixels, with y down.
Mesh posed(const Mesh& mesh, const Vector3& up, DrawingKind kind, Random& random) {
  const float elevation = kind == DrawingKind::HalfSection ? 0 : random.uniform(0, 30);
  Eigen::Affine3f camera(uprightRotation(up));
  camera.prerotate(Eigen::AngleAxisf(random.uniform(0, 360) * degree, Vector3::UnitY()));
  camera.prerotate(Eigen::AngleAxisf(elevation * degree, Vector3::UnitX()));
  camera.prerotate(Eigen::AngleAxisf(random.uniform(-3, 3) * degree, Vector3::UnitZ()));
  camera.prescale(Vector3(random.uniform(0.96F, 1.04F), -1, 1));
  Mesh result = transformed(mesh, camera);

  const Eigen::AlignedBox3f box = bounds(result);
  const float extent = size * random.uniform(0.65F, 0.8F);
  const Eigen::Array2f phases{random.uniform(0, 7), random.uniform(0, 7)};
  for (Vector3& vertex : result.vertices) {
    vertex = (vertex - box.center()) / box.sizes().head<2>().maxCoeff();
    vertex.head<2>().array() += 0.01F * (4 * vertex.head<2>().reverse().array() + phases).sin();
    vertex = extent * vertex + Vector3(size / 2.0F, size * 0.45F, 0);
  }
  return result;
}

class Sheet {
public:
  void mark(int x, int y, std::uint8_t grey) {
    if (x >= 0 && y >= 0 && x < size && y < size) picture.pixels[y * size + x] = {grey, grey, grey, 255};
  }

  void line(const Eigen::Vector2f& from, const Eigen::Vector2f& to) {
    const int steps = static_cast<int>(2 * (to - from).norm()) + 1;
    for (int i = 0; i <= steps; ++i) {
      const Eigen::Vector2i at = (from + (to - from) * i / steps).cast<int>();
      for (int corner = 0; corner < 4; ++corner) mark(at.x() - corner % 2, at.y() - corner / 2, 0);
    }
  }

  Picture picture{size, size, std::vector<std::array<std::uint8_t, 4>>(size* size, {250, 250, 250, 255})};
};

void shade(const Mesh& mesh, const DepthImage& image, Sheet& sheet) {
  const Vector3 light = Vector3(-1, -1, 2).normalized();
  for (int pixel = 0; pixel < size * size; ++pixel) {
    if (!image.covered(pixel)) continue;
    const auto [a, b, c] = mesh.corners(mesh.triangles[image.triangles[pixel]]);
    sheet.mark(pixel % size, pixel / size, 50 + 160 * std::abs((b - a).cross(c - a).normalized().dot(light)));
  }
}

void drawEdges(const DepthImage& image, int firstColumn, Sheet& sheet) {
  for (int y = 1; y < size - 1; ++y) {
    for (int x = firstColumn; x < size - 1; ++x) {
      for (const int step : {-1, 1, -size, size}) {
        if (std::abs(image.front[y * size + x] - image.front[y * size + x + step]) > 12) sheet.mark(x, y, 0);
      }
    }
  }
}

// The wall where a plane through the middle cuts it, on the left. Lines join its ends to the centre line.
void drawSection(const Mesh& mesh, Sheet& sheet) {
  constexpr float middle = size / 2.0F;
  Eigen::Vector2f top(middle, size);
  Eigen::Vector2f bottom(middle, 0);
  for (const Triangle& triangle : mesh.triangles) {
    const auto corners = mesh.corners(triangle);
    std::vector<Eigen::Vector2f> cut;
    for (int i = 0; i < 3; ++i) {
      const Vector3& a = corners[i];
      const Vector3& b = corners[(i + 1) % 3];
      if ((a.z() > 0) != (b.z() > 0)) cut.emplace_back((a + (b - a) * (a.z() / (a.z() - b.z()))).head<2>());
    }
    if (cut.size() != 2 || std::min(cut[0].x(), cut[1].x()) > middle) continue;
    sheet.line(cut[0], cut[1]);
    for (const Eigen::Vector2f& point : cut) {
      if (point.y() < top.y()) top = point;
      if (point.y() > bottom.y()) bottom = point;
    }
  }
  sheet.line(top, {middle, top.y()});
  sheet.line(bottom, {middle, bottom.y()});
  sheet.line({middle, top.y() - 8}, {middle, bottom.y() + 8});
}

}  // namespace

Picture draw(const Mesh& mesh, const Vector3& up, DrawingKind kind, std::uint64_t seed) {
  Random random(seed);
  const Mesh inPixels = posed(mesh, up, kind, random);
  const Projection view = Projection::Identity();
  const DepthImage image = rasterise(inPixels, {&view, 1}, {.size = size, .recordTriangles = true}).front();
  Sheet sheet;
  if (kind == DrawingKind::Shaded) {
    shade(inPixels, image, sheet);
  } else {
    drawEdges(image, kind == DrawingKind::Outline ? 1 : size / 2, sheet);
  }
  if (kind == DrawingKind::HalfSection) drawSection(inPixels, sheet);
  for (int i = 0; i < 3; ++i) sheet.line({30, size - 14.0F + i}, {110, size - 14.0F + i});
  return sheet.picture;
}

}  // namespace likeness::test
