#pragma once

#include <QTemporaryDir>
#include <atomic>
#include <fstream>
#include <sstream>

#include "core/base/error.h"
#include "core/formats/mesh_writer.h"
#include "core/library/library.h"
#include "tests/support/shapes.h"

namespace likeness::test {

using Strings = std::vector<std::string>;

inline std::string contentsOf(const std::filesystem::path& file) {
  return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

inline void put(const std::filesystem::path& file, std::string_view contents) {
  create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << contents;
}

/// The message of the Error that `action` throws, or nothing.
inline QString errorOf(const std::function<void()>& action) try {
  action();
  return {};
} catch (const Error& error) {
  return error.what();
}

/// A temporary folder of boxes, with a library beside it.
struct ScratchCollection {
  QTemporaryDir directory;
  std::filesystem::path root = std::filesystem::canonical(directory.path().toStdString());
  std::filesystem::path folder = root / "scans";
  std::filesystem::path file = root / "library.likeness";

  /// The boxes get the heights 2, 3, 4 and so on.
  explicit ScratchCollection(const Strings& paths = {}) {
    create_directories(folder);
    float height = 1;
    for (const std::string& path : paths) addBox(path, ++height);
  }

  /// It is 1 wide and 1.5 deep, with y up.
  void addBox(const std::string& path, float height) const {
    const Mesh mesh = box({1, height, 1.5F});
    put(folder / path, path.ends_with(".ply") ? toPly(mesh) : toObj(mesh));
  }

  void move(const std::string& from, const std::string& to) const {
    create_directories((folder / to).parent_path());
    rename(folder / from, folder / to);
  }

  [[nodiscard]] Library open() const { return Library(folder, file); }

  [[nodiscard]] Library indexed() const {
    Library library = open();
    library.update();
    return library;
  }
};

/// Throws if there is none.
inline Model modelAt(const Library& library, const std::string& path) {
  const auto collection = library.collection();
  return collection->model(collection->rowOfPath(path).value());
}

inline std::vector<ModelId> idOf(const Library& library, const std::string& path) {
  return {modelAt(library, path).id};
}

/// Its feature is the mesh's height, and it counts its calls.
struct HeightExtractor {
  std::atomic<int> calls = 0;

  [[nodiscard]] Extractor get() {
    return {"height", [this](Analysis& analysis) {
              ++calls;
              return toBlob(std::array{bounds(analysis.mesh()).sizes().y()});
            }};
  }

  [[nodiscard]] std::vector<float> heightsIn(const Collection& collection) {
    std::vector<float> heights;
    const auto features = collection.features(get(), {});
    for (const Blob& blob : *features) heights.push_back(fromBlob<float>(blob).at(0));
    return heights;
  }
};

}  // namespace likeness::test
