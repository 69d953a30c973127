#include "widgets/ui/controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>
#include <QTreeView>
#include <utility>

#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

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

protected:
  bool event(QEvent* event) override {
    const QString hint =
        event->type() == QEvent::ToolTip ? currentData(Qt::ToolTipRole).toString() : QString();
    if (hint.isEmpty()) return QComboBox::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), hint, this);
    return true;
  }
};

class WrappingDelegate final : public QStyledItemDelegate {
public:
  explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), tree_(tree) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    if (tree_.header()->sectionResizeMode(index.column()) == QHeaderView::ResizeToContents)
      return QStyledItemDelegate::sizeHint(option, index);
    // A tree does not tell its delegate how wide the column is.
    QStyleOptionViewItem bounded = option;
    bounded.rect = {0, 0, tree_.columnWidth(index.column()) - theme::gap, 1};
    return QStyledItemDelegate::sizeHint(bounded, index);
  }

private:
  const QTreeView& tree_;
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

QString withLocalDecimals(std::string_view phrase) {
  // Only numbers that stand alone, since the phrase may name a file.
  static const QRegularExpression decimal(QStringLiteral(R"((^|\s)(\d+)\.(\d+)(?=[\s\xa0,%]|$))"));
  return toQString(phrase).replace(decimal, "\\1\\2" + QLocale().decimalPoint() + "\\3");
}

void wrapRows(QTreeView& tree) {
  tree.setWordWrap(true);
  tree.setItemDelegate(new WrappingDelegate(tree));
  QObject::connect(tree.header(), &QHeaderView::sectionResized, &tree, &QTreeView::doItemsLayout,
                   Qt::QueuedConnection);
}

void fitCountColumn(QTreeView& tree, std::size_t most) {
  const QString widest(QLocale().toString(qulonglong{most}).size(), u'0');
  tree.header()->setMinimumSectionSize(0);
  tree.setColumnWidth(1, QFontMetrics(theme::font(theme::Type::Small)).horizontalAdvance(widest) + 12);
}

void paintSight(QPainter& painter, const QPointF& at) {
  const QList<QLineF> hairs{{at - QPointF(8, 0), at + QPointF(8, 0)},
                            {at - QPointF(0, 8), at + QPointF(0, 8)}};
  painter.setPen(QPen(theme::colour(theme::Role::Surface), 3.5));
  painter.drawLines(hairs);
  painter.setPen(QPen(theme::colour(theme::Role::Accent), 1.5));
  painter.drawLines(hairs);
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

bool ElidedLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || fits()) return QLabel::event(event);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()) + toolTip(), this);
  return true;
}

bool ElidedLabel::fits() const {
  return fontMetrics().horizontalAdvance(text()) <= contentsRect().width();
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(theme::colour(role_));
  painter.drawText(
      contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
      fits() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

}  // namespace likeness::ui
