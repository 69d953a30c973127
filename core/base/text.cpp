#include "core/base/text.h"

namespace likeness {
namespace {

Text::Translator installedTranslator = nullptr;

}  // namespace

std::string Text::str() const {
  const std::string pattern = installedTranslator != nullptr ? installedTranslator(source_) : source_;
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && argument < arguments_.size()) {
      result += arguments_[argument];
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

void Text::setTranslator(Translator translator) {
  installedTranslator = translator;
}

}  // namespace likeness
