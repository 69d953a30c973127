#pragma once

#include "core/descriptors/feature_source.h"
#include "core/retrieval/term.h"

namespace likeness {

/// The default method before re-ranking. It ignores position, size, orientation and handedness.
std::shared_ptr<const Term> prepareShapeTerm(const FeatureSource& source, const Progress& progress = {});

/// Names the versions of the term's features and of its matching, for cache keys.
std::string shapeTermKey();

}  // namespace likeness
