#include "core/library/filter.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/library/field.h"
#include "core/library/names.h"

namespace likeness {
namespace {

using Test = Condition::Test;
using RowTest = std::function<bool(std::size_t row)>;

constexpr std::array<std::pair<std::string_view, Test>, 7> operators{{{"=", Test::Equals},
                                                                      {"!=", Test::Differs},
                                                                      {"~", Test::Contains},
                                                                      {"<", Test::Less},
                                                                      {"<=", Test::AtMost},
                                                                      {">", Test::Greater},
                                                                      {">=", Test::AtLeast}}};

/// The value's ancestors, then the value itself.
std::vector<std::string_view> lineageOf(std::string_view value, std::string_view separator) {
  std::vector<std::string_view> lineage;
  for (std::size_t end = separator.empty() ? std::string_view::npos : value.find(separator);
       end != std::string_view::npos; end = value.find(separator, end + separator.size())) {
    lineage.push_back(value.substr(0, end));
  }
  lineage.push_back(value);
  return lineage;
}

RowTest hasWords(const Collection& collection, const std::string& text) {
  const QByteArrayList words = QByteArray::fromStdString(folded(text)).split(' ');
  return [&collection, words](std::size_t row) {
    const Model& model = collection.model(row);
    std::string all = model.path + ' ' + model.label + ' ' + model.notes;
    for (const auto& field : model.fields) all.append(" ").append(field.second);
    all = folded(all);
    return std::ranges::all_of(
        words, [&](const QByteArray& word) { return all.find(word.constData()) != std::string::npos; });
  };
}

/// Which of the texts that models have equal `wanted`.
std::set<std::string_view> equalTexts(const std::map<std::string_view, std::string>& foldedTexts,
                                      const std::string& wanted, std::string_view separator) {
  std::set<std::string_view> fromTop;
  std::set<std::string_view> atAnyLevel;
  const std::string level = fmt::format("{1}{0}{1}", wanted, separator);
  for (const auto& [text, plain] : foldedTexts) {
    if (plain == wanted) fromTop.insert(text);
    if (separator.empty()) continue;
    const std::size_t place = fmt::format("{1}{0}{1}", plain, separator).find(level);
    if (place != std::string::npos) (place == 0 ? fromTop : atAnyLevel).insert(text);
  }
  // "amphora" will do for "vessel > amphora", unless it is a whole class's name itself.
  return fromTop.empty() ? atAnyLevel : fromTop;
}

RowTest textTest(const Collection& collection, const Field& field, const Condition& condition) {
  if (field.isMeasurement()) {
    throw UsageError(Text::tr("%1 is a measurement: compare it with < or >.").arg(condition.field));
  }
  std::map<std::string_view, std::string> foldedTexts;
  for (const Model& model : collection.models()) {
    const auto [entry, isNew] = foldedTexts.try_emplace(field.text(model));
    if (isNew) entry->second = folded(entry->first);
  }
  std::set<std::string_view> matching;
  for (const std::string& value : condition.values) {
    const std::string wanted = folded(value);
    if (condition.test != Test::Contains) {
      std::set<std::string_view> equal = equalTexts(foldedTexts, wanted, field.separator());
      // Programmers write "==", though a value may also start with "=".
      if (equal.empty() && wanted.starts_with('='))
        equal = equalTexts(foldedTexts, folded(wanted.substr(1)), field.separator());
      matching.merge(equal);
      continue;
    }
    for (const auto& [text, plain] : foldedTexts) {
      if (!plain.empty() && plain.find(wanted) != std::string::npos) matching.insert(text);
    }
  }
  return [&collection, field, matching, negated = condition.test == Test::Differs](std::size_t row) {
    return matching.contains(field.text(collection.model(row))) != negated;
  };
}

RowTest numberTest(const Collection& collection, const Field& field, Test test, const std::string& text) {
  const Field::Bound bound = field.bound(text);
  // Coordinates are single-precision, so 20 cm may have been measured as 19.999999.
  const double slack = field.isMeasurement() && bound.value < 1e5 ? 1e-6 * std::abs(bound.value) : 0;
  return [&collection, bound, slack, test, numbers = field.numbers()](std::size_t row) {
    if (!numbers[row] || (bound.real && !collection.model(row).metresPerUnit)) return false;
    const double excess = *numbers[row] - bound.value;
    if (std::abs(excess) <= slack) return test == Test::AtMost || test == Test::AtLeast;
    return (excess < 0) == (test == Test::Less || test == Test::AtMost);
  };
}

/// The condition holds where any of these does.
std::vector<RowTest> testsOf(const Collection& collection, const Condition& condition) {
  if (condition.test == Test::Equals || condition.test == Test::Differs || condition.test == Test::Contains) {
    return {textTest(collection, Field(collection, condition.field), condition)};
  }
  std::vector<RowTest> tests;
  tests.reserve(condition.values.size());
  for (const std::string& value : condition.values) {
    tests.push_back(condition.test == Test::Words
                        ? hasWords(collection, value)
                        : numberTest(collection, Field(collection, condition.field), condition.test, value));
  }
  return tests;
}

}  // namespace

std::string_view operatorOf(Test test) {
  const auto* const found = std::ranges::find(operators, test, [](const auto& each) { return each.second; });
  return found == operators.end() ? "" : found->first;
}

Test testOf(std::string_view symbol) {
  const auto* const found = std::ranges::find(operators, symbol, [](const auto& each) { return each.first; });
  return found == operators.end() ? Test::Words : found->second;
}

Condition parseCondition(std::string_view text) {
  static const QRegularExpression comparison(QStringLiteral("^([^=<>~]+?)(!=|<=|>=|[=~<>])(.*)$"),
                                             QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression leadingOperator(QStringLiteral("^(!=|[=~<>])"));
  const QString typed = QString::fromUtf8(text).trimmed();
  if (typed.contains(leadingOperator)) {
    throw UsageError(Text::tr("The filter \"%1\" needs a field before it, as in culture=Greek.").arg(text));
  }
  const QRegularExpressionMatch match = comparison.match(typed);
  if (!match.hasMatch()) return {.values = {std::string(text)}};
  const auto part = [&](int group) { return match.captured(group).trimmed().toStdString(); };
  return {testOf(part(2)), part(1), {part(3)}};
}

bool needsDetails(const Filter& filter) {
  return std::ranges::any_of(filter, [](const Condition& each) { return Field::isMeasurement(each.field); });
}

std::vector<bool> admittedRows(const Collection& collection, const Filter& filter) {
  std::vector<bool> admitted(collection.size(), true);
  for (const Condition& condition : filter) {
    if (condition.values.empty()) continue;
    const std::vector<RowTest> tests = testsOf(collection, condition);
    for (std::size_t row = 0; row < admitted.size(); ++row) {
      admitted[row] =
          admitted[row] && std::ranges::any_of(tests, [&](const RowTest& test) { return test(row); });
    }
  }
  return admitted;
}

std::vector<FacetValue> facetOf(const Collection& collection, const std::string& field,
                                const std::vector<bool>& admitted) {
  const Field facet(collection, field);
  std::map<std::string_view, std::size_t> counts;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    counts[facet.text(collection.model(row))] += admitted[row] ? 1 : 0;
  }
  counts.erase("");
  std::map<std::string, FacetValue> byFolded;
  for (const auto& [text, count] : counts) {
    for (const std::string_view value : lineageOf(text, facet.separator())) {
      byFolded.try_emplace(folded(value), FacetValue{std::string(value)}).first->second.count += count;
    }
  }
  std::vector<FacetValue> values;
  values.reserve(byFolded.size());
  for (auto& entry : byFolded) values.push_back(std::move(entry.second));
  return values;
}

std::optional<NumberRange> rangeOf(const Collection& collection, const std::string& field) {
  const Field numeric(collection, field);
  std::vector<double> numbers;
  try {
    for (const std::optional<double>& number : numeric.numbers()) {
      if (number) numbers.push_back(*number);
    }
  } catch (const UsageError&) {
    return std::nullopt;
  }
  const std::size_t filled = std::ranges::count_if(
      collection.models(), [&](const Model& model) { return !numeric.text(model).empty(); });
  if (2 * numbers.size() <= filled) return std::nullopt;
  const auto [least, greatest] = std::ranges::minmax(numbers);
  return NumberRange{least, greatest};
}

}  // namespace likeness
