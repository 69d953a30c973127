#include "widgets/explore/field_filters.h"

#include <QBoxLayout>

#include "widgets/explore/facet_list.h"
#include "widgets/explore/filter_section.h"
#include "widgets/explore/range_editor.h"
#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

template <class Choice>
std::vector<std::string> fieldsOf(const std::vector<Choice>& choices) {
  std::vector<std::string> fields;
  std::ranges::transform(choices, std::back_inserter(fields), &Choice::field);
  return fields;
}

std::string titleOf(const Quantity& size) {
  return size.unit.empty() ? size.title : fmt::format("{} ({})", size.title, size.unit);
}

std::vector<std::vector<std::string>> outlineOf(const FilterChoices& choices) {
  std::vector<std::string> sizes;
  std::ranges::transform(choices.sizes, std::back_inserter(sizes), titleOf);
  return {fieldsOf(choices.facets), fieldsOf(choices.numbers), sizes};
}

}  // namespace

FieldFilters::FieldFilters(const FilterChoices& choices) : outline_(outlineOf(choices)) {
  ui::column(this, 0, theme::tight);
  for (const Facet& facet : choices.facets) {
    FacetList* list = facets_.emplace_back(new FacetList(facet));
    connect(list, &FacetList::edited, this, &FieldFilters::edited);
    addSection(toQString(facet.field), list, {facet.field})->setOpen(facets_.size() == 1);
  }
  for (const Quantity& number : choices.numbers)
    addSection(toQString(number.title), makeRange(number), {number.field});
  if (!choices.sizes.empty()) {
    auto* sizes = new QWidget;
    QBoxLayout* layout = ui::column(sizes, 0, 0);
    for (const Quantity& size : choices.sizes) {
      layout->addWidget(ui::label(toQString(titleOf(size)), theme::Type::Small));
      layout->addWidget(makeRange(size));
    }
    addSection(tr("Size"), sizes, fieldsOf(choices.sizes));
  }
  connect(this, &FieldFilters::edited, this, &FieldFilters::markSections);
}

bool FieldFilters::suits(const FilterChoices& choices) const {
  return outlineOf(choices) == outline_;
}

void FieldFilters::showChoices(const FilterChoices& choices) {
  for (std::size_t i = 0; i < facets_.size(); ++i) facets_[i]->showFacet(choices.facets[i]);
  auto range = ranges_.begin();
  for (const auto* quantities : {&choices.numbers, &choices.sizes}) {
    for (const Quantity& quantity : *quantities) (*range++)->showQuantity(quantity);
  }
}

void FieldFilters::takeFrom(Filter& filter) {
  for (FacetList* facet : facets_) facet->takeFrom(filter);
  for (RangeEditor* range : ranges_) range->takeFrom(filter);
  markSections();
}

Filter FieldFilters::conditions() const {
  Filter filter;
  for (const FacetList* facet : facets_) std::ranges::copy(facet->conditions(), std::back_inserter(filter));
  for (const RangeEditor* range : ranges_) std::ranges::copy(range->conditions(), std::back_inserter(filter));
  return filter;
}

FilterSection* FieldFilters::addSection(const QString& title, QWidget* content,
                                        std::vector<std::string> fields) {
  auto* section = new FilterSection(title, content);
  layout()->addWidget(section);
  sections_.emplace_back(section, std::move(fields));
  return section;
}

RangeEditor* FieldFilters::makeRange(const Quantity& quantity) {
  RangeEditor* range = ranges_.emplace_back(new RangeEditor(quantity));
  connect(range, &RangeEditor::edited, this, &FieldFilters::edited);
  return range;
}

void FieldFilters::markSections() {
  const std::vector<std::string> used = fieldsOf(conditions());
  for (const auto& [section, fields] : sections_)
    section->setInUse(std::ranges::find_first_of(fields, used) != fields.end());
}

}  // namespace likeness
