#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/blob.h"
#include "core/base/progress.h"
#include "core/geometry/analysis.h"

namespace likeness {

/// How one kind of feature is computed from a mesh.
struct Extractor {
  /// Names the descriptor, its version and its parameters: equal keys give equal features.
  std::string key;
  /// Empty for features that were imported, which cannot be computed.
  std::function<Blob(Analysis&)> extract;
};

/// One feature for each model of a collection, in row order.
using Features = std::vector<Blob>;

/// Fetches the features of some rows, in the order given. It may outlive its source.
using FeatureReader = std::function<Features(std::span<const std::size_t> rows)>;

/// Up to this many models, every search is exact.
inline constexpr std::size_t largestSmallCollection = 5000;

/// An unchanging set of models as a search sees it: numbered rows with features, and no labels.
/// Safe to use from several threads.
class FeatureSource {
public:
  virtual ~FeatureSource() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;

  /// Too large to compare every pair, or to hold every feature in memory.
  [[nodiscard]] virtual bool isLarge() const { return size() > largestSmallCollection; }

  /// Equal for identical files, whatever rows they are in.
  [[nodiscard]] virtual std::uint64_t contentOf(std::size_t row) const { return row; }

  /// Extracts whatever is not cached yet, reading each mesh once for all the extractors.
  virtual void require(std::span<const Extractor> extractors, const Progress& progress) const = 0;

  /// Extracts first, if need be.
  [[nodiscard]] virtual std::shared_ptr<const Features> features(const Extractor& extractor,
                                                                 const Progress& progress) const = 0;

  /// For those who need only a few features at a time.
  [[nodiscard]] virtual FeatureReader reader(const Extractor& extractor, const Progress& progress) const;

  /// The feature vectors that were imported under `name`, as floats. Throws UsageError if there are none.
  [[nodiscard]] virtual Extractor imported(const std::string& name) const = 0;

  /// Something worked out from exactly these models, such as their neighbour graph. It is computed once and
  /// kept until the models change. `key` must name everything else that it depends on.
  [[nodiscard]] virtual Blob derived(const std::string& key, const std::function<Blob()>& compute) const = 0;

  /// Like `derived`, but a large collection keeps it for as long as most of its models stay.
  [[nodiscard]] Blob lasting(const std::string& key, const std::function<Blob()>& compute) const;

  /// The two halves of `lasting`, for what is brought up to date in between. Empty if nothing is kept.
  [[nodiscard]] virtual Blob recall(const std::string& /*key*/) const { return {}; }
  virtual void keep(const std::string& /*key*/, const Blob& /*result*/) const {}
};

}  // namespace likeness
