#include "app/reader/scene.h"

#include <fmt/format.h>

#include <QUrl>

#include "app/reader/confinement.h"
#include "core/base/large_buffer.h"
#include "core/formats/mesh/companions.h"
#include "core/formats/mesh_limits.h"

namespace likeness::reader {
namespace {

/// Appends a list that may stop short to one that may stop short of `start`.
template <class Item>
void appendAt(std::vector<Item>& whole, std::size_t start, const std::vector<Item>& part,
              const Item& filler) {
  if (part.empty()) return;
  whole.resize(start, filler);
  whole.insert(whole.end(), part.begin(), part.end());
}

/// Reverses the winding from `start` on, leaving each polygon a fan.
template <class Triple>
void mirror(std::vector<Triple>& triples, std::size_t start, std::span<const RawMesh::Polygon> polygons) {
  for (std::size_t i = start; i < triples.size(); ++i) std::swap(triples[i][1], triples[i][2]);
  for (const auto& [first, corners] : polygons) {
    const std::size_t end = start + first + corners - 2;
    if (end <= triples.size()) std::reverse(triples.data() + start + first, triples.data() + end);
  }
}

}  // namespace

Scene::Scene(const ParseRequest& request) : request_(request) {
  addMaterial({.colour = plainColour, .textureFile = {}, .embeddedTexture = {}});
}

std::string Scene::extension() const {
  return QString::fromStdString(request_.path.extension()).toLower().toStdString();
}

void Scene::setUnit(double metres) {
  if (metres > 1e-12 && metres < 1e12) {
    file_.metresPerUnit = metres;
  } else {
    warn(Text::tr("Its unit of %1 metres makes no sense, and was ignored.").arg(metres));
  }
}

void Scene::warn(const Text& warning) {
  if (std::ranges::find(file_.warnings, warning.str()) == file_.warnings.end())
    file_.warnings.push_back(warning.str());
}

void Scene::visit(int depth) {
  checkNesting(depth);
  checkInstances(++visits_);
}

void Scene::place(Part part, const Transform& transform) {
  checkInstances(++visits_);
  vertices_ += part->positions.size();
  triangles_ += part->file.mesh.triangles.size();
  checkMeshSize(vertices_, triangles_);
  placed_.emplace_back(std::move(part), transform);
}

std::uint32_t Scene::addMaterial(Material material) {
  if (!wantsAppearance()) return 0;
  std::vector<Material>& materials = file_.mesh.appearance.materials;
  // Some formats repeat a material for each shape.
  const auto same = std::ranges::find_if(materials, [&](const Material& other) {
    return other.colour == material.colour && other.textureFile == material.textureFile &&
           other.embeddedTexture == material.embeddedTexture;
  });
  if (same != materials.end()) return same - materials.begin();
  materials.push_back(std::move(material));
  return materials.size() - 1;
}

std::filesystem::path Scene::texture(const std::filesystem::path& referrer, std::string_view name) {
  return wantsAppearance() && !name.empty() ? findTexture(referrer, name, file_) : std::filesystem::path();
}

std::filesystem::path Scene::findPart(const std::filesystem::path& referrer, std::string_view name) {
  if (const auto path = findCompanion(referrer, name)) return *path;
  if (!QUrl(QString::fromUtf8(name)).host().isEmpty()) {
    throw Error(
        Text::tr("Part of it is at “%1”, and nothing is fetched from the network. Put that file beside it.")
            .arg(name));
  }
  throw Error(Text::tr("Part of it is in the file “%1”, which is missing.").arg(name));
}

FileBytes Scene::readPart(const std::filesystem::path& path) {
  std::error_code ignored;
  if (parts_.insert(path).second)
    Allowance::extend(std::min<std::uint64_t>(file_size(path, ignored), limits::fileBytes));
  return FileBytes(path);
}

RawMesh Scene::flatten() && {
  const std::string leftOut = fmt::to_string(fmt::join(leftOut_, ", "));
  if (triangles_ == 0 && !leftOut.empty())
    throw Error(Text::tr("It has no surface but in kinds of object that cannot be read: %1.").arg(leftOut));
  if (triangles_ == 0 && scripted_)
    throw Error(Text::tr("Its scene holds no surface, and its scripts are never run."));
  if (placed_.empty()) throw Error(Text::tr("Its scene holds no surface."));
  if (!leftOut.empty()) warn(Text::tr("Kinds of object that cannot be read were left out: %1.").arg(leftOut));

  RawMesh whole;
  whole.file = file_;
  whole.file.parts.assign(parts_.begin(), parts_.end());
  // The instances are within the limits, so they have earned their memory.
  Allowance::extend((vertices_ * sizeof(Eigen::Vector3d) + triangles_ * sizeof(Triangle)) * 4 /
                    limits::readerBytesPerByte);
  reserveToFill(whole.positions, vertices_);
  reserveToFill(whole.file.mesh.triangles, triangles_);
  for (const auto& [part, transform] : placed_) append(whole, *part, transform);

  Appearance& look = whole.file.mesh.appearance;
  if (look.materials.size() == 1) look.materials.clear();
  return whole;
}

void Scene::append(RawMesh& whole, const RawMesh& part, const Transform& transform) const {
  checkIndexRange(part, part.positions.size());
  Mesh& mesh = whole.file.mesh;
  const auto firstVertex = static_cast<std::uint32_t>(whole.positions.size());
  const auto firstTriangle = static_cast<std::uint32_t>(mesh.triangles.size());
  for (const Eigen::Vector3d& position : part.positions) whole.positions.push_back(transform * position);
  for (const auto& [a, b, c] : part.file.mesh.triangles)
    mesh.triangles.push_back({a + firstVertex, b + firstVertex, c + firstVertex});
  for (const auto& [first, corners] : part.polygons)
    whole.polygons.push_back({first + firstTriangle, corners});
  whole.lines += part.lines;

  if (wantsAppearance()) {
    const Appearance& look = part.file.mesh.appearance;
    const Eigen::Vector2f zero = Eigen::Vector2f::Zero();
    appendAt(mesh.appearance.vertexColours, firstVertex, look.vertexColours, plainColour);
    appendAt(mesh.appearance.textureCoordinates, firstTriangle, look.textureCoordinates, {zero, zero, zero});
    appendAt(mesh.appearance.triangleMaterials, firstTriangle, look.triangleMaterials, 0U);
    appendAt(whole.triangleColours, firstTriangle, part.triangleColours, plainColour);
  }
  if (transform.linear().determinant() < 0) {
    mirror(mesh.triangles, firstTriangle, part.polygons);
    mirror(mesh.appearance.textureCoordinates, firstTriangle, part.polygons);
  }
}

void checkNesting(std::size_t depth) {
  if (depth > limits::nesting) {
    throw Error(Text::tr("Its parts contain themselves, or are nested deeper than the limit of %1.")
                    .arg(limits::nesting));
  }
}

void checkInstances(std::uint64_t count) {
  if (count > limits::instances)
    throw Error(Text::tr("Its scene has more instances than the limit of %1.").arg(limits::instances));
}

Error damaged(std::string_view detail) {
  QString text = QString::fromUtf8(detail).simplified().left(240);
  if (!text.endsWith('.')) text += '.';
  return Error(Text::tr("It is damaged: %1").arg(text.toStdString()));
}

}  // namespace likeness::reader
