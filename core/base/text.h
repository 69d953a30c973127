#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

namespace likeness {

/// A sentence for the user, written as in Qt by code that does not know Qt:
///
///     Text::tr("Line %1 has %2 values.").arg(line).arg(count)
///
/// It is translated when it becomes a string, so a Text may be made before the language is chosen.
class Text {
public:
  using Translator = std::string (*)(const char* source);

  Text() = default;

  /// `source` must be a string literal.
  static Text tr(const char* source) { return Text(source); }

  /// Fills the next of %1 to %9. The value stays as it is, even if it holds a placeholder itself.
  template <class Value>
  [[nodiscard]] Text arg(const Value& value) const {
    Text text = *this;
    text.arguments_.push_back(fmt::format("{}", value));
    return text;
  }
  [[nodiscard]] Text arg(const Text& value) const { return arg(value.str()); }

  /// The translated sentence, in UTF-8.
  [[nodiscard]] std::string str() const;

  /// Called once, at start-up, before any other thread runs.
  static void setTranslator(Translator translator);

private:
  explicit Text(const char* source) : source_(source) {}

  const char* source_ = "";
  std::vector<std::string> arguments_;
};

}  // namespace likeness
