#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.h"

namespace likeness {

/// One thing that the user may set: a whole number in a range, or one of some named choices.
/// Forms, help and validation are all made from this.
struct Parameter {
  struct Choice {
    std::string id;
    Text label;
  };

  static Parameter integer(std::string id, Text label, int defaultValue, int minimum, int maximum);
  /// The first choice is the default.
  static Parameter choice(std::string id, Text label, std::vector<Choice> choices);

  /// Throws UsageError, naming what is allowed.
  [[nodiscard]] int parse(std::string_view text) const;
  /// What `parse` reads back.
  [[nodiscard]] std::string format(int value) const;

  std::string id;
  Text label;
  /// Empty for a number. Otherwise the value is an index into these.
  std::vector<Choice> choices;
  int defaultValue = 0;
  int minimum = 0;
  int maximum = 0;
};

/// Values by parameter id, as the user writes them. A parameter that is left out has its default.
using Settings = std::map<std::string, std::string>;

/// A valid value for each of some parameters.
class ParameterValues {
public:
  /// Throws UsageError for an unknown parameter or a value that is not allowed.
  ParameterValues(std::span<const Parameter> parameters, const Settings& settings);

  [[nodiscard]] int operator[](const std::string& id) const { return values_.at(id); }

  /// Those that differ from their defaults, each in its one standard spelling.
  [[nodiscard]] const Settings& changed() const { return changed_; }

private:
  std::map<std::string, int> values_;
  Settings changed_;
};

}  // namespace likeness
