#include "core/retrieval/method.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/base/error.h"
#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"

namespace likeness {
namespace {

constexpr std::string_view defaultId = "default";
constexpr std::string_view rerankId = "rerank";
constexpr std::string_view punctuation = "+*:@[];,=";
constexpr double lightest = 1e-6;
constexpr double heaviest = 1e6;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

/// The papers write "DSR", so built-in names may be in either case. An imported name stays as it is.
std::string standardSpelling(std::string_view name) {
  std::string lowered(name);
  for (char& letter : lowered) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const bool builtIn = lowered == defaultId || lowered == shapeTermId || findDescriptor(lowered) != nullptr;
  return builtIn ? lowered : std::string(name);
}

Settings parseSettings(std::string_view text) {
  Settings settings;
  for (const std::string_view setting : split(text, ";,")) {
    if (setting.empty()) continue;
    const auto sides = split(setting, "=");
    if (sides.size() != 2) {
      throw UsageError(Text::tr("Write a parameter as in \"bins=32\", not \"%1\".").arg(setting));
    }
    if (!settings.emplace(sides[0], sides[1]).second) {
      throw UsageError(Text::tr("The parameter \"%1\" is set twice.").arg(sides[0]));
    }
  }
  return settings;
}

double parseWeight(const std::string& text) {
  double weight = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, weight).ptr != end || !(weight >= lightest && weight <= heaviest)) {
    throw UsageError(Text::tr("A weight must be a number from %1 to %2, not \"%3\".")
                         .arg(lightest)
                         .arg(heaviest)
                         .arg(text));
  }
  return weight;
}

TermSpec parseTerm(std::string_view text) {
  const auto factors = split(text, "*");
  const auto sides = split(factors.back(), ":");
  if (factors.size() > 2 || sides.size() > 2 || sides.front().empty()) {
    throw UsageError(
        Text::tr("Write a term as in \"dsr:l1\" or \"2*cord[bins=32]:l2\", not \"%1\".").arg(text));
  }
  TermSpec term = parseDescriptor(sides.front());
  if (factors.size() == 2) term.weight = parseWeight(std::string(factors.front()));

  if (term.descriptor == shapeTermId) {
    if (sides.size() == 2) throw UsageError(Text::tr("\"shape\" has its own matcher, and takes no measure."));
  } else if (sides.size() == 2) {
    term.measure = measureById(sides.back()).id;
  } else if (findDescriptor(term.descriptor) != nullptr) {
    throw UsageError(Text::tr("\"%1\" needs a measure, as in \"%1:l1\".").arg(sides.front()));
  } else {
    throw UsageError(Text::tr("There is no method \"%1\". Try \"default\", or a descriptor and a measure, as "
                              "in \"dsr:l1\".")
                         .arg(text));
  }
  return term;
}

std::string termName(const TermSpec& term) {
  return (term.weight == 1 ? "" : fmt::format("{}*", term.weight)) + descriptorName(term) +
         (term.measure.empty() ? "" : ':' + term.measure);
}

}  // namespace

Method defaultMethod() {
  TermSpec shape;
  shape.descriptor = shapeTermId;
  return {.terms = {shape}, .rerank = true};
}

Method parseMethod(std::string_view text) {
  const auto parts = split(text, "@");
  Method method;
  if (standardSpelling(parts.front()) == defaultId) {
    method = defaultMethod();
  } else {
    for (const std::string_view term : split(parts.front(), "+")) method.terms.push_back(parseTerm(term));
  }
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (parts[i] == rerankId) {
      method.rerank = true;
    } else {
      method.normalization = parseNormalization(parts[i]);
    }
  }
  return method;
}

std::string methodName(const Method& method) {
  if (method.rerank && method.terms == defaultMethod().terms) return std::string(defaultId);
  std::string name;
  for (const TermSpec& term : method.terms) name += (name.empty() ? "" : "+") + termName(term);
  if (method.terms.size() > 1 && method.normalization != Normalization::Alpha) {
    name += fmt::format("@{}", normalizationIds.at(static_cast<std::size_t>(method.normalization)));
  }
  return method.rerank ? fmt::format("{}@{}", name, rerankId) : name;
}

TermSpec parseDescriptor(std::string_view text) {
  const auto parts = split(text, "[]");
  if (parts.size() != 1 && !(parts.size() == 3 && trimmed(text).ends_with(']'))) {
    throw UsageError(
        Text::tr("Write parameters as in \"cord[bins=32;votes=vertex]\", not \"%1\". In a shell, "
                 "put quotes around them.")
            .arg(text));
  }
  TermSpec term;
  term.descriptor = standardSpelling(parts.front());
  if (term.descriptor == defaultId) {
    throw UsageError(Text::tr("\"default\" is a whole method. As a term of another, write \"shape\"."));
  }
  if (parts.size() == 3) term.parameters = parseSettings(parts[1]);
  if (term.descriptor == shapeTermId && !term.parameters.empty()) {
    throw UsageError(Text::tr("\"shape\" has no parameters."));
  }
  // Any other name may be that of imported features, which only a collection knows.
  if (!term.parameters.empty())
    term.parameters = descriptor(term.descriptor).values(term.parameters).changed();
  return term;
}

std::string descriptorName(const TermSpec& term) {
  if (term.parameters.empty()) return term.descriptor;
  std::string settings;
  for (const auto& [id, value] : term.parameters) {
    settings += fmt::format("{}{}={}", settings.empty() ? "" : ";", id, value);
  }
  return fmt::format("{}[{}]", term.descriptor, settings);
}

Normalization parseNormalization(std::string_view id) {
  const auto* found = std::ranges::find(normalizationIds, id);
  if (found != normalizationIds.end()) return static_cast<Normalization>(found - normalizationIds.begin());
  throw UsageError(Text::tr("There is no normalisation \"%1\". Choose from: %2.")
                       .arg(id)
                       .arg(fmt::to_string(fmt::join(normalizationIds, ", "))));
}

void checkImportedName(std::string_view name) {
  const std::string spelling = standardSpelling(name);
  if (spelling == defaultId || spelling == shapeTermId || findDescriptor(spelling) != nullptr) {
    throw UsageError(Text::tr("\"%1\" is built in. Choose another name.").arg(name));
  }
  const auto isForbidden = [](unsigned char letter) {
    return letter <= ' ' || punctuation.find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (name.empty() || std::ranges::any_of(name, isForbidden)) {
    throw UsageError(
        Text::tr("The name of features must be one word, with none of %1 in it.").arg(punctuation));
  }
}

}  // namespace likeness
