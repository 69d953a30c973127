// Times Likeness's readers against Assimp's bare read (no post-processing):
//
//     read_benchmark [--only likeness|assimp] FILE|FOLDER...
//
// Each run is a process of its own, so that its peak memory is known. The best of three counts. A line
// gives the reader, CPU and wall seconds, peak MiB, files refused, and the input.

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <assimp/Importer.hpp>
#include <chrono>
#include <limits>

#include "core/base/error.h"
#include "core/formats/mesh_file.h"

namespace {

using Paths = std::vector<std::filesystem::path>;
using Reader = bool (*)(const std::filesystem::path&);

struct Cost {
  double seconds = std::numeric_limits<double>::infinity();
  double wallSeconds = std::numeric_limits<double>::infinity();
  double megabytes = 0;
  int refused = 0;
};

bool readWithLikeness(const std::filesystem::path& path) {
  try {
    likeness::readMesh(path);
    return true;
  } catch (const likeness::Error& error) {
    fmt::print(stderr, "{}: {}\n", path.string(), error.what());
    return false;
  }
}

bool readWithAssimp(const std::filesystem::path& path) {
  static Assimp::Importer importer;
  return importer.ReadFile(path.string(), 0) != nullptr;
}

Cost measure(Reader read, const Paths& paths) {
  Cost best;
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0)
      _exit(static_cast<int>(std::min<long>(255, std::ranges::count_if(paths, std::not_fn(read)))));
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec * 1e-6; };
    best = {std::min(best.seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime)),
            std::min(best.wallSeconds, wall.count()), usage.ru_maxrss / 1024.0,
            WIFEXITED(status) ? WEXITSTATUS(status) : static_cast<int>(paths.size())};
  }
  return best;
}

Paths meshesIn(const std::filesystem::path& root) {
  if (!is_directory(root)) return {root};
  Paths paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (likeness::isMeshFile(entry)) paths.push_back(entry);
  }
  return paths;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  std::string only;
  if (arguments.size() > 2 && arguments[0] == "--only") {
    only = arguments[1];
    arguments.erase(arguments.begin(), arguments.begin() + 2);
  }
  for (const std::string& argument : arguments) {
    const Paths paths = meshesIn(argument);

    for (const auto& [name, read] :
         {std::pair("likeness", &readWithLikeness), std::pair("assimp", &readWithAssimp)}) {
      if (!only.empty() && only != name) continue;
      const Cost cost = measure(read, paths);
      fmt::print("{:8} {:8.4f} {:8.4f} {:6.0f} {:3} {}\n", name, cost.seconds, cost.wallSeconds,
                 cost.megabytes, cost.refused, argument);
    }
  }
}
