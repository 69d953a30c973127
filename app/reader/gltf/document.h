#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <list>
#include <map>

#include "app/reader/scene.h"

namespace likeness::reader {

/// A glTF 2 file's JSON, and the binary data that it describes. Everything is checked against the bytes that
/// are really there. Assimp misreads quantised meshes in silence.
class GltfDocument {
public:
  explicit GltfDocument(Scene& scene);

  [[nodiscard]] const QJsonObject& root() const { return root_; }
  [[nodiscard]] bool isVersion1() const { return version1_; }

  /// An entry of one of the top-level lists, such as "nodes".
  [[nodiscard]] QJsonObject item(const char* list, const QJsonValue& index) const;

  /// A buffer view's bytes, decoded if meshoptimizer packed them.
  std::string_view view(const QJsonValue& index);

  /// An accessor's values, a column for each element.
  Eigen::MatrixXd values(const QJsonValue& index);

  /// The contents of a data URI, if it is one.
  static std::optional<QByteArray> embeddedData(const QString& uri);

  /// What the accessor's stored numbers are divided by.
  static double divisor(const QJsonObject& accessor);

private:
  std::string_view splitGlb(std::string_view bytes);
  std::string_view buffer(const QJsonValue& index);
  std::string_view slice(const QJsonObject& range);
  std::string_view decodeMeshopt(const QJsonObject& packing);
  Eigen::MatrixXd readArray(const QJsonObject& place, int type, int components, std::uint64_t count);

  Scene& scene_;
  QJsonObject root_;
  bool version1_ = false;
  std::string_view binaryChunk_;
  std::map<int, std::string_view> buffers_;
  std::map<int, std::string_view> views_;
  std::list<FileBytes> files_;
  std::list<QByteArray> decoded_;
};

}  // namespace likeness::reader
