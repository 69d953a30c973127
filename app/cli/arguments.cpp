#include "app/cli/arguments.h"

#include <QRegularExpression>
#include <charconv>
#include <optional>

#include "core/base/error.h"

namespace likeness::cli {
namespace {

template <class Number>
std::optional<Number> parseBetween(const std::string& text, Number minimum, Number maximum) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= minimum && number <= maximum) return number;
  return std::nullopt;
}

}  // namespace

bool Arguments::has(const std::string& name) const {
  const auto found = entries_.find(name);
  return found != entries_.end() && found->second.given;
}

std::string Arguments::value(const std::string& name) const {
  return values(name).empty() ? std::string() : values(name).front();
}

const std::vector<std::string>& Arguments::values(const std::string& name) const {
  return entries_.at(name).values;
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  static const QRegularExpression separator(R"(,(?![^\[]*\]))");
  std::vector<std::string> items;
  for (const std::string& text : values(name)) {
    for (const QString& item : QString::fromStdString(text).split(separator)) {
      if (!item.trimmed().isEmpty()) items.push_back(item.trimmed().toStdString());
    }
  }
  return items;
}

int Arguments::integer(const std::string& name, int minimum, int maximum) const {
  if (const auto parsed = parseBetween(value(name), minimum, maximum)) return *parsed;
  const Text message = maximum == std::numeric_limits<int>::max()
                           ? Text::tr("%1 must be a whole number of %3 or more, not \"%2\".")
                           : Text::tr("%1 must be a whole number from %3 to %4, not \"%2\".");
  throw UsageError(message.arg(name).arg(value(name)).arg(minimum).arg(maximum));
}

double Arguments::number(const std::string& name, double minimum, double maximum) const {
  if (const auto parsed = parseBetween(value(name), minimum, maximum)) return *parsed;
  const Text message = Text::tr("%1 must be a number from %3 to %4, not \"%2\".");
  throw UsageError(message.arg(name).arg(value(name)).arg(minimum).arg(maximum));
}

}  // namespace likeness::cli
