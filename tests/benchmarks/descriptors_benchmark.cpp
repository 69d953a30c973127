// The CPU time that each descriptor adds, given the intermediates of those before it in the list.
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

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: descriptors_benchmark FOLDER | TRIANGLES\n");
    return 2;
  }
  std::vector<double> milliseconds(descriptors().size());
  std::size_t meshes = 0;
  std::size_t triangles = 0;
  const auto add = [&](const Mesh& mesh) {
    Analysis analysis(mesh);
    for (std::size_t i = 0; i < milliseconds.size(); ++i) {
      const std::clock_t start = std::clock();
      descriptors()[i].extractor().extract(analysis);
      milliseconds[i] += 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC;
    }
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

  fmt::print("{} meshes, {} triangles; ms a mesh:\n", meshes, triangles);
  double total = 0;
  for (std::size_t i = 0; i < milliseconds.size(); ++i) {
    fmt::print("{:12} {:10.3f}\n", descriptors()[i].id, milliseconds[i] / meshes);
    total += milliseconds[i];
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{:12} {:10.3f}\npeak memory {}  MiB\n", "all", total / meshes, usage.ru_maxrss / 1024);
}
