#include "app/reader/gltf/primitive.h"

#include <draco/compression/decode.h>

#include <numeric>

namespace likeness::reader {
namespace {

enum Mode { Triangles = 4, Strip = 5, Fan = 6 };

std::unique_ptr<draco::Mesh> decodeDraco(std::string_view bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok())
    throw damaged(Text::tr("its Draco data cannot be decoded (%1)").arg(decoded.status().error_msg()));
  return std::move(decoded).value();
}

Eigen::MatrixXd dracoValues(const draco::Mesh& mesh, int id) {
  const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
  if (attribute == nullptr) throw damaged(Text::tr("its Draco data lacks attribute %1").arg(id));
  // Whether integers are normalised is for the accessor to say.
  draco::GeometryAttribute plain = *attribute;
  plain.set_normalized(false);
  Eigen::MatrixXd values(plain.num_components(), mesh.num_points());
  for (draco::PointIndex i(0); i < mesh.num_points(); ++i) {
    plain.ConvertValue(attribute->mapped_index(i), values.col(i.value()).data());
  }
  return values;
}

std::vector<std::uint32_t> listCorners(std::vector<std::uint32_t> indices, int mode) {
  if (mode == Triangles) {
    if (indices.size() % 3 != 0)
      throw damaged(Text::tr("a list of triangles has %1 corners").arg(indices.size()));
    return indices;
  }
  std::vector<std::uint32_t> corners;
  for (std::size_t i = 2; mode > Triangles && i < indices.size(); ++i) {
    Triangle triangle = {indices[mode == Fan ? 0 : i - 2], indices[i - 1], indices[i]};
    if (mode == Strip && i % 2 == 1) std::swap(triangle[0], triangle[1]);
    if (const auto [a, b, c] = triangle; a != b && b != c && c != a) corners.insert(corners.end(), {a, b, c});
  }
  return corners;
}

}  // namespace

GltfPrimitive readPrimitive(GltfDocument& document, const QJsonObject& primitive,
                            std::optional<int> textureSet) {
  const QJsonValue packing = primitive["extensions"]["KHR_draco_mesh_compression"];
  const std::unique_ptr<draco::Mesh> packed =
      packing.isObject() ? decodeDraco(document.view(packing["bufferView"])) : nullptr;
  const auto attribute = [&](const QString& name, int components) -> Eigen::MatrixXd {
    const QJsonValue accessor = primitive["attributes"][name];
    if (accessor.isUndefined()) return {};
    const QJsonValue id = packing["attributes"][name];
    Eigen::MatrixXd values = id.isDouble() ? dracoValues(*packed, id.toInt()) : document.values(accessor);
    if (id.isDouble()) values /= GltfDocument::divisor(document.item("accessors", accessor));
    if (values.rows() < components)
      throw damaged(Text::tr("its %1 values have too few components").arg(name.toStdString()));
    return values;
  };

  GltfPrimitive result;
  result.positions = attribute("POSITION", 3);
  if (result.positions.size() == 0) return result;
  if (textureSet) {
    result.colours = attribute("COLOR_0", 3);
    result.textureCoordinates = attribute("TEXCOORD_" + QString::number(*textureSet), 2);
  }

  if (packed) {
    for (draco::FaceIndex i(0); i < packed->num_faces(); ++i) {
      for (const draco::PointIndex& corner : packed->face(i)) result.corners.push_back(corner.value());
    }
    return result;
  }
  std::vector<std::uint32_t> indices;
  if (primitive.contains("indices")) {
    const Eigen::MatrixXd values = document.values(primitive["indices"]);
    indices.reserve(values.size());
    for (const double index : std::span(values.data(), values.size()))
      indices.push_back(toIndex(std::llround(index)));
  } else {
    indices.resize(result.positions.cols());
    std::iota(indices.begin(), indices.end(), 0);
  }
  result.corners = listCorners(std::move(indices), primitive["mode"].toInt(Triangles));
  return result;
}

}  // namespace likeness::reader
