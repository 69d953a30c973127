#include "widgets/render/scene_tools.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QSlider>
#include <QToolButton>
#include <QtMath>

#include "core/formats/write_file.h"
#include "widgets/render/scene_view.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/file_dialogs.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

constexpr int depthSteps = 100;

bool isColoured(const Scene& scene) {
  return std::ranges::any_of(scene.panes, [](const Pane& pane) {
    return std::ranges::any_of(pane.figures, [](const Figure& figure) { return figure.drawable->coloured; });
  });
}

QImage withKey(const QImage& picture, QWidget* key) {
  if (key == nullptr) return picture;
  const qreal scale = picture.devicePixelRatio();
  QImage whole(picture.width(), picture.height() + qCeil(scale * key->height()), QImage::Format_RGB32);
  whole.setDevicePixelRatio(scale);
  whole.fill(theme::colour(theme::Role::Surface));
  QPainter painter(&whole);
  painter.drawImage(0, 0, picture);
  painter.translate(0, picture.height() / scale);
  key->render(&painter, {}, {}, QWidget::DrawChildren);
  return whole;
}

}  // namespace

SceneTools::SceneTools(SceneView& view, QWidget* parent)
    : QWidget(parent), view_(view), layout_(ui::row(this, theme::tight, 2)) {
  QToolButton* home = ui::toolButton("fit", tr("Reset the view"));
  QToolButton* views = ui::toolButton("cube", tr("Standard views"));
  views->setMenu(standardViews());
  views->setPopupMode(QToolButton::InstantPopup);
  QToolButton* colours = ui::toggleButton("colour", tr("Show colours and textures"));
  colours->setChecked(true);
  QToolButton* ruler = ui::toggleButton("ruler", tr("Measure between two points"));
  QToolButton* section = ui::toggleButton("section", tr("Cross-section"));
  QToolButton* picture = ui::toolButton("camera", tr("Save picture…"));
  picture->setObjectName("savePicture");
  ruler->setObjectName("ruler");

  auto* depth = new QSlider(Qt::Horizontal);
  depth->setRange(-depthSteps, depthSteps);
  depth->setAccessibleName(tr("Depth of the cross-section"));
  depth->setToolTip(depth->accessibleName());
  depth->setMaximumWidth(160);

  for (QToolButton* button : {home, views, colours, picture, ruler, section}) layout_->addWidget(button);
  layout_->addWidget(depth, 100);
  layout_->addStretch(1);
  depth->hide();

  connect(home, &QToolButton::clicked, &view, &SceneView::goHome);
  connect(colours, &QToolButton::toggled, &view, &SceneView::setColoursShown);
  connect(&view, &SceneView::sceneChanged, this,
          [this, colours] { colours->setEnabled(isColoured(view_.scene())); });
  connect(ruler, &QToolButton::toggled, &view, &SceneView::setMeasuring);
  connect(picture, &QToolButton::clicked, this, &SceneTools::savePicture);
  connect(section, &QToolButton::toggled, this, [this, depth](bool on) {
    view_.setSectioned(on);
    depth->setValue(0);
    depth->setVisible(on);
  });
  connect(depth, &QSlider::valueChanged, this,
          [this](int value) { view_.setSectionDepth(static_cast<float>(value) / depthSteps); });
}

void SceneTools::addTool(QWidget* tool) {
  layout_->addWidget(tool);
}

QMenu* SceneTools::standardViews() {
  auto* menu = new QMenu(this);
  const auto add = [&](const QString& name, float turns, float tilts) {
    constexpr float quarter = std::numbers::pi_v<float> / 2;
    menu->addAction(name, this, [this, turns, tilts] {
      view_.setOrbit({.turn = turns * quarter, .tilt = tilts * quarter});
    });
  };
  add(tr("Front"), 0, 0);
  add(tr("Back"), 2, 0);
  add(tr("Left"), 1, 0);
  add(tr("Right"), -1, 0);
  add(tr("Top"), 0, 1);
  add(tr("Bottom"), 0, -1);
  return menu;
}

void SceneTools::savePicture() {
  if (view_.scene().panes.empty()) return;
  const QString name = view_.scene().panes.front().title + ".png";
  ui::askWhereToSave(this, tr("Save Picture"), name, tr("PNG images (*.png)"), [this](const QString& file) {
    auto* job = new Job(this);
    connect(job, &Job::failed, this, &SceneTools::failed);
    connect(job, &Job::idle, job, &QObject::deleteLater);
    job->enqueue(
        [file, image = withKey(view_.picture(), key_)](const JobContext&) {
          writeFile(toPath(file), [&](QIODevice& device) { image.save(&device, "PNG"); });
        },
        [] {});
  });
}

}  // namespace likeness
