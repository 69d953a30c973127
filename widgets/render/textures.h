#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QStringList>
#include <vector>

#include "core/geometry/mesh.h"

namespace likeness {

/// The decoded textures of a mesh, which must outlive them.
class Textures {
  Q_DECLARE_TR_FUNCTIONS(Textures)

public:
  explicit Textures(const Mesh& mesh);

  /// 8-bit RGBA, with the bottom row first. Null if the triangle has none that could be read.
  [[nodiscard]] const QImage& of(std::uint32_t triangle) const;

  /// What a triangle's texture is multiplied by.
  [[nodiscard]] const Colour& tintOf(std::uint32_t triangle) const;

  /// The colours at the corners of a triangle that has a texture.
  [[nodiscard]] std::array<Colour, 3> sample(std::uint32_t triangle) const;

  [[nodiscard]] const QStringList& problems() const { return problems_; }

private:
  QImage decode(const Material& material);

  const Appearance* appearance_;
  std::vector<QImage> byMaterial_;
  QImage none_;
  QStringList problems_;
};

}  // namespace likeness
