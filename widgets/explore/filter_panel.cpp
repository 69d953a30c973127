#include "widgets/explore/filter_panel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

#include "widgets/explore/class_tree.h"
#include "widgets/explore/field_filters.h"
#include "widgets/explore/filter_section.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/icons.h"
#include "widgets/ui/strings.h"

namespace likeness {

FilterPanel::FilterPanel(QWidget* parent)
    : QWidget(parent),
      words_(new QLineEdit),
      classes_(new ClassTree),
      classSection_(new FilterSection(tr("Class"), classes_)),
      fields_(new FieldFilters({})),
      othersNote_(ui::note({})),
      clear_(ui::linkButton(tr("Clear the filter"))) {
  words_->setObjectName("words");
  words_->setPlaceholderText(tr("Name or keyword"));
  words_->setAccessibleName(tr("Filter by name or keyword"));
  words_->setClearButtonEnabled(true);
  words_->addAction(theme::icon("search", theme::Role::MutedText), QLineEdit::LeadingPosition);
  clear_->setObjectName("clearFilter");
  classSection_->setOpen(true);
  classes_->setMinimumHeight(140);

  // The classes take what room the other sections leave, and all scroll together once that is too little.
  auto* sheet = new QWidget;
  sections_ = ui::column(sheet, 0, theme::tight);
  sections_->addWidget(classSection_, 1);
  sections_->addWidget(fields_);
  sections_->addStretch();
  auto* scroll = new QScrollArea;
  scroll->setAccessibleName(tr("Filters"));
  scroll->setFocusPolicy(Qt::NoFocus);
  scroll->setWidgetResizable(true);
  scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroll->setWidget(sheet);

  QFrame* panel = ui::panel();
  ui::column(this)->addWidget(panel);
  QBoxLayout* layout = ui::column(panel, 12);
  layout->addWidget(words_);
  layout->addWidget(scroll, 1);
  layout->addWidget(othersNote_);
  layout->addWidget(clear_, 0, Qt::AlignLeft);
  setMinimumWidth(190);
  showUse();

  connect(this, &FilterPanel::edited, this, &FilterPanel::showUse);
  connect(words_, &QLineEdit::textEdited, this, &FilterPanel::edited);
  connect(classes_, &ClassTree::pickedChanged, this, &FilterPanel::edited);
  connect(clear_, &QToolButton::clicked, this, [this] {
    distribute({});
    Q_EMIT edited();
  });
}

void FilterPanel::setFilter(const Filter& filter) {
  if (filter != this->filter()) distribute(filter);
}

Filter FilterPanel::filter() const {
  Filter filter = others_;
  if (const QString words = words_->text().trimmed(); !words.isEmpty()) {
    filter.push_back({.values = {words.toStdString()}});
  }
  if (!classes_->picked().empty()) filter.push_back({Condition::Test::Equals, "class", classes_->picked()});
  std::ranges::copy(fields_->conditions(), std::back_inserter(filter));
  return filter;
}

void FilterPanel::showChoices(const FilterChoices& choices) {
  classes_->setClasses(choices.classes.values, choices.classes.total);
  if (!fields_->suits(choices)) {
    const Filter kept = filter();
    fields_->disconnect(this);  // A box that loses the focus as it goes must not count as an edit.
    delete std::exchange(fields_, new FieldFilters(choices));
    sections_->insertWidget(1, fields_);
    connect(fields_, &FieldFilters::edited, this, &FilterPanel::edited);
    distribute(kept);
  }
  fields_->showChoices(choices);
}

void FilterPanel::focusWords() {
  words_->setFocus();
  words_->selectAll();
}

void FilterPanel::distribute(Filter filter) {
  fields_->takeFrom(filter);
  QStringList words;
  std::vector<std::string> classes;
  others_.clear();
  for (const Condition& condition : filter) {
    if (condition.test == Condition::Test::Words && condition.values.size() == 1) {
      words << toQString(condition.values.front());
    } else if (picksValuesOf(condition, "class") && classes.empty()) {
      classes = condition.values;
    } else {
      others_.push_back(condition);
    }
  }
  if (words_->text().trimmed() != words.join(' ')) words_->setText(words.join(' '));
  classes_->setPicked(std::move(classes));
  showUse();
}

void FilterPanel::showUse() {
  classSection_->setInUse(!classes_->picked().empty());
  othersNote_->setText(tr("Also: %1").arg(describeFilter(others_)));
  othersNote_->setHidden(others_.empty());
  clear_->setHidden(filter().empty());
}

QString describeFilter(const Filter& filter) {
  QStringList parts;
  for (const Condition& condition : filter) {
    QStringList values;
    for (const std::string& value : condition.values)
      values << (value.empty() ? FilterPanel::tr("none") : toQString(value));
    const QString any = values.join(FilterPanel::tr(" or "));
    const QString sign = toQString(operatorOf(condition.test)).replace("<=", "≤").replace(">=", "≥");
    parts << (condition.test == Condition::Test::Words
                  ? FilterPanel::tr("“%1”").arg(any)
                  : QStringList{toQString(condition.field), sign, any}.join(' '));
  }
  return parts.join(" · ");
}

}  // namespace likeness
