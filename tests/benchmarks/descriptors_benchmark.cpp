// The CPU time of each descriptor, alone and as one of all.
//
//     descriptors_benchmark FOLDER       the mean over a folder's meshes
//     descriptors_benchmark TRIANGLES    one synthetic vessel of about that size

#include <fmt/core.h>
#include <sys/resource.h>

#include <ctime>
#include <filesystem>

#include "core/descriptors/descriptor.h"
#include "core/formats/mesh_file.h"
#include "core/samples/samples.h"

using namespace likeness;

namespace {

struct Cost {
  double alone = 0;
  /// Given the intermediates of those before it in the list.
  double added = 0;
};

double milliseconds(const Extractor& extractor, Analysis& analysis) {
  const std::clock_t start = std::clock();
  extractor.extract(analysis);
  return 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const Mesh& mesh, std::vector<Cost>& costs) {
  for (std::size_t i = 0; i < costs.size(); ++i) {
    Analysis fresh(mesh);
    costs[i].alone += milliseconds(descriptors()[i].extractor(), fresh);
  }
  Analysis shared(mesh);
  for (std::size_t i = 0; i < costs.size(); ++i)
    costs[i].added += milliseconds(descriptors()[i].extractor(), shared);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: descriptors_benchmark FOLDER | TRIANGLES\n");
    return 2;
  }
  std::vector<Cost> costs(descriptors().size());
  std::size_t meshes = 0;
  std::size_t triangles = 0;
  const auto add = [&](const Mesh& mesh) {
    measure(mesh, costs);
    ++meshes;
    triangles += mesh.triangles.size();
  };
  if (std::filesystem::is_directory(argv[1])) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
      if (isMeshFile(entry.path())) add(readMesh(entry.path()).mesh);
    }
  } else {
    add(makeSample(0, {.triangles = std::stoul(argv[1])}).mesh);
  }

  fmt::print("{} meshes, {} triangles\n{:12} {:>10} {:>10}\n", meshes, triangles, "ms a mesh", "alone",
             "added");
  double total = 0;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    fmt::print("{:12} {:10.3f} {:10.3f}\n", descriptors()[i].id, costs[i].alone / meshes,
               costs[i].added / meshes);
    total += costs[i].added;
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{:23} {:10.3f}\npeak memory {} MB\n", "all", total / meshes, usage.ru_maxrss / 1024);
}
