#include "core/pictures/picture_file.h"

#include <QImageReader>
#include <algorithm>
#include <cstring>

#include "core/base/error.h"

namespace likeness {

bool isPictureFile(const std::filesystem::path& path) {
  const std::string extension = QString::fromStdString(path.extension()).toLower().toStdString();
  return std::ranges::find(pictureExtensions, extension) != pictureExtensions.end();
}

QImage readImage(const std::filesystem::path& path) {
  // An A2 sheet scanned at 600 dpi has 140 million pixels.
  constexpr int mostMegapixels = 256;
  QImageReader::setAllocationLimit(4 * mostMegapixels);
  QImageReader reader(QString::fromStdString(path));
  reader.setAutoTransform(true);
  if (const QSize size = reader.size(); 1e-6 * size.width() * size.height() > mostMegapixels) {
    throw Error(Text::tr("%1 has more than %2 million pixels. Save a smaller copy.")
                    .arg(path.string())
                    .arg(mostMegapixels));
  }
  QImage image = reader.read();
  if (image.isNull()) {
    throw Error(Text::tr("%1 cannot be read as a picture: %2")
                    .arg(path.string())
                    .arg(reader.errorString().toStdString()));
  }
  return image;
}

Picture toPicture(const QImage& image) {
  const QImage small =
      image.scaled(Picture::workingSize, Picture::workingSize, Qt::KeepAspectRatio, Qt::SmoothTransformation)
          .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
  Picture picture{small.width(), small.height(), {}};
  picture.pixels.resize(small.width() * small.height());
  for (int y = 0; y < small.height(); ++y)
    std::memcpy(&picture.pixels[y * small.width()], small.scanLine(y), 4 * small.width());
  return picture;
}

Mask readOutline(const std::filesystem::path& path) {
  return traceOutline(toPicture(readImage(path)));
}

}  // namespace likeness
