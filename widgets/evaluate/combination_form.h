#pragma once

#include <QWidget>
#include <memory>

#include "core/retrieval/method.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace likeness {

class Collection;

/// Edits a method: its weighted terms, their normalisation, and re-ranking.
class CombinationForm final : public QWidget {
  Q_OBJECT

public:
  explicit CombinationForm(std::shared_ptr<const Collection> collection, QWidget* parent = nullptr);

  /// Does not emit `edited`.
  void setMethod(Method method);
  [[nodiscard]] const Method& method() const { return method_; }

Q_SIGNALS:
  void edited();

private:
  QWidget* newTermRow(std::size_t index);
  void addTerm();

  std::shared_ptr<const Collection> collection_;
  Method method_;
  QBoxLayout* terms_;
  QComboBox* normalization_;
  QCheckBox* rerank_;
};

}  // namespace likeness
