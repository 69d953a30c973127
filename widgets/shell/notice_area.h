#pragma once

#include <QTimer>
#include <QWidget>

namespace likeness {

class AppState;
class Banner;
struct Notice;

/// Shows the state's notices around the window's content. Trouble and questions stay above it until they are
/// dismissed; a passing remark floats over it for a while, and moves nothing.
class NoticeArea : public QWidget {
public:
  NoticeArea(AppState& state, QWidget* content, QWidget* parent = nullptr);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  void showNotice(const Notice& notice);
  void placeRemark();

  Banner* banner_;
  Banner* remark_;
  QTimer reading_;
};

}  // namespace likeness
