#include "core/samples/samples.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/samples/artefacts.h"
#include "core/samples/wares.h"

namespace likeness {
namespace {

using namespace samples;

struct SampleClass {
  std::string_view name;
  void (*make)(Workshop&);
  Craft craft;
  /// In centimetres.
  float shortest;
  float tallest;
};

constexpr std::array<SampleClass, sampleClassCount> classes = {{
    {"Amphora", makeAmphora, Craft::Vase, 32, 64},
    {"Kylix", makeKylix, Craft::Vase, 8, 14},
    {"Lekythos", makeLekythos, Craft::Perfume, 16, 42},
    {"Lamp", makeLamp, Craft::Household, 3, 6},
    {"Hydria", makeHydria, Craft::Vase, 30, 54},
    {"Column", makeColumn, Craft::Masonry, 180, 620},
    {"Krater", makeKrater, Craft::Vase, 28, 52},
    {"Axe head", makeAxeHead, Craft::Metalwork, 7, 14},
    {"Oinochoe", makeOinochoe, Craft::Vase, 18, 34},
    {"Bowl", makeBowl, Craft::Household, 6, 12},
    {"Aryballos", makeAryballos, Craft::Perfume, 5, 11},
    {"Kantharos", makeKantharos, Craft::Vase, 14, 28},
    {"Alabastron", makeAlabastron, Craft::Perfume, 9, 22},
}};

/// Nothing made by hand is quite round or quite straight.
void makeUneven(Mesh& mesh, Random& random) {
  const float oval = random.uniform(-0.01F, 0.01F);
  const float leanX = random.uniform(-0.006F, 0.006F);
  const float leanZ = random.uniform(-0.006F, 0.006F);
  for (Vector3& p : mesh.vertices) {
    const float lean = p.y() * p.y();
    p = {p.x() + oval * p.z() * p.y() + leanX * lean, p.y(), p.z() * (1 + oval) + leanZ * lean};
  }
}

Eigen::Affine3f randomPose(Random& random, float size) {
  const Eigen::Quaternionf rotation = random.rotation();
  const float scale = std::exp(random.uniform(-2, 2));
  const Eigen::Vector3f shift{random.normal(), random.normal(), random.normal()};
  return Eigen::Scaling(scale) * Eigen::Translation3f(size * shift) * rotation;
}

}  // namespace

Sample makeSample(std::size_t index, const SampleOptions& options) {
  const SampleClass& kind = classes[index % classes.size()];
  Random random(options.seed * 0x9E3779B97F4A7C15U + index);
  const Ware ware = chooseWare(kind.craft, random);
  const float height = std::round(10 * random.uniform(kind.shortest, kind.tallest)) / 10;

  Workshop workshop(random, options.triangles, ware.paint);
  kind.make(workshop);
  Mesh mesh = std::move(workshop).finish();
  makeUneven(mesh, random);

  const Eigen::AlignedBox3f box = bounds(mesh);
  Eigen::Affine3f placing =
      Eigen::Scaling(height / box.sizes().y()) * Eigen::Translation3f(0, -box.min().y(), 0);
  if (options.randomPose) placing = randomPose(random, height) * placing;

  return {.mesh = transformed(std::move(mesh), placing),
          .name = fmt::format("{} {}", kind.name, index / classes.size() + 1),
          .className = std::string(kind.name),
          .culture = std::string(ware.culture),
          .period = std::string(ware.period),
          .material = std::string(ware.material),
          .height = height};
}

}  // namespace likeness
