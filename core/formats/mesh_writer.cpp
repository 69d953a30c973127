#include "core/formats/mesh_writer.h"

#include <fmt/format.h>

#include <QtEndian>
#include <iterator>

namespace likeness {
namespace {

template <class Value>
void appendLittleEndian(std::string& bytes, Value value) {
  bytes.resize(bytes.size() + sizeof(Value));
  qToLittleEndian(value, bytes.data() + bytes.size() - sizeof(Value));
}

}  // namespace

std::string toObj(const Mesh& mesh) {
  const auto& colours = mesh.appearance.vertexColours;
  std::string text;
  const auto out = std::back_inserter(text);
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    if (mesh.origin.isZero(0)) {
      fmt::format_to(out, "v {}", fmt::join(mesh.vertices[i], " "));
    } else {
      const Eigen::Vector3d position = mesh.origin + mesh.vertices[i].cast<double>();
      fmt::format_to(out, "v {}", fmt::join(position, " "));
    }
    if (!colours.empty()) {
      for (const std::uint8_t channel : colours[i]) fmt::format_to(out, " {:.4f}", channel / 255.0);
    }
    text += '\n';
  }
  for (const auto& [a, b, c] : mesh.triangles) fmt::format_to(out, "f {} {} {}\n", a + 1, b + 1, c + 1);
  return text;
}

std::string toPly(const Mesh& mesh) {
  const auto& colours = mesh.appearance.vertexColours;
  const bool single = mesh.origin.isZero(0);
  std::string bytes = fmt::format(
      "ply\nformat binary_little_endian 1.0\n"
      "element vertex {0}\nproperty {1} x\nproperty {1} y\nproperty {1} z\n{2}"
      "element face {3}\nproperty list uchar uint vertex_indices\nend_header\n",
      mesh.vertices.size(), single ? "float" : "double",
      colours.empty() ? "" : "property uchar red\nproperty uchar green\nproperty uchar blue\n",
      mesh.triangles.size());
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      if (single) {
        appendLittleEndian(bytes, mesh.vertices[i][axis]);
      } else {
        appendLittleEndian(bytes, mesh.origin[axis] + mesh.vertices[i][axis]);
      }
    }
    if (!colours.empty()) bytes.append(colours[i].begin(), colours[i].end());
  }
  for (const Triangle& triangle : mesh.triangles) {
    bytes += '\3';
    for (const std::uint32_t index : triangle) appendLittleEndian(bytes, index);
  }
  return bytes;
}

}  // namespace likeness
