#include "tests/support/drawings.h"

#include <QTest>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/drawings/drawing_search.h"
#include "core/samples/samples.h"
#include "tests/support/memory_source.h"

using namespace likeness;
using test::DrawingKind;

namespace {

using Pixel = std::array<std::uint8_t, 4>;
constexpr Pixel white{255, 255, 255, 255};
constexpr Pixel black{0, 0, 0, 255};

Picture paint(const std::function<Pixel(int x, int y)>& colour) {
  Picture picture{300, 384, {}};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) picture.pixels.push_back(colour(x, y));
  }
  return picture;
}

// Negative inside a beaker that widens upward, and about the distance from its wall.
float fromWall(int x, int y) {
  return std::abs(x - 150.0F) - (120 - 0.2F * y);
}

bool inBeaker(int x, int y) {
  return y >= 40 && y < 320 && fromWall(x, y) < 0;
}

bool onWall(int x, int y) {
  return inBeaker(x, y) && (fromWall(x, y) > -3 || y >= 317);
}

double overlapWithBeaker(const Picture& picture) {
  const Mask found = traceOutline(picture);
  const Mask expected = Mask::NullaryExpr(found.rows(), found.cols(),
                                          [](Eigen::Index y, Eigen::Index x) { return inBeaker(x, y); });
  return 1.0 * areaOf(found.min(expected)) / areaOf(found.max(expected));
}

std::vector<Mesh> artefacts() {
  std::vector<Mesh> meshes;
  meshes.reserve(2 * sampleClassCount);
  for (std::size_t i = 0; i < 2 * sampleClassCount; ++i)
    meshes.push_back(makeSample(i, {.triangles = 2000}).mesh);
  return meshes;
}

}  // namespace

class DrawingsTest : public QObject {
  Q_OBJECT

  const test::MemorySource source_{artefacts()};

private Q_SLOTS:
  void oneShapeDrawnInManyWaysHasOneOutline() {
    Random random(1);
    const std::map<std::string, std::function<Pixel(int, int)>> ways{
        {"silhouette", [](int x, int y) { return inBeaker(x, y) ? black : white; }},
        {"white on black", [](int x, int y) { return inBeaker(x, y) ? white : black; }},
        {"on nothing", [](int x, int y) { return inBeaker(x, y) ? black : Pixel{}; }},
        {"closed outline",
         [](int x, int y) { return onWall(x, y) || (inBeaker(x, y) && y < 43) ? black : white; }},
        {"no rim line", [](int x, int y) { return onWall(x, y) ? black : white; }},
        {"dashed", [](int x, int y) { return onWall(x, y) && (y + 6) % 20 < 13 ? black : white; }},
        {"centre line and scale bar",
         [](int x, int y) {
           const bool extra =
               (std::abs(x - 150) < 2 && y > 15 && y < 340) || (x > 20 && x < 90 && y > 360 && y < 370);
           return onWall(x, y) || (inBeaker(x, y) && y < 43) || extra ? black : white;
         }},
        {"grainy photograph",
         [&](int x, int y) {
           const auto grey = static_cast<std::uint8_t>(200 + y / 20.0F + 4 * random.normal());
           return inBeaker(x, y) ? Pixel{170, static_cast<std::uint8_t>(60 + x / 4), 50, 255}
                                 : Pixel{grey, grey, grey, 255};
         }},
    };
    for (const auto& [name, colour] : ways) QVERIFY2(overlapWithBeaker(paint(colour)) > 0.97, name.c_str());
  }

  void aBlankPictureIsRefused() {
    QVERIFY_THROWS_EXCEPTION(Error, traceOutline(paint([](int, int) { return white; })));
    QVERIFY_THROWS_EXCEPTION(Error, traceOutline({1, 1, {black}}));
    QVERIFY_THROWS_EXCEPTION(Error, traceOutline({}));
  }

  void drawingsFindTheirModels() {
    for (const DrawingKind kind : {DrawingKind::Shaded, DrawingKind::Outline, DrawingKind::HalfSection}) {
      std::size_t found = 0;
      for (std::size_t row = 0; row < source_.size(); ++row) {
        const Mask outline = traceOutline(test::draw(source_.mesh(row), Vector3::UnitY(), kind, row));
        const DrawingResult result = searchByDrawing(outline, source_, {.count = 3, .admits = {}});
        found += std::ranges::count(result.found.matches, row, &Match::row);
      }
      QVERIFY(found >= 0.8 * source_.size());
    }
  }

  void theMatchedViewStandsAsTheDrawingDoes() {
    const auto first = [](std::size_t row) { return row == 0; };
    for (const float up : {1.0F, -1.0F}) {
      const Mask outline =
          traceOutline(test::draw(source_.mesh(0), up * Vector3::UnitY(), DrawingKind::Shaded, 1));
      const DrawingResult result = searchByDrawing(outline, source_, {.count = 10, .admits = first});
      QCOMPARE(result.cameras.size(), 1U);
      QVERIFY(std::abs(result.cameras[0].determinant() - 1) < 1e-4F);
      QVERIFY(up * result.cameras[0](1, 1) > 0.8F);
    }
  }
};

QTEST_GUILESS_MAIN(DrawingsTest)
#include "drawings_test.moc"
