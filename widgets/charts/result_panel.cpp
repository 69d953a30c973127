#include "widgets/charts/result_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

#include "core/formats/csv.h"
#include "widgets/charts/figure.h"
#include "widgets/charts/result_table.h"
#include "widgets/ui/banner.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

QString fileNameFor(const QString& title) {
  static const QRegularExpression separators("\\W+", QRegularExpression::UseUnicodePropertiesOption);
  return title.toLower().left(60).split(separators, Qt::SkipEmptyParts).join('-');
}

}  // namespace

ResultPanel::ResultPanel(QWidget* body, Exporter exporter, QWidget* parent)
    : QWidget(parent),
      exporter_(std::move(exporter)),
      header_(ui::row()),
      title_(new ui::ElidedLabel(theme::Type::Strong)),
      button_(ui::toolButton("export", tr("Export or copy"))),
      menu_(new QMenu(this)),
      banner_(new Banner) {
  button_->setObjectName("export");
  button_->setMenu(menu_);
  button_->setPopupMode(QToolButton::InstantPopup);
  header_->setContentsMargins(12, 6, 6, 0);
  header_->addWidget(title_, 1);
  header_->addWidget(button_);
  header_->addStrut(30);
  QBoxLayout* layout = ui::column(this, 0, 0);
  layout->addLayout(header_);
  layout->addWidget(banner_);
  layout->addWidget(body, 1);
  showTitle({}, false);

  body->setContextMenuPolicy(Qt::CustomContextMenu);
  connect(body, &QWidget::customContextMenuRequested, this, [this, body](const QPoint& at) {
    if (button_->isEnabled()) menu_->popup(body->mapToGlobal(at));
  });
  menu_->addActions(body->actions());
  menu_->addSeparator();
  connect(&writing_, &Job::started, banner_, &QWidget::hide);
  connect(&writing_, &Job::failed, this,
          [this](const QString& why) { banner_->showMessage(Banner::Kind::Failure, why); });
}

ResultPanel::ResultPanel(Chart* chart, QWidget* parent)
    : ResultPanel(
          chart, [chart](const std::filesystem::path& file) { return prepareExport(*chart, file); }, parent) {
  addFormat(tr("Export as &PNG…"), tr("PNG image"), "png");
  addFormat(tr("Export as &SVG…"), tr("SVG drawing"), "svg");
  addFormat(tr("Export as PD&F…"), tr("PDF document"), "pdf");
  addFormat(tr("Export &Numbers as CSV…"), tr("CSV table"), "csv");
  menu_->addSeparator();
  menu_->addAction(tr("Copy P&icture"), this,
                   [chart] { QGuiApplication::clipboard()->setImage(figureImage(*chart)); });
  QAction* copy = menu_->addAction(tr("C&opy Numbers"), QKeySequence::Copy, this, [chart] {
    if (!chart->isEmpty()) copyTable(chart->numbers());
  });
  copy->setShortcutContext(Qt::WidgetShortcut);
  chart->addAction(copy);
  connect(chart, &Chart::changed, this, [this, chart] { showTitle(chart->title(), !chart->isEmpty()); });
}

ResultPanel::ResultPanel(ResultTable* table, QWidget* parent)
    : ResultPanel(
          table,
          [table](const std::filesystem::path& file) {
            return [file, numbers = table->table()] { writeCsv(file, numbers); };
          },
          parent) {
  layout()->setContentsMargins(theme::gap, 0, 0, 0);
  header_->setContentsMargins(theme::tight, 6, 6, 0);
  addFormat(tr("&Export as CSV…"), tr("CSV table"), "csv");
  connect(table, &ResultTable::changed, this,
          [this, table] { showTitle(toQString(table->table().title), !table->table().rows.empty()); });
}

void ResultPanel::addControl(QWidget* control) {
  header_->insertWidget(header_->indexOf(button_), control);
}

void ResultPanel::showTitle(const QString& title, bool exportable) {
  title_->setText(title);
  button_->setEnabled(exportable);
}

void ResultPanel::addFormat(const QString& action, const QString& kind, const QString& extension) {
  const auto write = [this](const QString& file) {
    // The result may have gone while the dialog was open.
    if (button_->isEnabled())
      writing_.enqueue([work = exporter_(toPath(file))](const JobContext&) { work(); }, [] {});
  };
  const auto ask = [this, kind, extension, write] {
    ui::askWhereToSave(this, tr("Export"), fileNameFor(title_->text()) + '.' + extension,
                       QStringLiteral("%1 (*.%2)").arg(kind, extension), write);
  };
  menu_->addAction(action, this, ask)->setObjectName(extension);
}

}  // namespace likeness
