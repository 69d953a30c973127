#include "widgets/render/textures.h"

#include <QBuffer>
#include <QImageReader>
#include <cmath>

#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// Every OpenGL that can run the view takes textures of this size.
constexpr int longestSide = 4096;

/// Textures repeat.
int texel(float coordinate, int size) {
  const float share = coordinate - std::floor(coordinate);
  return std::isfinite(share) ? std::min(static_cast<int>(share * size), size - 1) : 0;
}

}  // namespace

Textures::Textures(const Mesh& mesh) : appearance_(&mesh.appearance) {
  if (appearance_->textureCoordinates.empty() || appearance_->triangleMaterials.empty()) return;
  const std::vector<Material>& materials = appearance_->materials;
  for (const Material& material : materials) {
    const auto first = std::ranges::find_if(materials, [&](const Material& other) {
      return other.textureFile == material.textureFile && other.embeddedTexture == material.embeddedTexture;
    });
    byMaterial_.push_back(&*first == &material ? decode(material) : byMaterial_[first - materials.begin()]);
  }
}

const QImage& Textures::of(std::uint32_t triangle) const {
  return byMaterial_.empty() ? none_ : byMaterial_[appearance_->triangleMaterials[triangle]];
}

const Colour& Textures::tintOf(std::uint32_t triangle) const {
  return appearance_->materials[appearance_->triangleMaterials[triangle]].colour;
}

std::array<Colour, 3> Textures::sample(std::uint32_t triangle) const {
  const QImage& image = of(triangle);
  std::array<Colour, 3> colours{};
  for (int k = 0; k < 3; ++k) {
    const Eigen::Vector2f& at = appearance_->textureCoordinates[triangle][k];
    const uchar* pixel =
        image.constScanLine(texel(at.y(), image.height())) + 4 * texel(at.x(), image.width());
    for (int channel = 0; channel < 3; ++channel)
      colours[k][channel] = pixel[channel] * tintOf(triangle)[channel] / 255;
  }
  return colours;
}

QImage Textures::decode(const Material& material) {
  const Blob& embedded = material.embeddedTexture;
  if (embedded.empty() && material.textureFile.empty()) return {};

  QBuffer buffer;
  buffer.setData(reinterpret_cast<const char*>(embedded.data()), static_cast<int>(embedded.size()));
  QImageReader reader;
  embedded.empty() ? reader.setFileName(toQString(material.textureFile.string())) : reader.setDevice(&buffer);
  if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide) {
    reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
  }

  const QImage image = reader.read();
  if (image.isNull()) {
    const QString name =
        embedded.empty() ? toQString(material.textureFile.filename().string()) : tr("in the file");
    problems_ << tr("The texture %1 is not shown: %2.").arg(name, reader.errorString());
  }
  return image.convertToFormat(QImage::Format_RGBX8888).mirrored();
}

}  // namespace likeness
