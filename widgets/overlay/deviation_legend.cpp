#include "widgets/overlay/deviation_legend.h"

#include <QBoxLayout>
#include <QPainter>

#include "core/library/real_size.h"
#include "widgets/overlay/overlay.h"
#include "widgets/ui/controls.h"

namespace likeness {
namespace {

class Ramp : public QWidget {
public:
  Ramp() {
    setMinimumWidth(60);
    setFixedHeight(10);
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QLinearGradient gradient(0, 0, width(), 0);
    constexpr int steps = 12;
    for (int step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const auto [red, green, blue] = deviationColour(share);
      gradient.setColorAt(share, QColor(red, green, blue));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(rect(), 3, 3);
  }
};

}  // namespace

DeviationLegend::DeviationLegend(QWidget* parent)
    : QWidget(parent),
      top_(ui::label({}, theme::Type::Small)),
      mean_(new ui::ElidedLabel(theme::Type::Strong)),
      maximum_(new ui::ElidedLabel(theme::Type::Strong)) {
  mean_->setObjectName("meanDeviation");
  maximum_->setObjectName("maximumDeviation");
  maximum_->setAlignment(Qt::AlignRight);
  mean_->setToolTip(
      ui::plainToolTip(tr("How far the two surfaces lie apart on average, once they are aligned.")));
  maximum_->setToolTip(
      ui::plainToolTip(tr("How far the two surfaces lie apart at the most, once they are aligned.")));

  QBoxLayout* scale = ui::row();
  scale->addWidget(ui::label(tr("Distance apart: 0"), theme::Type::Small));
  scale->addWidget(new Ramp, 1);
  scale->addWidget(top_);
  QBoxLayout* figures = ui::row();
  figures->addWidget(mean_, 1);
  figures->addWidget(maximum_, 1);

  QBoxLayout* layout = ui::column(this, 0, theme::tight);
  layout->setContentsMargins(theme::margin, theme::gap, theme::margin, theme::gap);
  layout->addLayout(scale);
  layout->addLayout(figures);
}

void DeviationLegend::describe(const Overlay& overlay) {
  const std::optional<double> unit = overlay.scene.panes.front().metresPerUnit;
  const auto text = [&](float length) {
    const QString percent = locale().toString(100 * length / overlay.size, 'f', 2);
    return unit ? tr("%1 (%2%)").arg(ui::withLocalDecimals(formatSize(length, 1, unit)), percent)
                : tr("%1% of size").arg(percent);
  };
  top_->setText(tr("%1 or more").arg(text(overlay.top)));
  mean_->setText(tr("Mean %1").arg(text(overlay.mean)));
  maximum_->setText(tr("Maximum %1").arg(text(overlay.maximum)));
}

}  // namespace likeness
