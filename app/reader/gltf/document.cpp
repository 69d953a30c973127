#include "app/reader/gltf/document.h"

#include <meshoptimizer.h>

#include <QJsonDocument>

#include "core/formats/mesh/binary_scanner.h"
#include "core/formats/mesh/text_scanner.h"
#include "core/formats/mesh_limits.h"

namespace likeness::reader {
namespace {

/// Calls `use` with a zero of the C++ type that a componentType stands for.
template <class Use>
auto withComponent(int type, const Use& use) {
  switch (type) {
    case 5120: return use(std::int8_t{});
    case 5121: return use(std::uint8_t{});
    case 5122: return use(std::int16_t{});
    case 5123: return use(std::uint16_t{});
    case 5125: return use(std::uint32_t{});
    case 5126: return use(float{});
    default: throw damaged(Text::tr("%1 is no glTF component type").arg(type));
  }
}

/// Zero if it is absent. Small enough that products of two cannot overflow.
std::uint64_t size(const QJsonObject& object, const char* key, std::uint64_t largest = limits::fileBytes) {
  const double value = object[key].toDouble();
  if (value < 0 || value > largest) throw damaged(Text::tr("%1 is no valid %2").arg(value).arg(key));
  return static_cast<std::uint64_t>(value);
}

Error overrun() {
  return damaged(Text::tr("an accessor or a view reaches past the end of its data"));
}

}  // namespace

GltfDocument::GltfDocument(Scene& scene) : scene_(scene) {
  std::string_view json = scene.request().bytes;
  if (json.starts_with("glTF")) json = splitGlb(json);
  if (version1_) return;
  std::string storage;
  json = plainText(json, storage);
  QJsonParseError error;
  root_ = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size()), &error).object();
  if (error.error != QJsonParseError::NoError) {
    throw Error(Text::tr("It is cut off, or is not glTF: its JSON fails at byte %1 (%2).")
                    .arg(error.offset)
                    .arg(error.errorString().toStdString()));
  }
  version1_ = root_.value("meshes").isObject();
}

std::string_view GltfDocument::splitGlb(std::string_view bytes) {
  BinaryScanner<std::endian::little> header(bytes.substr(4));
  version1_ = header.read<std::uint32_t>() == 1;
  const auto length = header.read<std::uint32_t>();
  if (length > bytes.size()) throw cutOffAfter(bytes.size(), length, Text::tr("bytes"));
  if (version1_) return {};

  std::string_view json;
  for (BinaryScanner<std::endian::little> chunks(header.take(std::max(length, 12U) - 12));
       chunks.bytesLeft() >= 8;) {
    const auto chunkSize = chunks.read<std::uint32_t>();
    const std::string_view type = chunks.take(4);
    const std::string_view chunk = chunks.take(chunkSize);
    if (type == "JSON" && json.empty()) json = chunk;
    if (type.starts_with("BIN") && binaryChunk_.empty()) binaryChunk_ = chunk;
  }
  return json;
}

QJsonObject GltfDocument::item(const char* list, const QJsonValue& index) const {
  const QJsonValue found = root_[list].toArray().at(index.toInt(-1));
  if (!found.isObject())
    throw damaged(
        Text::tr("it refers to entry %1 of “%2”, which does not exist").arg(index.toInt(-1)).arg(list));
  return found.toObject();
}

std::optional<QByteArray> GltfDocument::embeddedData(const QString& uri) {
  if (!uri.startsWith("data:")) return std::nullopt;
  const QStringView header = QStringView(uri).left(uri.indexOf(',') + 1);
  const QByteArray data = QByteArray::fromPercentEncoding(QStringView(uri).mid(header.size()).toLatin1());
  return header.endsWith(u";base64,") ? QByteArray::fromBase64(data) : data;
}

std::string_view GltfDocument::buffer(const QJsonValue& index) {
  const QJsonObject description = item("buffers", index);
  const auto [entry, isNew] = buffers_.try_emplace(index.toInt(), binaryChunk_);
  if (!isNew) return entry->second;
  std::string_view& bytes = entry->second;
  if (const QString uri = description["uri"].toString(); auto data = embeddedData(uri)) {
    const QByteArray& kept = decoded_.emplace_back(std::move(*data));
    bytes = {kept.begin(), kept.end()};
  } else if (!uri.isEmpty()) {
    bytes = files_.emplace_back(scene_.readPart(Scene::findPart(scene_.request().path, uri.toStdString())))
                .view();
  }
  if (const std::uint64_t declared = size(description, "byteLength"); bytes.size() < declared) {
    throw Error(
        Text::tr("One of its buffers is cut off: it has %1 of %2 bytes.").arg(bytes.size()).arg(declared));
  }
  return bytes;
}

