#pragma once

#include <QLabel>
#include <QString>
#include <string_view>

#include "widgets/ui/theme.h"

class QAction;
class QBoxLayout;
class QComboBox;
class QFrame;
class QPushButton;
class QToolButton;
class QTreeView;

/// Small widgets in the house style. Labels show their text as it is, never as markup.
namespace likeness::ui {

QLabel* label(const QString& text, theme::Type type = theme::Type::Body);

/// Muted, wrapping text that explains something.
QLabel* note(const QString& text);

/// The one button of a view that takes the next step.
QPushButton* primaryButton(const QString& text, const QString& icon = {});

/// An icon with no frame. `name` is its tooltip, and what a screen reader says.
QToolButton* toolButton(const QString& icon, const QString& name);
QToolButton* toolButton(QAction* action);
QToolButton* toggleButton(const QString& icon, const QString& name);

/// Text in the accent colour that can be pressed.
QToolButton* linkButton(const QString& text);

/// About so many characters wide, with a list as wide as its entries need. Its tooltip is its entry's, if
/// any.
QComboBox* comboBox(const QString& name, int characters);

/// A side panel or bar, in the window's colour; workspaces are otherwise in the surface's.
QFrame* panel();
QFrame* surface();

/// A hairline between neighbours.
QFrame* rule(Qt::Orientation orientation = Qt::Horizontal);

/// A column or a row, on `owner` if there is one.
QBoxLayout* column(QWidget* owner = nullptr, int margin = 0, int spacing = theme::gap);
QBoxLayout* row(QWidget* owner = nullptr, int margin = 0, int spacing = theme::gap);

/// Makes text from a user or a file safe for a tooltip, which would take it for markup.
QString plainToolTip(const QString& text);

/// "1 model" or "1,200 models".
QString modelCount(std::size_t count);

/// Gives the decimals in a phrase from core, such as "41.5 cm", the user's decimal mark.
QString withLocalDecimals(std::string_view phrase);

/// Lets rows grow until their text fits.
void wrapRows(QTreeView& tree);

/// Sizes a list's second column for counts up to `most`. Qt would measure every row, after every change.
void fitCountColumn(QTreeView& tree, std::size_t most);

/// Crosshairs, where the keyboard stands in for the pointer.
void paintSight(QPainter& painter, const QPointF& at);

/// A picture from theme::icon.
QWidget* iconLabel(const QIcon& icon, int size);

/// One line that shortens its text to fit, and then shows all of it in its tooltip.
class ElidedLabel : public QLabel {
public:
  explicit ElidedLabel(theme::Type type = theme::Type::Body, theme::Role role = theme::Role::Text);

  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

private:
  [[nodiscard]] bool fits() const;

  theme::Role role_;
};

}  // namespace likeness::ui
