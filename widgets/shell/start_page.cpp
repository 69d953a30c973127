#include "widgets/shell/start_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>

#include "widgets/render/compare_view.h"
#include "widgets/shell/opener.h"
#include "widgets/shell/sample_frieze.h"
#include "widgets/ui/card_delegate.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"
#include "widgets/ui/thumbnail_grid.h"

namespace likeness {
namespace {

constexpr int pageWidth = 720;

QLabel* centred(QLabel* label) {
  label->setAlignment(Qt::AlignHCenter);
  return label;
}

}  // namespace

StartPage::StartPage(Opener& opener, QWidget* parent)
    : QFrame(parent),
      opener_(opener),
      invitation_(centred(new ui::ElidedLabel(theme::Type::Heading))),
      explanation_(centred(ui::note({}))),
      recentModel_(new QStandardItemModel(this)) {
  setProperty("kind", "surface");
  QWidget* dropZone = makeDropZone();
  recent_ = makeRecent();

  auto* page = new QWidget;
  page->setMaximumWidth(pageWidth);
  QBoxLayout* column = ui::column(page, 0, theme::tight);
  column->addStretch(2);
  column->addWidget(centred(ui::label(tr("Likeness"), theme::Type::Title)));
  column->addWidget(centred(ui::note(tr("Find the objects in a collection that look alike."))));
  column->addSpacing(theme::margin);
  column->addWidget(dropZone);
  column->addSpacing(theme::margin);
  column->addWidget(recent_);
  column->addStretch(3);

  QBoxLayout* row = ui::row(this, theme::margin, 0);
  row->addStretch(1);
  row->addWidget(page, 100);
  row->addStretch(1);

  connect(&opener.recent(), &RecentCollections::changed, this, &StartPage::listRecent);
  connect(&opener, &Opener::waitingMeshChanged, this, &StartPage::showWaitingMesh);
  listRecent();
  showWaitingMesh({});
}

QWidget* StartPage::makeDropZone() {
  QPushButton* open = ui::primaryButton(tr("Open folder…"), "folder");
  open->setObjectName("openFolder");
  auto* samples = new QPushButton(tr("Try the sample collection"));
  samples->setObjectName("openSamples");
  samples->setToolTip(tr("Synthetic artefacts that Likeness generates. None depicts a real object."));
  connect(open, &QPushButton::clicked, &opener_, &Opener::askForFolder);
  connect(samples, &QPushButton::clicked, &opener_, &Opener::openSamples);

  QBoxLayout* buttons = ui::row();
  buttons->addStretch();
  buttons->addWidget(open);
  buttons->addWidget(samples);
  buttons->addStretch();

  auto* zone = new QFrame;
  zone->setProperty("kind", "dropZone");
  emblem_ = new SampleFrieze;
  dropLayout_ = ui::column(zone, 22, theme::tight);
  dropLayout_->addWidget(emblem_);
  dropLayout_->addSpacing(theme::gap);
  dropLayout_->addWidget(invitation_);
  dropLayout_->addWidget(explanation_);
  dropLayout_->addSpacing(12);
  dropLayout_->addLayout(buttons);
  return zone;
}

QWidget* StartPage::makeRecent() {
  auto* strip = new ThumbnailGrid(ThumbnailGrid::Arrangement::Strip);
  strip->setObjectName("recent");
  strip->setAccessibleName(tr("Recent collections"));
  strip->setCardWidth(pageWidth / 6);
  strip->setSelectionMode(QAbstractItemView::NoSelection);
  strip->setModel(recentModel_);
  strip->setContextMenuPolicy(Qt::CustomContextMenu);

  const auto folderAt = [this](const QModelIndex& index) {
    return opener_.recent().entries()[index.row()].folder;
  };
  const auto open = [this, folderAt](const QModelIndex& index) { opener_.openFolder(folderAt(index)); };
  connect(strip, &ThumbnailGrid::clicked, this, open);
  connect(strip, &ThumbnailGrid::activated, this, open);
  connect(strip, &QWidget::customContextMenuRequested, this, [this, strip, folderAt](const QPoint& at) {
    if (!strip->indexAt(at).isValid()) return;
    const std::filesystem::path folder = folderAt(strip->indexAt(at));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Locate…"), this, [this, folder] { opener_.locate(folder); });
    menu->addAction(tr("Remove from This List"), this, [this, folder] { opener_.recent().remove(folder); });
    menu->popup(strip->viewport()->mapToGlobal(at));
  });

  QLabel* heading = ui::label(tr("Recent collections"), theme::Type::Section);
  heading->setIndent(CardDelegate::padding);
  auto* section = new QWidget;
  QBoxLayout* layout = ui::column(section, 0, 2);
  layout->addWidget(heading);
  layout->addWidget(strip);
  return section;
}

void StartPage::listRecent() {
  recentModel_->clear();
  for (const RecentCollections::Entry& entry : opener_.recent().entries()) {
    auto* item = new QStandardItem(collectionName(entry.folder));
    item->setData(RecentCollections::cover(entry), Qt::DecorationRole);
    item->setData(ui::modelCount(entry.models), CardDelegate::CaptionRole);
    item->setToolTip(ui::plainToolTip(toQString(entry.folder.string())));
    recentModel_->appendRow(item);
  }
  recent_->setVisible(recentModel_->rowCount() > 0);
}

void StartPage::showWaitingMesh(const std::filesystem::path& mesh) {
  delete std::exchange(preview_, nullptr);
  emblem_->setVisible(mesh.empty());
  if (mesh.empty()) {
    invitation_->setText(tr("Drop a folder of 3-D scans here"));
    explanation_->setText(tr("Your files are only read, never changed or moved."));
    return;
  }

  const QString name = toQString(mesh.filename().string());
  invitation_->setText(tr("Where should Likeness look for “%1”?").arg(name));
  explanation_->setText(tr("Open or drop the folder to search in."));
  auto* view = new CompareView;
  view->showExhibits({.file = mesh, .name = name});
  dropLayout_->insertWidget(0, preview_ = view, 1);
}

}  // namespace likeness
