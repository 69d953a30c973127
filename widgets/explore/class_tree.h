#pragma once

#include <QTreeWidget>
#include <map>
#include <string>
#include <vector>

#include "core/library/filter.h"

namespace likeness {

/// The classes, nested as their labels are, each with its count. Ctrl and Shift select several.
class ClassTree : public QTreeWidget {
  Q_OBJECT

public:
  explicit ClassTree(QWidget* parent = nullptr);

  /// Parents come before their children, and "" stands for no class.
  void setClasses(const std::vector<FacetValue>& classes, std::size_t total);

  /// None stands for all.
  void setPicked(std::vector<std::string> labels);
  [[nodiscard]] const std::vector<std::string>& picked() const { return picked_; }

Q_SIGNALS:
  /// By the user.
  void pickedChanged();

private:
  void rebuild(const std::vector<FacetValue>& classes);
  void readSelection();

  QTreeWidgetItem* all_ = nullptr;
  std::map<std::string, QTreeWidgetItem*> items_;
  std::vector<std::string> picked_;
};

}  // namespace likeness
