#include "widgets/charts/figure.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/formats/csv.h"
#include "core/formats/write_file.h"

namespace likeness {
namespace {

/// The size of a chart's pixel, as in CSS and SVG.
constexpr int pixelsPerInch = 96;
constexpr double printDotsPerInch = 300;
/// Past this many dots a picture gets a lower resolution, so that a huge table cannot exhaust memory.
constexpr double mostDots = 50e6;
constexpr double margin = 12;
constexpr int titleFlags = Qt::AlignHCenter | Qt::TextWordWrap;

class Figure {
public:
  explicit Figure(const Chart& chart) : chart_(chart), titleFont_(style_.font) {
    titleFont_.setBold(true);
    const QSizeF size = chart.figureSize(style_);
    title_ = {margin, margin, size.width(), 0};
    title_.setHeight(QFontMetricsF(titleFont_).boundingRect(title_, titleFlags, chart.title()).height());
    area_ = {QPointF(margin, std::ceil(title_.bottom()) + margin), size};
  }

  [[nodiscard]] QSize size() const { return {qCeil(area_.right() + margin), qCeil(area_.bottom() + margin)}; }

  void drawOn(QPaintDevice& device, double scale = 1) const {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, size()), style_.paper);
    painter.setFont(titleFont_);
    painter.setPen(style_.text);
    painter.drawText(title_, titleFlags, chart_.title());
    chart_.draw(painter, {area_, style_});
  }

private:
  const Chart& chart_;
  ChartStyle style_ = ChartStyle::forPrint();
  QFont titleFont_;
  QRectF title_;
  QRectF area_;
};

QByteArray svgOf(const Chart& chart) {
  const Figure figure(chart);
  QBuffer file;
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  svg.setResolution(pixelsPerInch);
  svg.setSize(figure.size());
  svg.setViewBox(QRect({}, figure.size()));
  svg.setTitle({});
  svg.setDescription({});
  figure.drawOn(svg);
  // A reader who lacks the font would otherwise get one with serifs.
  return file.buffer().replace("\" font-size=", ", Helvetica, Arial, sans-serif\" font-size=");
}

QByteArray pdfOf(const Chart& chart) {
  const Figure figure(chart);
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&file);
  pdf.setTitle(chart.title());
  pdf.setCreator(QGuiApplication::applicationDisplayName());
  pdf.setResolution(pixelsPerInch);
  pdf.setPageSize(
      QPageSize(QSizeF(figure.size()) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  figure.drawOn(pdf);
  return file.data();
}

}  // namespace

QImage figureImage(const Chart& chart) {
  const Figure figure(chart);
  const QSize size = figure.size();
  const double scale =
      std::min(printDotsPerInch / pixelsPerInch, std::sqrt(mostDots / size.width() / size.height()));
  // With an alpha channel, text is smoothed in grey and not with the screen's colour fringes.
  QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::white);
  figure.drawOn(image, scale);
  const int dotsPerMetre = qRound(scale * pixelsPerInch / 0.0254);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return std::move(image).convertToFormat(QImage::Format_RGB32);
}

std::function<void()> prepareExport(const Chart& chart, const std::filesystem::path& file) {
  const QString extension = QString::fromStdString(file.extension().string()).toLower();
  if (extension == ".csv") return [file, numbers = chart.numbers()] { writeCsv(file, numbers); };
  if (extension == ".png") {
    return [file, image = figureImage(chart)] {
      writeFile(file, [&](QIODevice& device) { image.save(&device, "PNG"); });
    };
  }
  if (extension == ".svg" || extension == ".pdf") {
    return [file, bytes = extension == ".svg" ? svgOf(chart) : pdfOf(chart)] { writeFile(file, bytes); };
  }
  return [] { throw Error(Chart::tr("The name must end in .png, .svg, .pdf or .csv.").toStdString()); };
}

void copyTable(const Table& table) {
  QGuiApplication::clipboard()->setText(QString::fromStdString(csvText(table, '\t')));
}

}  // namespace likeness
