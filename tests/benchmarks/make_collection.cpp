// Writes a large labelled collection for benchmarks: a fifth from the sample generator, and the rest by
// deforming the meshes of real collections. A smaller count gives the first models of a larger one.
//
//     make_collection OUTPUT COUNT FOLDER...

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <QCoreApplication>
#include <QTemporaryDir>
#include <fstream>

#include "core/base/labels.h"
#include "core/base/random.h"
#include "core/formats/csv.h"
#include "core/formats/mesh_writer.h"
#include "core/geometry/decimation.h"
#include "core/library/library.h"
#include "core/samples/samples.h"

using namespace likeness;

namespace {

constexpr std::size_t mostTriangles = 2000;

struct Original {
  Mesh mesh;
  std::string label;
  std::string collection;
  std::string name;
};

void addOriginals(const std::filesystem::path& folder, std::vector<Original>& originals) {
  const QTemporaryDir scratch;
  Library library(folder, scratch.filePath("library").toStdString());
  library.update({.details = false});
  const auto collection = library.collection();
  const std::size_t first = originals.size();
  originals.resize(first + collection->size());
  tbb::parallel_for(std::size_t{0}, collection->size(), [&](std::size_t row) {
    const std::string name = library.folder().filename();
    const Model& model = collection->model(row);
    originals[first + row] = {decimated(collection->mesh(row), mostTriangles),
                              model.label.empty() ? "" : name + std::string(labelSeparator) + model.label,
                              name, model.name};
  });
}

/// Stretched by about a fifth along each of three axes, and bent by waves about as long as the object. One in
/// ten is also turned at random.
Mesh deformed(Mesh mesh, std::uint64_t seed) {
  constexpr int waveCount = 6;
  constexpr float stretch = 0.2F;
  constexpr float waveHeight = 0.06F;
  Random random(seed);
  const auto normals = [&] { return Vector3{random.normal(), random.normal(), random.normal()}; };
  const Eigen::AlignedBox3f box = bounds(mesh);
  const Vector3 scales = (stretch * normals()).array().exp() * 2 / box.sizes().maxCoeff();
  for (Vector3& vertex : mesh.vertices) vertex = (vertex - box.center()).cwiseProduct(scales);
  for (int wave = 0; wave < waveCount; ++wave) {
    const Vector3 frequency = 1.5F * normals();
    const Vector3 shift = waveHeight * normals();
    const float phase = random.uniform(0, 2 * std::numbers::pi_v<float>);
    for (Vector3& vertex : mesh.vertices) vertex += std::sin(frequency.dot(vertex) + phase) * shift;
  }
  mesh.origin.setZero();
  return random.below(10) == 0 ? transformed(mesh, Eigen::Affine3f(random.rotation())) : mesh;
}

}  // namespace

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  if (argc < 4) {
    fmt::print(stderr, "Usage: make_collection OUTPUT COUNT FOLDER...\n");
    return 2;
  }
  const std::filesystem::path output = argv[1];
  std::vector<Original> originals;
  for (int i = 3; i < argc; ++i) addOriginals(argv[i], originals);

  Table catalogue{.columns = {{"file"}, {"class"}, {"Source"}, {"Original"}, {"Year"}}};
  catalogue.rows.resize(std::stoul(argv[2]));
  tbb::parallel_for(std::size_t{0}, catalogue.rows.size(), [&](std::size_t index) {
    Original original;
    if (index % 5 == 0) {
      Sample sample = makeSample(index / 5, {.triangles = mostTriangles});
      original = {std::move(sample.mesh), "generated" + std::string(labelSeparator) + sample.className,
                  "generated", sample.className};
      original.mesh.appearance = {};
    } else {
      original = originals[(index - index / 5) % originals.size()];
    }
    const std::string path = fmt::format("{:04}/{} {}.ply", index / 1000, original.name, index);
    create_directories((output / path).parent_path());
    std::ofstream(output / path, std::ios::binary) << toPly(deformed(std::move(original.mesh), index));
    catalogue.rows[index] = {path, original.label, original.collection, original.name,
                             std::to_string(1900 + index % 120)};
  });
  writeCsv(output / "labels.csv", catalogue);
  return 0;
}
