#pragma once

#include <map>
#include <mutex>
#include <utility>

#include "core/base/error.h"
#include "core/descriptors/feature_source.h"

namespace likeness::test {

/// A collection of meshes with no library behind it.
class MemorySource final : public FeatureSource {
public:
  explicit MemorySource(std::vector<Mesh> meshes) : meshes_(std::move(meshes)) {}

  [[nodiscard]] const Mesh& mesh(std::size_t row) const { return meshes_[row]; }
  [[nodiscard]] std::size_t size() const override { return meshes_.size(); }

  void require(std::span<const Extractor> extractors, const Progress& progress) const override {
    for (const Extractor& extractor : extractors) std::ignore = features(extractor, progress);
  }

  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& extractor,
                                                         const Progress& progress) const override {
    const std::scoped_lock lock(mutex_);
    if (!features_.contains(extractor.key)) {
      Features extracted;
      for (const Mesh& each : meshes_) {
        progress.check();
        Analysis analysis(each);
        extracted.push_back(extractor.extract(analysis));
      }
      features_[extractor.key] = std::make_shared<const Features>(std::move(extracted));
    }
    return features_[extractor.key];
  }

  [[nodiscard]] Extractor imported(const std::string& name) const override {
    throw UsageError("nothing was imported as " + name);
  }

  [[nodiscard]] Blob derived(const std::string& /*key*/,
                             const std::function<Blob()>& compute) const override {
    return compute();
  }

private:
  std::vector<Mesh> meshes_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<const Features>> features_;
};

}  // namespace likeness::test
