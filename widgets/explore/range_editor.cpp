#include "widgets/explore/range_editor.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <cmath>

#include "widgets/ui/controls.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

/// Short enough for a box, and as it could be typed.
QString brief(double number) {
  const bool whole = std::abs(number) >= 100 && std::abs(number) < 1e7;
  QLocale locale;
  locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
  if (whole) return locale.toString(number, 'f', 0);
  const bool plain = std::abs(number) >= 0.01 && std::abs(number) < 100;
  return locale.toString(number, 'g', plain ? 3 : 2).remove('+');
}

}  // namespace

RangeEditor::RangeEditor(const Quantity& quantity)
    : quantity_(quantity),
      bounds_{{{Condition::Test::AtLeast, new QLineEdit}, {Condition::Test::AtMost, new QLineEdit}}} {
  auto& [least, most] = bounds_;
  least.box->setObjectName(toQString(quantity.field + " from"));
  most.box->setObjectName(toQString(quantity.field + " to"));
  least.box->setAccessibleName(tr("%1, at least").arg(toQString(quantity.title)));
  most.box->setAccessibleName(tr("%1, at most").arg(toQString(quantity.title)));
  QBoxLayout* layout = ui::row(this, 0, theme::tight);
  layout->setContentsMargins(0, 2, 0, theme::tight);
  layout->addWidget(least.box);
  layout->addWidget(ui::label("–"));
  layout->addWidget(most.box);
  for (Bound& bound : bounds_) {
    bound.box->setProperty("kind", "narrow");
    bound.box->setToolTip(ui::plainToolTip(bound.box->accessibleName()));
    connect(bound.box, &QLineEdit::editingFinished, this, [this, &bound] { commit(bound); });
  }
}

void RangeEditor::showQuantity(const Quantity& quantity) {
  quantity_ = quantity;
  bounds_[0].box->setPlaceholderText(brief(quantity.range.least));
  bounds_[1].box->setPlaceholderText(brief(quantity.range.greatest));
}

void RangeEditor::takeFrom(Filter& filter) {
  for (Bound& bound : bounds_) {
    const auto own = std::ranges::find_if(filter, [&](const Condition& each) {
      return each.test == bound.test && each.field == quantity_.field && each.values.size() == 1;
    });
    bound.value = own == filter.end() ? "" : own->values.front();
    bound.box->setText(toQString(bound.value));
    if (own != filter.end()) filter.erase(own);
  }
}

Filter RangeEditor::conditions() const {
  Filter filter;
  for (const Bound& bound : bounds_) {
    if (!bound.value.empty()) filter.push_back({bound.test, quantity_.field, {bound.value}});
  }
  return filter;
}

void RangeEditor::commit(Bound& bound) {
  QString text = bound.box->text().trimmed();
  if (text == toQString(bound.value)) return;
  // Written out, the bound keeps its meaning when the collection's unit changes.
  const bool bare = !text.isEmpty() && std::ranges::none_of(text, [](QChar each) { return each.isLetter(); });
  if (bare && !quantity_.unit.empty()) text += ' ' + toQString(quantity_.unit);
  bound.box->setText(text);
  bound.value = text.toStdString();
  Q_EMIT edited();
}

}  // namespace likeness
