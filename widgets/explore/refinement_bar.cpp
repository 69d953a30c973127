#include "widgets/explore/refinement_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include "widgets/catalogue/picture_row.h"
#include "widgets/state/app_state.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"

namespace likeness {

RefinementBar::RefinementBar(AppState& state, QWidget* parent)
    : QWidget(parent),
      state_(state),
      like_(new QAction(theme::icon("like", theme::Role::Good), tr("More Like This"), this)),
      unlike_(new QAction(theme::icon("unlike", theme::Role::Bad), tr("Not This"), this)),
      marked_(new PictureRow(state.thumbnails(), 36)) {
  like_->setIconText(tr("More like this"));
  like_->setToolTip(tr("Add the selected results to the examples, and search again"));
  like_->setShortcut(Qt::CTRL | Qt::Key_L);
  unlike_->setIconText(tr("Not this"));
  unlike_->setToolTip(tr("Hold back whatever resembles the selected results"));
  unlike_->setShortcut(Qt::CTRL | Qt::Key_D);
  marked_->setObjectName("examples");
  marked_->setAccessibleName(tr("Examples"));

  QBoxLayout* layout = ui::row(this, 0, theme::tight);
  for (QAction* action : {like_, unlike_}) {
    QToolButton* button = ui::toolButton(action);
    button->setObjectName(action == like_ ? "like" : "unlike");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout->addWidget(button);
  }
  layout->addSpacing(theme::tight);
  layout->addWidget(marked_, 1);
  connect(marked_, &PictureRow::chosen, this, &RefinementBar::withdrawn);
}

void RefinementBar::showSearch(const SavedSearch& search) {
  const std::size_t liked = search.examples.size() + (search.outsideFile.empty() ? 0 : 1);
  setVisible(liked > 0);
  std::vector<Card> cards;
  const auto add = [&](const std::vector<ModelId>& ids, Mark mark, const QString& caption) {
    for (const ModelId id : ids) {
      if (const auto row = state_.collection()->rowOfId(id))
        cards.push_back({.row = *row, .mark = mark, .caption = caption});
    }
  };
  // The only example cannot be withdrawn.
  if (liked > 1) add(search.examples, Mark::Hit, tr("More like this. Click to withdraw it."));
  add(search.counterExamples, Mark::Miss, tr("Not this. Click to withdraw it."));
  marked_->setCards(state_.collection(), std::move(cards));
}

}  // namespace likeness
