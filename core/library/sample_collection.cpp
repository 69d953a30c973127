#include "core/library/sample_collection.h"

#include <tbb/parallel_for.h>

#include <QFile>

#include "core/base/error.h"
#include "core/formats/csv.h"
#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/library/folders.h"
#include "core/library/location.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

constexpr const char* markerName = "SYNTHETIC.txt";
constexpr const char* markerText =
    "Likeness generated these models and their catalogue. None of them depicts a real object.\n";

/// Unlike `writeFile` it does not wait for the disk, which would take longer than making the mesh.
void writeMesh(const fs::path& path, const Mesh& mesh) {
  makeFolder(path.parent_path());
  const std::string bytes = toPly(mesh);
  QFile file(fs::path(path) += ".part");
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
      !file.flush() || !file.rename(path)) {
    throw Error(Text::tr("Cannot write %1: %2.").arg(path.string()).arg(file.errorString().toStdString()));
  }
}

}  // namespace

fs::path sampleFolder() {
  return dataFolder() / "Sample collection";
}

void writeSampleCollection(const fs::path& folder, const Progress& progress, std::size_t count,
                           const SampleOptions& options) {
  makeFolder(folder);
  const fs::path catalogueFile = folder / "labels.csv";
  if (!isSampleCollection(folder)) {
    if (!fs::is_empty(folder)) {
      throw Error(Text::tr("%1 holds other files. Choose an empty or new folder.").arg(folder.string()));
    }
    writeFile(folder / markerName, markerText);
  } else if (fs::exists(catalogueFile) && readCsv(catalogueFile).rows.size() > count) {
    return;
  }

  Table catalogue{.columns = {{"file"}, {"class"}, {"Culture"}, {"Period"}, {"Material"}, {"model unit"}}};
  catalogue.rows.resize(count);
  Stage stage(progress, Text::tr("Making the sample collection"), count);
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
    const Sample sample = makeSample(index, options);
    const std::string path = sample.className + '/' + sample.name + ".ply";
    if (!fs::exists(folder / path)) writeMesh(folder / path, sample.mesh);
    catalogue.rows[index] = {path,          sample.className, sample.culture,
                             sample.period, sample.material,  options.randomPose ? "" : "cm"};
    stage.advance();
  });
  // Last, so that its presence means that the collection is whole.
  writeCsv(catalogueFile, catalogue);
}

bool isSampleCollection(const fs::path& folder) {
  std::error_code unreachable;
  return fs::exists(folder / markerName, unreachable);
}

}  // namespace likeness
