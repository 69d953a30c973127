#pragma once

#include <memory>
#include <vector>

#include "core/descriptors/feature_source.h"
#include "core/retrieval/method.h"
#include "core/retrieval/term.h"

namespace likeness {

/// The features that a method needs, so that an indexer can extract them while it has each mesh at hand.
/// Imported features are not among them.
std::vector<Extractor> extractorsOf(const Method& method);

/// The method's terms, fused into one but not re-ranked. The result does not refer to `source`.
std::shared_ptr<const Term> prepareTerms(const Method& method, const FeatureSource& source,
                                         const Progress& progress = {});

/// Names all that the distances of `prepareTerms` depend on besides the models: a key for derived data.
std::string cacheKeyOf(const Method& method, const FeatureSource& source);

}  // namespace likeness
