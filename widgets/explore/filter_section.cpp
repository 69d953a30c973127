#include "widgets/explore/filter_section.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"

namespace likeness {
namespace {

constexpr const char* inUseProperty = "inUse";

class SectionHeading final : public QAbstractButton {
public:
  explicit SectionHeading(const QString& title) {
    setObjectName(title + " heading");
    setAccessibleName(title);
    setFont(theme::font(theme::Type::Section));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(fontMetrics().height() + 12);
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    constexpr int side = 14;
    const bool inUse = property(inUseProperty).toBool();
    const theme::Role role = inUse ? theme::Role::Accent : theme::Role::MutedText;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::colour(theme::Role::Accent)) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? QBrush(theme::colour(theme::Role::Hover)) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::radius, theme::radius);
    theme::icon(isChecked() ? "unfolded" : "folded", role)
        .paint(&painter, 0, (height() - side) / 2, side, side);

    const QRect line = rect().adjusted(side + theme::tight, 0, -side, 0);
    painter.setPen(theme::colour(role));
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
    if (!inUse) return;
    painter.setBrush(theme::colour(role));
    painter.drawEllipse(QPointF(width() - side / 2.0, height() / 2.0), 2.5, 2.5);
  }
};

}  // namespace

FilterSection::FilterSection(const QString& title, QWidget* content) : heading_(new SectionHeading(title)) {
  QBoxLayout* layout = ui::column(this, 0, 0);
  layout->addWidget(heading_);
  layout->addWidget(content);
  content->hide();
  connect(heading_, &QAbstractButton::toggled, content, &QWidget::setVisible);
}

void FilterSection::setOpen(bool open) {
  heading_->setChecked(open);
}

void FilterSection::setInUse(bool inUse) {
  heading_->setProperty(inUseProperty, inUse);
  heading_->update();
}

}  // namespace likeness
