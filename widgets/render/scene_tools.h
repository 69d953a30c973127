#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace likeness {

class SceneView;

/// The bar under a 3-D view: standard views, cross-section, ruler, colours and Save picture.
class SceneTools : public QWidget {
  Q_OBJECT

public:
  explicit SceneTools(SceneView& view, QWidget* parent = nullptr);

  /// For the owner's own buttons, at the right.
  void addTool(QWidget* tool);
  /// A widget that explains the scene's colours, to stand under it in a saved picture.
  void setKey(QWidget* key) { key_ = key; }

Q_SIGNALS:
  void failed(const QString& message);

private:
  QMenu* standardViews();
  void savePicture();

  SceneView& view_;
  QBoxLayout* layout_;
  QWidget* key_ = nullptr;
};

}  // namespace likeness
