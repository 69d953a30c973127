#include "widgets/ui/banner.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <utility>

#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"

namespace likeness {
namespace {

constexpr int iconSize = 18;
constexpr int inset = 12;

}  // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), text_(ui::label({})), button_(new QPushButton) {
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QToolButton* dismiss = ui::toolButton("close", tr("Dismiss"));

  QBoxLayout* layout = ui::row(this);
  layout->setContentsMargins(inset + iconSize + theme::gap, 6, 6, 6);
  layout->addWidget(text_, 1);
  layout->addWidget(button_);
  layout->addWidget(dismiss);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  hide();

  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  connect(button_, &QPushButton::clicked, this, [this] {
    hide();
    std::exchange(action_, {})();
  });
}

void Banner::showMessage(Kind kind, const QString& text) {
  kind_ = kind;
  text_->setText(text);
  setAccessibleName(text);
  action_ = {};
  button_->hide();
  show();
  update();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void Banner::setAction(const QString& name, std::function<void()> action) {
  action_ = std::move(action);
  button_->setText(name);
  button_->show();
}

QString Banner::text() const {
  return isHidden() ? QString() : text_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  using theme::Role;
  const Role role = kind_ == Kind::Information ? Role::Accent
                    : kind_ == Kind::Warning   ? Role::Warning
                                               : Role::Bad;
  const QColor surface = theme::colour(Role::Surface);

  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme::blend(surface, theme::colour(role), 0.35F));
  painter.setBrush(theme::blend(surface, theme::colour(role), 0.1F));
  painter.drawRoundedRect(QRectF(contentsRect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::radius,
                          theme::radius);
  theme::icon(kind_ == Kind::Information ? "info" : "warning", role)
      .paint(&painter, contentsRect().left() + inset, contentsRect().center().y() + 1 - iconSize / 2,
             iconSize, iconSize);
}

}  // namespace likeness
