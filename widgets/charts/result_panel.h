#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>

#include "widgets/jobs/job.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace likeness {

class Banner;
class Chart;
class ResultTable;

/// A chart or a table under its title, with a menu that exports and copies it.
class ResultPanel final : public QWidget {
  Q_OBJECT

public:
  explicit ResultPanel(Chart* chart, QWidget* parent = nullptr);
  explicit ResultPanel(ResultTable* table, QWidget* parent = nullptr);

  /// Adds a control beside the title.
  void addControl(QWidget* control);

private:
  using Exporter = std::function<std::function<void()>(const std::filesystem::path&)>;

  ResultPanel(QWidget* body, Exporter exporter, QWidget* parent);

  void showTitle(const QString& title, bool exportable);
  void addFormat(const QString& action, const QString& kind, const QString& extension);

  Exporter exporter_;
  QBoxLayout* header_;
  QLabel* title_;
  QToolButton* button_;
  QMenu* menu_;
  Banner* banner_;
  Job writing_;
};

}  // namespace likeness
