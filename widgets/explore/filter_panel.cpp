#include "widgets/explore/filter_panel.h"

#include <QBoxLayout>
#include <QLineEdit>

#include "widgets/explore/class_tree.h"
#include "widgets/explore/listing.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {

FilterPanel::FilterPanel(QWidget* parent) : QWidget(parent), words_(new QLineEdit), classes_(new ClassTree) {
  words_->setObjectName("words");
  words_->setPlaceholderText(tr("Name or keyword"));
  words_->setAccessibleName(tr("Filter by name or keyword"));
  words_->setClearButtonEnabled(true);
  words_->addAction(theme::icon("search", theme::Role::MutedText), QLineEdit::LeadingPosition);

  QFrame* panel = ui::panel();
  ui::column(this)->addWidget(panel);
  QBoxLayout* layout = ui::column(panel, 12);
  layout->addWidget(words_);
  layout->addSpacing(theme::tight);
  layout->addWidget(ui::label(tr("Class"), theme::Type::Section));
  layout->addWidget(classes_, 1);
  setMinimumWidth(170);

  connect(words_, &QLineEdit::textEdited, this, &FilterPanel::edited);
  connect(classes_, &ClassTree::pickedChanged, this, &FilterPanel::edited);
}

void FilterPanel::setFilter(const Filter& filter) {
  if (filter == this->filter()) return;
  QStringList words;
  std::vector<std::string> classes;
  others_.clear();
  for (const Condition& condition : filter) {
    if (condition.test == Condition::Test::Words && condition.values.size() == 1) {
      words << toQString(condition.values.front());
    } else if (picksClasses(condition) && classes.empty()) {
      classes = condition.values;
    } else {
      others_.push_back(condition);
    }
  }
  words_->setText(words.join(' '));
  classes_->setPicked(std::move(classes));
}

Filter FilterPanel::filter() const {
  Filter filter = others_;
  if (const QString words = words_->text().trimmed(); !words.isEmpty()) {
    filter.push_back({.values = {words.toStdString()}});
  }
  if (!classes_->picked().empty()) filter.push_back({Condition::Test::Equals, "class", classes_->picked()});
  return filter;
}

void FilterPanel::showListing(const Listing& listing) {
  classes_->setClasses(listing.classes, listing.admittedOfAnyClass);
}

void FilterPanel::focusWords() {
  words_->setFocus();
  words_->selectAll();
}

}  // namespace likeness
