#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace likeness {

/// How the distances of several terms are put on one scale before they are added.
enum class Normalization { Alpha, Max, Mean, ZScore, Rank };

struct TermSpec {
  /// "shape", a descriptor's id, or the name of imported features.
  std::string descriptor;
  /// Only those that differ from their defaults.
  std::map<std::string, std::string> parameters;
  /// Empty for "shape", which has its own matcher.
  std::string measure;
  double weight = 1;

  bool operator==(const TermSpec&) const = default;
};

/// A way of searching: terms, then their fusion, then optional re-ranking.
struct Method {
  std::vector<TermSpec> terms;
  Normalization normalization = Normalization::Alpha;
  bool rerank = false;

  bool operator==(const Method&) const = default;
};

inline constexpr std::string_view shapeTermId = "shape";

/// "shape", re-ranked.
Method defaultMethod();

/// Reads "default", or terms joined by "+" as in "shape+2*cord[bins=32]:l2". A normalisation and
/// re-ranking may follow, as in "dbf:l1+sil:l1@mean@rerank". Throws UsageError.
Method parseMethod(std::string_view text);

/// Shows every setting that is not the default. `parseMethod` reads it back.
std::string methodName(const Method& method);

/// Reads a descriptor alone, as in "cord[bins=32]", into a term with no measure. Throws UsageError.
TermSpec parseDescriptor(std::string_view text);

/// A term's descriptor and parameters, without its weight and measure.
std::string descriptorName(const TermSpec& term);

/// In the order of `Normalization`.
inline constexpr std::array<std::string_view, 5> normalizationIds{"alpha", "max", "mean", "zscore", "rank"};

/// Throws UsageError.
Normalization parseNormalization(std::string_view id);

/// Throws UsageError unless features imported under `name` could be used in a method.
void checkImportedName(std::string_view name);

}  // namespace likeness
