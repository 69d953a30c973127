#pragma once

#include <QWidget>
#include <string>
#include <vector>

class QTreeWidget;
class QTreeWidgetItem;

namespace likeness {

/// Descriptors to tick, grouped by family, above the parameters of the current one.
class DescriptorTree final : public QWidget {
  Q_OBJECT

public:
  explicit DescriptorTree(const std::vector<std::string>& imported, QWidget* parent = nullptr);

  /// Written as in a method: "dsr", "cord[bins=32]". Does not emit `edited`.
  void setTicked(const std::vector<std::string>& names);
  /// Those that were ticked first come first.
  [[nodiscard]] const std::vector<std::string>& ticked() const { return ticked_; }

Q_SIGNALS:
  void edited();

private:
  void addEntry(const QString& family, const std::string& id);
  void readTicks();
  void showParameters();

  QTreeWidget* tree_;
  QWidget* parameters_ = nullptr;
  std::vector<QTreeWidgetItem*> entries_;
  std::vector<std::string> ticked_;
};

}  // namespace likeness
