// Plants copies in a real collection, and counts those that are found and the wrong joins.
// Usage: duplicates_benchmark FOLDER [COPIES [SEED]]

#include <fmt/format.h>
#include <vtkCellArray.h>
#include <vtkCleanPolyData.h>
#include <vtkDecimatePro.h>
#include <vtkPolyData.h>
#include <vtkQuadricDecimation.h>

#include <algorithm>
#include <map>

#include "core/base/random.h"
#include "core/formats/mesh_file.h"
#include "core/geometry/decimation.h"
#include "core/retrieval/duplicates/duplicates.h"
#include "tests/support/copies.h"
#include "tests/support/memory_source.h"

namespace {

using namespace likeness;

/// Other decimators than the one by which the product judges a decimated copy.
template <class Filter>
Mesh decimatedByVtk(const Mesh& mesh, float share) {
  const vtkNew<vtkPoints> points;
  const vtkNew<vtkCellArray> cells;
  for (const Vector3& vertex : mesh.vertices) points->InsertNextPoint(vertex.data());
  for (const auto& [a, b, c] : mesh.triangles) cells->InsertNextCell({a, b, c});
  const vtkNew<vtkPolyData> input;
  input->SetPoints(points);
  input->SetPolys(cells);
  const vtkNew<vtkCleanPolyData> weld;
  weld->SetInputData(input);
  const vtkNew<Filter> filter;
  filter->SetInputConnection(weld->GetOutputPort());
  filter->SetTargetReduction(1 - share);
  filter->Update();

  vtkPolyData* output = filter->GetOutput();
  Mesh result;
  for (vtkIdType i = 0; i < output->GetNumberOfPoints(); ++i) {
    result.vertices.emplace_back(Eigen::Vector3d(output->GetPoint(i)).cast<float>());
  }
  vtkIdType count = 0;
  const vtkIdType* corners = nullptr;
  for (output->GetPolys()->InitTraversal(); output->GetPolys()->GetNextCell(count, corners) != 0;) {
    std::copy_n(corners, 3, result.triangles.emplace_back().begin());
  }
  return result;
}

struct Planted {
  std::string kind;
  Mesh mesh;
};

Planted plant(const Mesh& mesh, std::size_t number, Random& random) {
  const Eigen::Affine3f move(Eigen::Translation3f(random.rotation() * (3 * bounds(mesh).sizes())));
  const Eigen::Affine3f turn(random.rotation());
  const Eigen::Affine3f rescale(Eigen::Scaling(std::exp(random.uniform(-4, 4))));
  const float share = random.below(2) == 0 ? 0.5F : 0.25F;
  const std::size_t decimator = random.below(3);
  const auto coarser = [&] {
    if (decimator == 0) return decimated(mesh, static_cast<std::size_t>(share * mesh.triangles.size()));
    return decimator == 1 ? decimatedByVtk<vtkQuadricDecimation>(mesh, share)
                          : decimatedByVtk<vtkDecimatePro>(mesh, share);
  };
  const std::string how = fmt::format(
      "to {} by {}", share, std::array{"meshoptimizer", "vtkQuadricDecimation", "vtkDecimatePro"}[decimator]);
  switch (number % 8) {
    case 0: return {"re-exported", test::reexported(mesh)};
    case 1: return {"reordered", test::reordered(mesh, number)};
    case 2: return {"moved", transformed(mesh, move)};
    case 3: return {"rotated", transformed(mesh, turn)};
    case 4: return {"rescaled", transformed(mesh, rescale)};
    case 5: return {"mirrored", test::mirrored(mesh)};
    case 6: return {"decimated " + how, coarser()};
    default:
      return {"all at once, " + how,
              test::reexported(
                  test::reordered(transformed(test::mirrored(coarser()), rescale * turn * move), number))};
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const std::size_t copies = argc > 2 ? std::stoul(argv[2]) : 200;
  Random random(argc > 3 ? std::stoul(argv[3]) : 1);

  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
    if (isMeshFile(entry)) files.push_back(entry);
  }
  std::ranges::sort(files);
  std::vector<Mesh> meshes;
  meshes.reserve(files.size() + copies);
  for (const auto& file : files) meshes.push_back(readMesh(file).mesh);

  // For each row, that of the real model which it is or was made from.
  std::vector<std::size_t> sources(files.size());
  std::iota(sources.begin(), sources.end(), std::size_t{0});
  std::vector<std::string> kinds(files.size());
  for (std::size_t i = 0; i < copies; ++i) {
    sources.push_back(random.below(files.size()));
    Planted planted = plant(meshes[sources.back()], i, random);
    kinds.push_back(planted.kind);
    meshes.push_back(std::move(planted.mesh));
  }

  const test::MemorySource source(std::move(meshes));
  std::map<std::size_t, std::size_t> groupOf;
  for (const DuplicateGroup& group :
       groupCopies(findCopies(source, [&](std::size_t row) { return source.mesh(row); }))) {
    std::set<std::string> names;
    for (const std::size_t row : group.rows()) {
      groupOf[row] = group.original;
      names.insert(files[sources[row]].filename());
    }
    if (names.size() > 1) fmt::print("Joined: {}\n", fmt::join(names, " | "));
  }

  std::size_t found = 0;
  for (std::size_t row = files.size(); row < source.size(); ++row) {
    if (groupOf.contains(row) && groupOf.contains(sources[row]) && groupOf[row] == groupOf[sources[row]]) {
      ++found;
    } else {
      fmt::print("Missed: {}, {} ({} triangles)\n", files[sources[row]].filename().string(), kinds[row],
                 source.mesh(row).triangles.size());
    }
  }
  fmt::print("Found {} of {} planted copies\n", found, copies);
}
