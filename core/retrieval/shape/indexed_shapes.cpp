#include "core/retrieval/shape/indexed_shapes.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/base/rows.h"

namespace likeness {
namespace {

constexpr std::size_t fewestCandidates = 1000;
/// Few enough for their features to be in the cache still when they are compared.
constexpr std::size_t shapesLoadedAtOnce = 4 * panelWidth;

}  // namespace

IndexedShapes::IndexedShapes(const FeatureSource& source, const std::string& key, const Progress& progress)
    : size_(source.size()), index_(source, key, progress), read_(source.reader(shapeExtractor(), progress)) {}

std::vector<float> IndexedShapes::distances(const Query& query) const {
  const Matrix row = compare(index_.matcher()->probes(Features{featureOf(query)}), rowRange(0, size_));
  return {row.data(), row.data() + row.size()};
}

Matrix IndexedShapes::matrix(const Progress& progress) const {
  return load(rowRange(0, size_)).matrix(progress);
}

Matrix IndexedShapes::rows(std::size_t first, std::size_t count) const {
  return compare(index_.matcher()->probes(read_(rowRange(first, count))), rowRange(0, size_));
}

std::shared_ptr<const Term> IndexedShapes::among(std::span<const std::size_t> rows) const {
  return std::make_shared<const LoadedShapes>(load(rows));
}

std::optional<float> IndexedShapes::alikeDistance() const {
  return LoadedShapes::alikeDistanceAmong(size_);
}

std::vector<Neighbour> IndexedShapes::shortlist(const Query& query, std::size_t count,
                                                const Admits& admits) const {
  const Blob feature = featureOf(query);
  const ShapeIndex::Signature signature = index_.signatureOf(feature);
  std::vector<std::size_t> admitted = rowRange(0, size_);
  std::erase_if(admitted, std::not_fn(admits));

  const std::size_t wanted = std::max(fewestCandidates, 2 * std::min(count, size_));
  std::vector<std::size_t> rows;
  // The graph knows nothing of filters, and the few rows that one leaves may all be far from the query.
  if (admitted.size() > size_ * 0.99) rows = index_.near(signature, wanted);
  std::erase_if(rows, std::not_fn(admits));
  if (rows.size() < wanted * 0.9) rows = index_.near(signature, wanted, admitted);

  std::ranges::sort(rows);
  const Matrix exact = compare(index_.matcher()->probes(std::span(&feature, 1)), rows);
  return nearestAmong(rowOf(exact, 0), rows, count);
}

std::vector<std::size_t> IndexedShapes::lookalikes(std::size_t row, std::size_t count) const {
  const ShapeIndex::Signature signature = index_.signatureOf(row);
  std::vector<std::size_t> rows = index_.near(signature, count);
  return rows.size() < count * 0.9 ? index_.near(signature, count, rowRange(0, size_)) : rows;
}

Blob IndexedShapes::featureOf(const Query& query) const {
  const auto member = memberOf(query);
  return member ? read_({&*member, 1}).front() : shapeFeatureOf(*std::get<1>(query));
}

LoadedShapes IndexedShapes::load(std::span<const std::size_t> rows) const {
  return {std::make_shared<const Features>(read_(rows)), index_.matcher(), index_.scalesOf(rows)};
}

Matrix IndexedShapes::compare(std::span<const ShapeMatcher::Probes> queries,
                              std::span<const std::size_t> rows) const {
  Matrix result(ShapeMatcher::countOf(queries), rows.size());
  tbb::parallel_for(std::size_t{0}, rows.size(), shapesLoadedAtOnce, [&](std::size_t first) {
    const auto some = rows.subspan(first, std::min(shapesLoadedAtOnce, rows.size() - first));
    result.middleCols(first, some.size()) = load(some).distancesFrom(queries);
  });
  return result;
}

}  // namespace likeness
