#include "widgets/ui/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <utility>

#include "widgets/ui/icons.h"

namespace likeness::ui {
namespace {

/// Names the rule of resources/style.qss that applies.
template <class Widget>
Widget* styled(Widget* widget, const char* kind) {
  widget->setProperty("kind", kind);
  return widget;
}

QBoxLayout* spaced(QBoxLayout* layout, int margin, int spacing) {
  layout->setContentsMargins(margin, margin, margin, margin);
  layout->setSpacing(spacing);
  return layout;
}

QToolButton* flatButton() {
  auto* button = new QToolButton;
  button->setIconSize({18, 18});
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

class IconLabel final : public QWidget {
public:
  explicit IconLabel(QIcon icon) : icon_(std::move(icon)) {}

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    icon_.paint(&painter, rect());
  }

private:
  QIcon icon_;
};

class ComboBox final : public QComboBox {
public:
  void showPopup() override {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * theme::margin);
    QComboBox::showPopup();
  }
};

}  // namespace

QLabel* label(const QString& text, theme::Type type) {
  auto* result = new QLabel;
  result->setTextFormat(Qt::PlainText);
  result->setText(text);
  result->setFont(theme::font(type));
  return type == theme::Type::Section ? styled(result, "muted") : result;
}

QLabel* note(const QString& text) {
  QLabel* result = styled(label(text), "muted");
  result->setWordWrap(true);
  return result;
}

QPushButton* primaryButton(const QString& text, const QString& icon) {
  auto* button = styled(new QPushButton(text), "primary");
  if (!icon.isEmpty()) button->setIcon(theme::icon(icon, theme::Role::OnAccent));
  return button;
}

QToolButton* toolButton(const QString& icon, const QString& name) {
  QToolButton* button = flatButton();
  button->setIcon(theme::icon(icon));
  button->setText(name);
  button->setToolTip(name);
  button->setAccessibleName(name);
  return button;
}

QToolButton* toolButton(QAction* action) {
  QToolButton* button = flatButton();
  button->setDefaultAction(action);
  return button;
}

QToolButton* toggleButton(const QString& icon, const QString& name) {
  QToolButton* button = toolButton(icon, name);
  button->setCheckable(true);
  return button;
}

QToolButton* linkButton(const QString& text) {
  QToolButton* button = styled(flatButton(), "link");
  button->setText(text);
  button->setCursor(Qt::PointingHandCursor);
  return button;
}

QComboBox* comboBox(const QString& name, int characters) {
  auto* box = new ComboBox;
  box->setAccessibleName(name);
  box->setToolTip(name);
  box->setMinimumContentsLength(characters);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMaxVisibleItems(20);
  box->setItemDelegate(new QStyledItemDelegate(box));  // The usual one ignores the style sheet.
  return box;
}

QFrame* surface() {
  return styled(new QFrame, "surface");
}

QFrame* panel() {
  return styled(new QFrame, "panel");
}

QFrame* rule(Qt::Orientation orientation) {
  QFrame* line = styled(new QFrame, "rule");
  orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
  return line;
}

QBoxLayout* column(QWidget* owner, int margin, int spacing) {
  return spaced(new QVBoxLayout(owner), margin, spacing);
}

QBoxLayout* row(QWidget* owner, int margin, int spacing) {
  return spaced(new QHBoxLayout(owner), margin, spacing);
}

QString plainToolTip(const QString& text) {
  return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString modelCount(std::size_t count) {
  return count == 1 ? QCoreApplication::translate("Controls", "1 model")
                    : QCoreApplication::translate("Controls", "%1 models")
                          .arg(QLocale().toString(qulonglong{count}));
}

QWidget* iconLabel(const QIcon& icon, int size) {
  auto* result = new IconLabel(icon);
  result->setFixedSize(size, size);
  return result;
}

ElidedLabel::ElidedLabel(theme::Type type, theme::Role role) : role_(role) {
  setTextFormat(Qt::PlainText);
  setFont(theme::font(type));
}

QSize ElidedLabel::minimumSizeHint() const {
  return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  const bool fits = fontMetrics().horizontalAdvance(text()) <= contentsRect().width();
  setToolTip(fits ? QString() : plainToolTip(text()));
  QPainter painter(this);
  painter.setPen(theme::colour(role_));
  painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                   fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

}  // namespace likeness::ui
