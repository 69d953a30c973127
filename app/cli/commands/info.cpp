#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/named_mesh.h"
#include "core/geometry/mesh_summary.h"
#include "core/geometry/winding.h"

namespace likeness::cli {
namespace {

QJsonObject toJson(const MeshFile& file, const MeshSummary& summary) {
  QJsonArray warnings;
  for (const std::string& warning : file.warnings) warnings.append(QString::fromStdString(warning));
  QJsonArray parts;
  for (const std::filesystem::path& part : file.parts) parts.append(QString::fromStdString(part.string()));
  return {{"triangles", static_cast<qint64>(summary.triangles)},
          {"area", summary.area},
          {"volume", summary.volume},
          {"closed", summary.closed},
          {"unit", file.metresPerUnit ? QJsonValue("m") : QJsonValue()},
          {"extents", QJsonArray{summary.extents.x(), summary.extents.y(), summary.extents.z()}},
          {"parts", parts},
          {"warnings", warnings}};
}

std::string toText(const MeshFile& file, const MeshSummary& summary) {
  const auto sized = [&](const std::string& number, const char* unit) {
    return file.metresPerUnit ? number + ' ' + unit : number;
  };
  std::vector<std::pair<Text, std::string>> rows = {
      {Text::tr("Triangles"), std::to_string(summary.triangles)},
      {Text::tr("Extents"), sized(fmt::format("{:.6g}", fmt::join(summary.extents, " × ")), "m")},
      {Text::tr("Area"), sized(fmt::format("{:.6g}", summary.area), "m²")},
      {Text::tr("Volume"), sized(fmt::format("{:.6g}", summary.volume), "m³")},
      {Text::tr("Closed"),
       (summary.closed ? Text::tr("yes") : Text::tr("no, so the volume is only a rough guide")).str()},
      {Text::tr("File's unit"),
       file.metresPerUnit ? fmt::format("{:.6g} m", *file.metresPerUnit) : Text::tr("not declared").str()}};
  for (const std::filesystem::path& part : file.parts)
    rows.emplace_back(Text::tr("Includes"), printable(part.string()));

  std::size_t width = 0;
  for (const auto& [label, value] : rows) width = std::max<std::size_t>(width, displayWidth(label.str()));
  std::string text;
  for (const auto& [label, value] : rows) {
    text += label.str() + std::string(width + 2 - displayWidth(label.str()), ' ') + value + '\n';
  }
  return text;
}

Output runInfo(const Arguments& arguments, const Progress& progress) {
  MeshFile file = readNamedMesh(arguments.path("MESH"), progress);
  const MeshSummary summary = scaled(summarise(file.mesh), file.metresPerUnit.value_or(1));
  if (summary.closed && !isClosedAndOriented(file.mesh)) {
    const Text flipped = Text::tr("Some faces are flipped, so the volume is not the true one.");
    warn(Text::tr("%1: %2").arg(arguments.value("MESH")).arg(flipped));
    file.warnings.push_back(flipped.str());
  }
  return {toJson(file, summary), toText(file, summary)};
}

Command infoCommand() {
  return {
      .name = "info",
      .summary = Text::tr("Measure one mesh file"),
      .details =
          Text::tr("Prints the number of triangles, the size, the area and the volume. They are in metres if "
                   "the file's format declares a unit, and otherwise in whatever unit the file uses.\n\n"
                   "Reads %1.")
              .arg(fmt::to_string(fmt::join(meshExtensions(), " "))),
      .options = {{.name = "MESH", .help = Text::tr("The file to measure")}},
      .examples = {{"amphora.ply", Text::tr("See whether a scan opens, and how large it is")}},
      .run = runInfo};
}

const Registration infoRegistration(infoCommand);

}  // namespace
}  // namespace likeness::cli