std::string_view GltfDocument::slice(const QJsonObject& range) {
  const std::string_view bytes = buffer(range["buffer"]);
  const std::uint64_t offset = size(range, "byteOffset");
  const std::uint64_t length = size(range, "byteLength");
  if (offset + length > bytes.size()) throw overrun();
  return bytes.substr(offset, length);
}

std::string_view GltfDocument::decodeMeshopt(const QJsonObject& packing) {
  const std::string_view packed = slice(packing);
  const std::uint64_t count = size(packing, "count");
  const std::uint64_t stride = size(packing, "byteStride", 256);
  const QString mode = packing["mode"].toString();
  const QString filter = packing["filter"].toString("NONE");
  // meshoptimizer asserts these, and at best packs 64 bytes into one.
  const bool fits = mode == "ATTRIBUTES"
                        ? stride > 0 && stride % 4 == 0
                        : (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
  if (!fits || count * stride > 64 * packed.size()) throw overrun();

  QByteArray& bytes = decoded_.emplace_back(static_cast<qsizetype>(count * stride), '\0');
  int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) =
      meshopt_decodeVertexBuffer;
  if (mode == "INDICES") {
    decode = meshopt_decodeIndexSequence;
  } else if (mode != "ATTRIBUTES") {
    decode = meshopt_decodeIndexBuffer;
  }
  if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()),
             packed.size()) != 0) {
    throw damaged(Text::tr("its meshopt data cannot be decoded"));
  }
  // The other filters are for normals and rotations, which are not read.
  if (filter == "EXPONENTIAL" && stride % 4 == 0) meshopt_decodeFilterExp(bytes.data(), count, stride);
  return {bytes.begin(), bytes.end()};
}

std::string_view GltfDocument::view(const QJsonValue& index) {
  const QJsonObject description = item("bufferViews", index);
  const auto [entry, isNew] = views_.try_emplace(index.toInt());
  if (isNew) {
    const QJsonValue packing = description["extensions"]["EXT_meshopt_compression"];
    entry->second = packing.isObject() ? decodeMeshopt(packing.toObject()) : slice(description);
  }
  return entry->second;
}

Eigen::MatrixXd GltfDocument::readArray(const QJsonObject& place, int type, int components,
                                        std::uint64_t count) {
  const std::string_view bytes = view(place["bufferView"]);
  const std::uint64_t offset = size(place, "byteOffset");
  const std::uint64_t stated = size(item("bufferViews", place["bufferView"]), "byteStride", 256);
  return withComponent(type, [&]<class Component>(Component) {
    const std::uint64_t width = components * sizeof(Component);
    const std::uint64_t stride = std::max(stated, width);
    if (count > 0 && offset + (count - 1) * stride + width > bytes.size()) throw overrun();
    Eigen::MatrixXd result(components, count);
    for (Eigen::Index i = 0; i < result.cols(); ++i) {
      const char* element = bytes.data() + offset + i * stride;
      for (int k = 0; k < components; ++k)
        result(k, i) = qFromLittleEndian<Component>(element + k * sizeof(Component));
    }
    return result;
  });
}

double GltfDocument::divisor(const QJsonObject& accessor) {
  if (!accessor["normalized"].toBool()) return 1;
  return withComponent(accessor["componentType"].toInt(), []<class Component>(Component) -> double {
    return std::is_integral_v<Component> ? std::numeric_limits<Component>::max() : 1;
  });
}

Eigen::MatrixXd GltfDocument::values(const QJsonValue& index) {
  const QJsonObject accessor = item("accessors", index);
  const QString shape = accessor["type"].toString();
  const int components = shape == "MAT4"   ? 16
                         : shape == "VEC4" ? 4
                         : shape == "VEC3" ? 3
                         : shape == "VEC2" ? 2
                                           : 1;
  const int type = accessor["componentType"].toInt();
  const std::uint64_t count = size(accessor, "count");

  Eigen::MatrixXd result;
  if (accessor.contains("bufferView")) {
    result = readArray(accessor, type, components, count);
  } else {
    // It is all zeros but for its sparse values, so no bytes vouch for its count.
    result.setZero(components, static_cast<Eigen::Index>(size(accessor, "count", 1U << 22U)));
  }
  if (const QJsonObject sparse = accessor["sparse"].toObject(); !sparse.isEmpty()) {
    const QJsonObject indices = sparse["indices"].toObject();
    const Eigen::MatrixXd places =
        readArray(indices, indices["componentType"].toInt(), 1, size(sparse, "count"));
    const Eigen::MatrixXd changes = readArray(sparse["values"].toObject(), type, components, places.size());
    for (Eigen::Index i = 0; i < places.size(); ++i) {
      if (!(places(i) >= 0 && places(i) < count)) throw overrun();
      result.col(static_cast<Eigen::Index>(places(i))) = changes.col(i);
    }
  }
  if (const double full = divisor(accessor); full > 1) result = (result / full).cwiseMax(-1);
  return result;
}

}  // namespace likeness::reader
