#include "core/descriptors/feature_source.h"

#include "core/base/rows.h"

namespace likeness {

FeatureReader FeatureSource::reader(const Extractor& extractor, const Progress& progress) const {
  return
      [all = features(extractor, progress)](std::span<const std::size_t> rows) { return picked(*all, rows); };
}

Blob FeatureSource::lasting(const std::string& key, const std::function<Blob()>& compute) const {
  if (!isLarge()) return derived(key, compute);
  Blob result = recall(key);
  if (result.empty()) keep(key, result = compute());
  return result;
}

}  // namespace likeness
