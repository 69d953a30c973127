#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/base/matrix.h"
#include "core/base/progress.h"
#include "core/geometry/mesh.h"
#include "core/retrieval/nearest.h"

namespace likeness {

/// What is searched for: the row of a model in the collection, or a mesh from outside it.
using Query = std::variant<std::size_t, std::shared_ptr<const Mesh>>;

/// The query's row, unless it comes from outside.
inline std::optional<std::size_t> memberOf(const Query& query) {
  const auto* row = std::get_if<std::size_t>(&query);
  return row != nullptr ? std::optional(*row) : std::nullopt;
}

/// The query as a term over some of the rows knows it. They are sorted, and include a member's own.
Query queryAmong(const Query& query, std::span<const std::size_t> rows);

/// One way of telling how far a query is from each model, prepared for one collection.
/// It is immutable, so any number of threads may use it.
class Term {
public:
  virtual ~Term() = default;

  /// The number of models.
  [[nodiscard]] virtual std::size_t size() const = 0;

  /// A finite distance to each model, in row order.
  [[nodiscard]] virtual std::vector<float> distances(const Query& query) const = 0;

  /// Row i equals `distances(i)`, to rounding.
  [[nodiscard]] virtual Matrix matrix(const Progress& progress) const = 0;

  /// Some consecutive rows of the matrix, for a collection too large to hold it all.
  [[nodiscard]] virtual Matrix rows(std::size_t first, std::size_t count) const;

  /// The same term over some of its models, in the order given.
  [[nodiscard]] virtual std::shared_ptr<const Term> among(std::span<const std::size_t> rows) const = 0;

  /// The `count` nearest, at their exact distances. An indexed term may miss a few.
  [[nodiscard]] virtual std::vector<Neighbour> shortlist(const Query& query, std::size_t count,
                                                         const Admits& admits) const;

  /// Whether it can find a query's nearest without a look at every model.
  [[nodiscard]] virtual bool isIndexed() const { return false; }

  /// An indexed term's quick guess at a model's `count` nearest. It returns at least nine tenths as many.
  [[nodiscard]] virtual std::vector<std::size_t> lookalikes(std::size_t /*row*/,
                                                            std::size_t /*count*/) const {
    return {};
  }

  /// The distance up to which shapes look alike, if the term has one that holds in any collection.
  [[nodiscard]] virtual std::optional<float> alikeDistance() const { return std::nullopt; }
};

}  // namespace likeness
