#include "core/retrieval/fusion.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/random.h"
#include "core/base/rows.h"

namespace likeness {
namespace {

constexpr double alphaQuantile = 0.1;
constexpr std::size_t sampledModels = 1024;

float saturated(double value) {
  return static_cast<float>(std::min<double>(value, std::numeric_limits<float>::max()));
}

void appendAllBut(std::size_t own, std::span<const float> row, std::vector<float>& values) {
  values.insert(values.end(), row.begin(), row.begin() + static_cast<std::ptrdiff_t>(own));
  values.insert(values.end(), row.begin() + static_cast<std::ptrdiff_t>(own) + 1, row.end());
}

std::vector<float> offDiagonal(const Matrix& distances) {
  std::vector<float> values;
  values.reserve(distances.size());
  for (Eigen::Index row = 0; row < distances.rows(); ++row) appendAllBut(row, rowOf(distances, row), values);
  return values;
}

std::vector<float> sampledOffDiagonal(const Term& term, const Progress& progress) {
  std::vector<std::size_t> rows = Random(1).permutation(term.size());
  rows.resize(std::min(sampledModels, rows.size()));
  return offDiagonal(term.among(rows)->matrix(progress));
}

/// Interpolated between the two nearest values.
double quantile(std::vector<float>& values, double share) {
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
  std::nth_element(values.begin(), below, values.end());
  const float above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
  return std::lerp(double{*below}, double{above}, position - std::floor(position));
}

/// What distances like these are divided by. Never 0.
double scaleOf(std::vector<float> values, Normalization normalization) {
  const Eigen::Map<const Eigen::ArrayXf> all(values.data(), std::ssize(values));
  const double mean = values.empty() ? 0 : all.cast<double>().mean();
  if (mean <= 0) return 1;

  double scale = mean;
  if (normalization == Normalization::Alpha) scale = quantile(values, alphaQuantile);
  if (normalization == Normalization::Max) scale = all.maxCoeff();
  if (normalization == Normalization::ZScore) scale = std::sqrt((all.cast<double>() - mean).square().mean());
  // Many duplicates leave no quantile, and two models no deviation.
  return scale > 1e-6 * mean ? scale : mean;
}

void toRanks(std::span<float> row, double population) {
  std::vector<std::pair<float, std::uint32_t>> order(row.size());
  for (std::uint32_t i = 0; i < row.size(); ++i) order[i] = {row[i], i};
  std::ranges::sort(order);
  std::size_t nearer = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    if (order[rank].first != order[nearer].first) nearer = rank;
    row[order[rank].second] = static_cast<float>(nearer) / static_cast<float>(population);
  }
}

void normalize(std::span<float> row, Normalization normalization, double scale) {
  if (normalization == Normalization::Rank) return toRanks(row, scale);
  const double factor = 1 / scale;
  for (float& distance : row) distance = saturated(distance * factor);
}

class FusedTerm final : public Term {
public:
  struct Part {
    std::shared_ptr<const Term> term;
    double weight;
    double scale;
  };

  FusedTerm(std::vector<Part> parts, Normalization normalization)
      : parts_(std::move(parts)), normalization_(normalization) {}

  [[nodiscard]] std::size_t size() const override { return parts_.front().term->size(); }

  [[nodiscard]] std::vector<float> distances(const Query& query) const override {
    std::vector<float> sum(size());
    for (const Part& part : parts_) {
      std::vector<float> row = part.term->distances(query);
      add(part, row, sum);
    }
    return sum;
  }

  [[nodiscard]] Matrix matrix(const Progress& progress) const override {
    return sumOf(size(), progress, [&](const Term& term) { return term.matrix(progress); });
  }

  [[nodiscard]] Matrix rows(std::size_t first, std::size_t count) const override {
    return sumOf(count, {}, [&](const Term& term) { return term.rows(first, count); });
  }

  [[nodiscard]] std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const override {
    std::vector<Part> parts = parts_;
    for (Part& part : parts) part.term = part.term->among(rows);
    return std::make_shared<const FusedTerm>(std::move(parts), normalization_);
  }

  [[nodiscard]] std::vector<Neighbour> shortlist(const Query& query, std::size_t count,
                                                 const Admits& admits) const override {
    if (!isIndexed()) return Term::shortlist(query, count, admits);
    // What is near in the sum is fairly near under at least one of the terms.
    constexpr std::size_t fewestEach = 500;
    std::vector<std::size_t> rows;
    if (const auto member = memberOf(query)) rows.push_back(*member);
    for (const Part& part : parts_) {
      for (const Neighbour& each : part.term->shortlist(query, std::max(count, fewestEach), admits))
        rows.push_back(each.row);
    }
    sortDistinct(rows);
    return nearestAmong(among(rows)->distances(queryAmong(query, rows)), rows, count, admits);
  }

  [[nodiscard]] bool isIndexed() const override { return indexedPart() != parts_.end(); }

  [[nodiscard]] std::vector<std::size_t> lookalikes(std::size_t row, std::size_t count) const override {
    return indexedPart()->term->lookalikes(row, count);
  }

private:
  [[nodiscard]] std::vector<Part>::const_iterator indexedPart() const {
    return std::ranges::find_if(parts_, [](const Part& part) { return part.term->isIndexed(); });
  }

  Matrix sumOf(std::size_t count, const Progress& progress,
               const std::function<Matrix(const Term&)>& rowsOf) const {
    Matrix sum = Matrix::Zero(count, size());
    for (const Part& part : parts_) {
      Matrix distances = rowsOf(*part.term);
      tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
        progress.check();
        add(part, rowOf(distances, i), rowOf(sum, i));
      });
    }
    return sum;
  }

  void add(const Part& part, std::span<float> row, std::span<float> sum) const {
    normalize(row, normalization_, part.scale);
    for (std::size_t i = 0; i < row.size(); ++i) sum[i] = saturated(sum[i] + part.weight * row[i]);
  }

  std::vector<Part> parts_;
  Normalization normalization_;
};

double scaleOf(const WeightedTerm& weighted, Normalization normalization, const FeatureSource& source,
               const Progress& progress) {
  if (normalization == Normalization::Rank) return source.size();
  const std::string key = fmt::format(
      "scale/{}/{}", normalizationIds.at(static_cast<std::size_t>(normalization)), weighted.cacheKey);
  const Blob kept = source.lasting(key, [&] {
    const Term& term = *weighted.term;
    auto values = source.isLarge() ? sampledOffDiagonal(term, progress) : offDiagonal(term.matrix(progress));
    return toBlob(std::array{scaleOf(std::move(values), normalization)});
  });
  return fromBlob<double>(kept).at(0);
}

}  // namespace

Matrix normalized(Matrix distances, Normalization normalization) {
  const double scale = normalization == Normalization::Rank ? distances.cols()
                                                            : scaleOf(offDiagonal(distances), normalization);
  tbb::parallel_for(Eigen::Index{0}, distances.rows(),
                    [&](Eigen::Index row) { normalize(rowOf(distances, row), normalization, scale); });
  return distances;
}

std::shared_ptr<const Term> fuse(std::span<const WeightedTerm> terms, Normalization normalization,
                                 const FeatureSource& source, const Progress& progress) {
  std::vector<FusedTerm::Part> parts;
  for (const WeightedTerm& each : terms) {
    parts.push_back({each.term, each.weight, scaleOf(each, normalization, source, progress)});
  }
  return std::make_shared<FusedTerm>(std::move(parts), normalization);
}

}  // namespace likeness
