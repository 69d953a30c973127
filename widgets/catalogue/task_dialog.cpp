#include "widgets/catalogue/task_dialog.h"

#include <QBoxLayout>
#include <QPushButton>

#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/tab_order.h"

namespace likeness {

TaskDialog::TaskDialog(AppState& state, const QString& heading, const QString& deed, QWidget* parent)
    : QDialog(outermost(parent)), state_(state), body_(ui::column()), deed_(ui::primaryButton(deed)) {
  setAttribute(Qt::WA_DeleteOnClose);
  auto* title = new ui::ElidedLabel(theme::Type::Heading);
  title->setText(heading);
  auto* cancel = new QPushButton(tr("Cancel"));
  // Otherwise Enter would cancel whenever the focus came here while the deed was still disabled.
  cancel->setAutoDefault(false);
  deed_->setObjectName("deed");

  QBoxLayout* buttons = ui::row();
  buttons->addStretch();
  buttons->addWidget(cancel);
  buttons->addWidget(deed_);
  QBoxLayout* layout = ui::column(this, theme::margin, 12);
  layout->addWidget(title);
  layout->addLayout(body_, 1);
  layout->addLayout(buttons);
  deed_->setDefault(true);

  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(deed_, &QPushButton::clicked, this, &QDialog::accept);
  connect(&state, &AppState::closing, this, &QDialog::reject);
}

bool TaskDialog::focusNextPrevChild(bool next) {
  return ui::tabThrough(*this, next);
}

QWidget* outermost(QWidget* widget) {
  while (widget->parentWidget() != nullptr) widget = widget->parentWidget();
  return widget;
}

}  // namespace likeness
