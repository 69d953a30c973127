#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/named_mesh.h"
#include "core/library/real_size.h"
#include "core/retrieval/duplicates/comparison.h"

namespace likeness::cli {
namespace {

QJsonArray rowsOf(const Eigen::Affine3d& transform) {
  QJsonArray rows;
  for (const auto& row : transform.matrix().rowwise())
    rows.append(QJsonArray{row[0], row[1], row[2], row[3]});
  return rows;
}

Output runCompare(const Arguments& arguments, const Progress& progress) {
  const MeshFile first = readNamedMesh(arguments.path("FIRST"), progress);
  const MeshFile second = readNamedMesh(arguments.path("SECOND"), progress);
  const float ratio = unitRatio(first.metresPerUnit, second.metresPerUnit);
  CompareOptions options{.mirroring = arguments.has("--mirror") ? Mirroring::Allowed : Mirroring::Forbidden};
  if (arguments.has("--true-size")) {
    options.scale = ratio;
    if (first.metresPerUnit.has_value() != second.metresPerUnit.has_value()) {
      warn(Text::tr("Only one of the files declares a unit, so both are taken to have the same."));
    }
  }
  const Comparison result = compare(first.mesh, second.mesh, options, progress);
  const float scale = result.alignment.transform.linear().col(0).stableNorm() / ratio;

  Table table{.columns = {{"deviation", Text::tr("Deviation").str()},
                          {"length", Text::tr("Length").str()},
                          {"percent", Text::tr("% of size").str(), 2}}};
  for (const auto& [name, length] :
       {std::pair(Text::tr("Mean"), result.mean), {Text::tr("Maximum"), result.maximum}}) {
    table.rows.push_back(
        {name.str(), formatSize(length, 1, first.metresPerUnit), 100.0 * length / result.size});
  }
  table.note = (result.alignment.mirrored ? Text::tr("The second was mirrored, and scaled by %1.")
                                          : Text::tr("The second was scaled by %1."))
                   .arg(fmt::format("{:.4g}", scale))
                   .str();
  return {.json = {{"mean", jsonNumber(result.mean)},
                   {"maximum", jsonNumber(result.maximum)},
                   {"size", jsonNumber(result.size)},
                   {"scale", jsonNumber(scale)},
                   {"mirrored", result.alignment.mirrored},
                   {"transform", rowsOf(betweenFiles(first.mesh, second.mesh, result.alignment))}},
          .text = tableText(table)};
}

Command compareCommand() {
  return {
      .name = "compare",
      .summary = Text::tr("Align two meshes, and measure how far their surfaces lie apart."),
      .details = Text::tr(
          "SECOND is brought to the size of FIRST and laid over it. Distances are measured both ways, in the "
          "unit of FIRST. --json adds the 4 × 4 matrix that takes SECOND's coordinates to FIRST's."),
      .options = {{.name = "FIRST", .help = Text::tr("The mesh file that stays in place.")},
                  {.name = "SECOND", .help = Text::tr("The mesh file that is laid over it.")},
                  {.name = "--true-size", .help = Text::tr("Keep both at their real size.")},
                  {.name = "--mirror", .help = Text::tr("Mirror SECOND if it fits better so.")}},
      .examples = {{"before.ply after.ply --true-size",
                    Text::tr("What changed between two scans of one object.")}},
      .run = runCompare,
  };
}

const Registration compareRegistration(compareCommand);

}  // namespace
}  // namespace likeness::cli
