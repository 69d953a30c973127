#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace likeness {

class Job;

/// "Indexing 212 of 506", a bar and Cancel. It shows itself while a job runs, unless that is over in a blink.
class JobProgress : public QWidget {
  Q_OBJECT

public:
  /// `activity` is shown until the job names a stage. The job must outlive this.
  JobProgress(Job& job, const QString& activity, QWidget* parent = nullptr);

Q_SIGNALS:
  void appeared();

private:
  void showProgress(const QString& stage, qint64 done, qint64 total);

  QLabel* text_;
  QLabel* count_;
  QProgressBar* bar_;
};

}  // namespace likeness
