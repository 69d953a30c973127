#include "core/retrieval/shape/shape_index.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace likeness {
namespace {

constexpr std::uint32_t noRow = -1;
/// Fewer new shapes than this are added at each opening, which is quicker than writing the whole index.
constexpr std::size_t fewestWorthKeeping = 64;
constexpr std::size_t shapesReadAtOnce = 2048;

template <class Row>
std::vector<std::pair<std::uint64_t, std::uint32_t>> sortedByContent(std::size_t count,
                                                                     const Row& contentOf) {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> sorted(count);
  for (std::uint32_t i = 0; i < count; ++i) sorted[i] = {contentOf(i), i};
  if (!std::ranges::is_sorted(sorted)) std::ranges::sort(sorted);
  return sorted;
}

VectorIndex::Vector quantised(const Eigen::RowVectorXf& signature) {
  // Of unit length, a signature seldom has an entry beyond a half.
  VectorIndex::Vector bytes;
  Eigen::Map<Eigen::RowVector<std::int8_t, VectorIndex::length>>(bytes.data()) =
      (254 * signature.array()).round().max(-127).min(127).cast<std::int8_t>();
  return bytes;
}

}  // namespace

ShapeIndex::ShapeIndex(const FeatureSource& source, const std::string& key, const Progress& progress) {
  static_assert(Signatures::length == VectorIndex::length);
  const FeatureReader read = source.reader(shapeExtractor(), progress);
  const Blob kept = source.recall(key);
  const std::vector<Section> sections = splitSections(kept);
  if (!kept.empty()) {
    matcher_ = std::make_shared<const ShapeMatcher>(toBlob(sections.at(0)));
    signatures_ = Signatures::restored(sections.at(1));
    contents_ = fromBlob<std::uint64_t>(sections.at(2));
    scales_ = fromBlob<ShapeMatcher::ShapeScales>(sections.at(3));
  }

  const std::vector<std::size_t> fresh = assignItems(source);
  if (fresh.size() >= fewestWorthKeeping) source.require(std::array{shapeExtractor()}, progress);
  // They come in the order of their hashes, so the first are a fair sample whatever the files are called.
  if (kept.empty()) fit(read(std::span(fresh).first(std::min(fresh.size(), shapesReadAtOnce))), progress);
  vectors_.emplace(kept.empty() ? Section() : sections.at(4), contents_.size());
  add(fresh, read, progress);
  if (!kept.empty() && fresh.size() < fewestWorthKeeping) return;
  source.keep(key, joinSections({matcher_->fitted(), signatures_->saved(), sectionOf(contents_),
                                 sectionOf(scales_), vectors_->save()}));
}

void ShapeIndex::fit(const Features& sample, const Progress& progress) {
  matcher_ = std::make_shared<const ShapeMatcher>(ShapeMatcher::fit(sample, progress));
  signatures_.emplace(sample);
}

std::vector<std::size_t> ShapeIndex::assignItems(const FeatureSource& source) {
  const auto known = sortedByContent(contents_.size(), [this](std::size_t item) { return contents_[item]; });
  std::vector<std::size_t> fresh;
  itemOfRow_.resize(source.size());
  auto next = known.begin();
  for (const auto& [content, row] :
       sortedByContent(source.size(), [&](std::size_t each) { return source.contentOf(each); })) {
    while (next != known.end() && next->first < content) ++next;
    const bool isKnown = next != known.end() && next->first == content;
    if (!isKnown && (fresh.empty() || contents_.back() != content)) {
      contents_.push_back(content);
      fresh.push_back(row);
    }
    itemOfRow_[row] = isKnown ? next->second : contents_.size() - 1;
  }

  firstRowOfItem_.assign(contents_.size(), noRow);
  nextRowOfItem_.resize(source.size());
  for (std::uint32_t row = source.size(); row-- > 0;)
    nextRowOfItem_[row] = std::exchange(firstRowOfItem_[itemOfRow_[row]], row);
  return fresh;
}

void ShapeIndex::add(std::span<const std::size_t> rows, const FeatureReader& read, const Progress& progress) {
  if (rows.empty()) return;
  Stage stage(progress, Text::tr("Preparing the search"), rows.size());
  for (std::size_t first = 0; first < rows.size(); first += shapesReadAtOnce) {
    const Features features = read(rows.subspan(first, std::min(shapesReadAtOnce, rows.size() - first)));
    std::ranges::copy(matcher_->scales(features, progress), std::back_inserter(scales_));
    const Matrix signatures = signatures_->of(features);
    // On one thread, so that the graph is the same on every run.
    for (const auto& signature : signatures.rowwise()) vectors_->add(quantised(signature));
    stage.advance(features.size());
  }
}

std::vector<ShapeMatcher::ShapeScales> ShapeIndex::scalesOf(std::span<const std::size_t> rows) const {
  std::vector<ShapeMatcher::ShapeScales> scales(rows.size());
  std::ranges::transform(rows, scales.begin(), [this](std::size_t row) { return scales_[itemOfRow_[row]]; });
  return scales;
}

ShapeIndex::Signature ShapeIndex::signatureOf(const Blob& feature) const {
  return quantised(signatures_->of({&feature, 1}));
}

std::vector<std::size_t> ShapeIndex::near(const Signature& signature, std::size_t count) const {
  std::vector<std::size_t> rows;
  for (const std::uint32_t item :
       vectors_->nearest(signature, count * contents_.size() / itemOfRow_.size() + 1)) {
    for (auto row = firstRowOfItem_[item]; row != noRow && rows.size() < count; row = nextRowOfItem_[row])
      rows.push_back(row);
  }
  return rows;
}

std::vector<std::size_t> ShapeIndex::near(const Signature& signature, std::size_t count,
                                          std::span<const std::size_t> rows) const {
  std::vector<std::pair<int, std::size_t>> all(rows.size());
  std::ranges::transform(rows, all.begin(), [&](std::size_t row) {
    return std::pair(vectors_->distance(signature, itemOfRow_[row]), row);
  });
  std::vector<std::size_t> found(std::min(count, all.size()));
  std::ranges::partial_sort(all, all.begin() + found.size());
  for (std::size_t i = 0; i < found.size(); ++i) found[i] = all[i].second;
  return found;
}

}  // namespace likeness
