#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/descriptors/feature_source.h"
#include "core/library/model.h"
#include "core/library/store/store.h"

// The tables whose contents can be computed again.
namespace likeness {

/// Which contents have which of some features.
class CachedFeatures {
public:
  CachedFeatures(Database& database, std::span<const Extractor> extractors);

  [[nodiscard]] bool hasAll(ContentHash content) const;

  /// Computes those that are lacking, and returns the write that keeps them.
  [[nodiscard]] Write extractRest(ContentHash content, const Mesh& mesh, const Progress& progress) const;

private:
  struct Kind {
    Extractor extractor;
    std::unordered_set<ContentHash> contents;
  };
  std::vector<Kind> kinds_;
};

std::optional<Blob> readFeature(Database& database, const std::string& extractorKey, ContentHash content);
/// Leaves it be if it is there already.
void writeFeature(Database& database, const std::string& extractorKey, ContentHash content,
                  std::span<const std::byte> data);

/// Visits every cached feature of one kind, in no particular order.
void visitFeatures(Database& database, const std::string& extractorKey,
                   const std::function<void(ContentHash, std::span<const std::byte>)>& visit);

std::optional<Blob> readDerived(Database& database, const std::string& key, std::uint64_t fingerprint);

struct DerivedLimits {
  std::size_t bytes = 512U << 20U;
  std::size_t count = 4096;
};

/// Replaces what the key held for other models, and drops the oldest results that exceed the limits.
void writeDerived(Database& database, const std::string& key, std::uint64_t fingerprint, const Blob& data,
                  const DerivedLimits& limits = {});

/// Drops what was computed from contents that no model has any more. A missing model keeps its own.
void dropOrphanedCache(Database& database);

}  // namespace likeness
