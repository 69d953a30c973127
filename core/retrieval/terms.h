#pragma once

#include <memory>
#include <vector>

#include "core/base/error.h"
#include "core/descriptors/feature_source.h"
#include "core/retrieval/method.h"
#include "core/retrieval/term.h"

namespace likeness {

/// A pairing has no meaning, as with a single number under a measure of proportions.
class NotApplicable : public UsageError {
public:
  using UsageError::UsageError;
};

/// The features that a method needs, so that an indexer can extract them while it has each mesh at hand.
/// Imported features are not among them.
std::vector<Extractor> extractorsOf(const Method& method);

/// The method's terms, fused into one but not re-ranked. The result does not refer to `source`.
/// Throws NotApplicable.
std::shared_ptr<const Term> prepareTerms(const Method& method, const FeatureSource& source,
                                         const Progress& progress = {});

/// The vectors of a term's descriptor, built in or imported, one model a row. Throws UsageError for "shape".
Matrix featureMatrix(const TermSpec& term, const FeatureSource& source, const Progress& progress = {});

/// Names all that the distances of `prepareTerms` depend on besides the models: a key for derived data.
std::string cacheKeyOf(const Method& method, const FeatureSource& source);

}  // namespace likeness
