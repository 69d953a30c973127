#include "core/base/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/base/error.h"

namespace likeness {
namespace {

template <class Items>
std::string listIds(const Items& items) {
  std::vector<std::string_view> ids;
  ids.reserve(items.size());
  for (const auto& item : items) ids.emplace_back(item.id);
  return fmt::format("{}", fmt::join(ids, ", "));
}

}  // namespace

Parameter Parameter::integer(std::string id, Text label, int defaultValue, int minimum, int maximum) {
  return {std::move(id), std::move(label), {}, defaultValue, minimum, maximum};
}

Parameter Parameter::choice(std::string id, Text label, std::vector<Choice> choices) {
  const int last = static_cast<int>(choices.size()) - 1;
  return {std::move(id), std::move(label), std::move(choices), 0, 0, last};
}

int Parameter::parse(std::string_view text) const {
  if (!choices.empty()) {
    const auto found = std::ranges::find(choices, text, &Choice::id);
    if (found != choices.end()) return static_cast<int>(found - choices.begin());
    throw UsageError(
        Text::tr("\"%1\" must be one of %2, not \"%3\".").arg(id).arg(listIds(choices)).arg(text));
  }
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < minimum || value > maximum) {
    throw UsageError(Text::tr("\"%1\" must be a whole number from %2 to %3, not \"%4\".")
                         .arg(id)
                         .arg(minimum)
                         .arg(maximum)
                         .arg(text));
  }
  return value;
}

std::string Parameter::format(int value) const {
  return choices.empty() ? std::to_string(value) : choices.at(value).id;
}

ParameterValues::ParameterValues(std::span<const Parameter> parameters, const Settings& settings) {
  for (const Parameter& parameter : parameters) values_[parameter.id] = parameter.defaultValue;
  for (const auto& [id, text] : settings) {
    const auto parameter = std::ranges::find(parameters, id, &Parameter::id);
    if (parameter == parameters.end()) {
      throw UsageError(
          parameters.empty()
              ? Text::tr("There is no parameter \"%1\", nor any other.").arg(id)
              : Text::tr("There is no parameter \"%1\". Choose from: %2.").arg(id).arg(listIds(parameters)));
    }
    const int value = values_[id] = parameter->parse(text);
    if (value != parameter->defaultValue) changed_[id] = parameter->format(value);
  }
}

}  // namespace likeness
