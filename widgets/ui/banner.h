#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QPushButton;
class QToolButton;

namespace likeness {

/// A message in the flow of a view, which never blocks it. It is hidden until it has something to say.
class Banner : public QWidget {
  Q_OBJECT

public:
  enum class Kind { Information, Warning, Failure };

  explicit Banner(QWidget* parent = nullptr);

  /// Replaces the earlier message and its action. The text is never taken for markup.
  void showMessage(Kind kind, const QString& text);

  /// Adds a button to the current message. Pressing it also dismisses the banner.
  void setAction(const QString& name, std::function<void()> action);

  /// Empty when hidden.
  [[nodiscard]] QString text() const;

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Kind kind_ = Kind::Information;
  QLabel* text_;
  QPushButton* button_;
  std::function<void()> action_;
};

}  // namespace likeness
