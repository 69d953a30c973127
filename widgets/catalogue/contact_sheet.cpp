#include "widgets/catalogue/contact_sheet.h"

#include <QCoreApplication>
#include <QDate>
#include <QPainter>
#include <QPdfWriter>

#include "core/base/error.h"
#include "core/formats/write_file.h"
#include "core/library/real_size.h"
#include "widgets/state/thumbnails.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/theme.h"

namespace likeness {
namespace {

struct ContactSheet {
  Q_DECLARE_TR_FUNCTIONS(ContactSheet)
};

// Lengths are in dots.
constexpr int dotsPerInch = 300;
constexpr int columns = 4;
constexpr int gutter = 48;
constexpr int pictureHeight = 400;
constexpr int lineHeight = 42;
constexpr int headHeight = 170;
constexpr int footHeight = 60;
/// The fields that come after these are left to the CSV.
constexpr qsizetype mostLines = 16;

// Paper is white in either theme.
constexpr QRgb ink = 0x1f2426;
constexpr QRgb faintInk = 0x5f676b;
constexpr QRgb backdrop = 0xf3f1ed;

/// What stands under a model's name.
QStringList linesOf(const Collection& collection, const Card& card) {
  const Model& model = collection.model(card.row);
  QStringList lines{card.caption.isEmpty() ? toQString(model.label) : card.caption};
  const auto add = [&](const QString& name, std::string_view value) {
    if (!value.empty()) lines << ContactSheet::tr("%1: %2").arg(name, toQString(value));
  };
  add(toQString(dimensionName(Dimension::Height)),
      ui::withLocalDecimals(formatSize(model, Dimension::Height)).toStdString());
  for (const std::string& field : collection.info().fieldNames) {
    if (model.fields.contains(field)) add(toQString(field), model.fields.at(field));
  }
  add(ContactSheet::tr("Notes"), model.notes);
  lines.removeAll(QString());
  if (lines.size() >= mostLines) lines = lines.first(mostLines - 2) << "…";
  return lines << toQString(model.path);
}

void useFont(QPainter& painter, qreal points, QFont::Weight weight, QRgb colour) {
  QFont font = theme::font(theme::Type::Body);
  font.setPointSizeF(points);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  painter.setFont(font);
  painter.setPen(QColor(colour));
}

void drawLine(QPainter& painter, const QRect& box, const QString& text,
              Qt::Alignment alignment = Qt::AlignLeft) {
  painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine,
                   painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, box.width()));
}

void drawPicture(QPainter& painter, const QRect& tile, const Collection& collection, std::size_t row) {
  painter.fillRect(tile, QColor(backdrop));
  try {
    const int side = tile.height() - 24;
    painter.drawImage(QRect(tile.center() - QPoint(side / 2, side / 2), QSize(side, side)),
                      toImage(collection.thumbnail(row)));
  } catch (const Error&) {
    useFont(painter, 7.5, QFont::Normal, faintInk);
    drawLine(painter, tile, ContactSheet::tr("The file cannot be read"), Qt::AlignCenter);
  }
}

void drawCard(QPainter& painter, const QRect& tile, const Collection& collection, const Card& card) {
  drawPicture(painter, tile, collection, card.row);
  const QRect corners = tile.adjusted(16, 12, -16, 0);
  useFont(painter, 8, QFont::DemiBold, faintInk);
  if (card.rank > 0) drawLine(painter, corners, QString::number(card.rank));
  if (card.similarity)
    drawLine(painter, corners, ContactSheet::tr("%1%").arg(qRound(100 * *card.similarity)), Qt::AlignRight);

  QRect line(tile.left(), tile.bottom() + 14, tile.width(), lineHeight + 6);
  useFont(painter, 8.5, QFont::DemiBold, ink);
  drawLine(painter, line, toQString(collection.model(card.row).name));
  line.translate(0, 6);
  useFont(painter, 7.5, QFont::Normal, faintInk);
  for (const QString& text : linesOf(collection, card)) {
    line.translate(0, lineHeight);
    drawLine(painter, line, text);
  }
}

void drawMargins(QPainter& painter, const QRect& page, const CardList& list, int number) {
  useFont(painter, 15, QFont::DemiBold, ink);
  drawLine(painter, page, list.title);
  useFont(painter, 8.5, QFont::Normal, faintInk);
  drawLine(painter, page.adjusted(0, 86, 0, 0), list.subtitle);

  const CollectionInfo& info = list.collection->info();
  QStringList source{toQString(info.folder.filename().string()), QDate::currentDate().toString(Qt::ISODate)};
  if (info.synthetic) source << ContactSheet::tr("Synthetic models, which depict no real objects");
  useFont(painter, 7.5, QFont::Normal, faintInk);
  drawLine(painter, page.adjusted(0, 0, -200, 0), source.join(" · "), Qt::AlignBottom);
  drawLine(painter, page, ContactSheet::tr("Page %1").arg(number), Qt::AlignBottom | Qt::AlignRight);
}

void drawPages(QPdfWriter& pdf, const CardList& list, const Progress& progress) {
  QPainter painter(&pdf);
  const QRect page(0, 0, pdf.width(), pdf.height());
  const int width = (page.width() + gutter) / columns - gutter;
  int number = 1;
  int top = headHeight;
  drawMargins(painter, page, list, number);
  Stage stage(progress, Text::tr("Drawing the contact sheet"), list.cards.size());
  for (std::span<const Card> rest = list.cards; !rest.empty();) {
    const std::span<const Card> row = rest.first(std::min<std::size_t>(columns, rest.size()));
    rest = rest.subspan(row.size());
    qsizetype lines = 0;
    for (const Card& card : row) lines = std::max(lines, linesOf(*list.collection, card).size());
    const int height = pictureHeight + 20 + static_cast<int>(lines + 1) * lineHeight;
    if (top + height > page.height() - footHeight) {
      pdf.newPage();
      drawMargins(painter, page, list, ++number);
      top = headHeight;
    }
    for (int i = 0; i < std::ssize(row); ++i) {
      drawCard(painter, {i * (width + gutter), top, width, pictureHeight}, *list.collection, row[i]);
      stage.advance();
    }
    top += height + gutter;
  }
}

}  // namespace

void writeContactSheet(const std::filesystem::path& file, const CardList& list, const Progress& progress) {
  writeFile(file, [&](QIODevice& device) {
    QPdfWriter pdf(&device);
    pdf.setTitle(list.title);
    pdf.setCreator("Likeness");
    pdf.setResolution(dotsPerInch);
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 12}, QPageLayout::Millimeter);
    drawPages(pdf, list, progress);
  });
}

}  // namespace likeness
