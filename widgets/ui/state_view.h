#pragma once

#include <QWidget>
#include <functional>

class QBoxLayout;

namespace likeness {

class Banner;
class Job;

/// What a view says in place of content: why there is none, and the next step.
struct EmptyState {
  QString icon = {};
  QString title = {};
  QString text = {};
  /// A button's name and what it does; both optional.
  QString actionName = {};
  std::function<void()> action = {};
};

/// Wraps a view to give it an empty, a working, a ready and a failed state.
///
/// The owner calls `showEmpty` or `showContent`, and a followed job does the rest. While it runs, its
/// progress stands under the old content, which is dimmed; if it fails, a banner says why.
class StateView : public QWidget {
  Q_OBJECT

public:
  enum class State { Empty, Working, Ready, Failed };

  explicit StateView(QWidget* content, QWidget* parent = nullptr);

  /// `activity` is shown until the job names a stage. With `retry`, a failure offers to try again.
  void follow(Job& job, const QString& activity, std::function<void()> retry = {});

  void showEmpty(const EmptyState& empty);

  /// Also lifts the dimming, so call it on a first partial result too.
  void showContent();

  [[nodiscard]] State state() const;

  /// Above the content, for the owner's own remarks too. A new request clears it.
  [[nodiscard]] Banner& banner() const { return *banner_; }

  /// For content that should keep its size, and has no controls in its middle: the progress floats there.
  void floatProgress();
  /// For content that runs to the edges.
  void setBannerMargins(const QMargins& margins);

private:
  void setPlaceholder(QWidget* placeholder);

  QWidget* content_;
  QWidget* placeholder_ = nullptr;
  QWidget* stage_;
  QWidget* veil_;
  QWidget* pill_;
  QWidget* dock_;
  Banner* banner_;
  bool working_ = false;
  bool stale_ = false;
  bool failed_ = false;
};

}  // namespace likeness
