// How the search of a large collection compares with an exhaustive one, and what re-ranking adds.
// The folder must be indexed already.
//
//     shortlist_benchmark FOLDER [QUERIES]

#include <fmt/format.h>

#include <QCoreApplication>
#include <chrono>

#include "core/base/random.h"
#include "core/library/library.h"
#include "core/retrieval/ranker.h"

using namespace likeness;

namespace {

template <class Work>
auto timed(double& seconds, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  auto result = work();
  seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

struct Tally {
  double seconds = 0;
  /// The shares of the first 10 and the first 100 that are of the query's class.
  std::array<double, 2> precision{};

  void add(const Collection& collection, std::size_t query, const SearchResult& result) {
    for (std::size_t rank = 0; rank < result.matches.size(); ++rank) {
      if (collection.model(result.matches[rank].row).label != collection.model(query).label) continue;
      precision[0] += rank < 10 ? 0.1 : 0;
      precision[1] += 0.01;
    }
  }
};

}  // namespace

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  if (argc < 2) {
    fmt::print(stderr, "Usage: shortlist_benchmark FOLDER [QUERIES]\n");
    return 2;
  }
  const auto collection = Library(argv[1]).collection();
  std::vector<std::size_t> queries = Random(2).permutation(collection->size());
  std::erase_if(queries, [&](std::size_t row) { return collection->model(row).label.empty(); });
  queries.resize(std::min<std::size_t>(queries.size(), argc > 2 ? std::stoul(argv[2]) : 200));
  const Ranker shape(parseMethod("shape"), *collection);
  const Ranker reranked(defaultMethod(), *collection);

  double exhaustiveSeconds = 0;
  double agreement = 0;
  double gap = 0;
  std::array<Tally, 2> tallies;
  for (const std::size_t query : queries) {
    const std::vector<Neighbour> exact = timed(exhaustiveSeconds, [&] {
      return nearest(shape.distances(query), 10, [query](std::size_t row) { return row != query; });
    });
    gap += exact.front().distance;
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      const Ranker& ranker = i == 0 ? shape : reranked;
      const SearchResult result = timed(tallies[i].seconds, [&] { return ranker.search(query, {100, {}}); });
      tallies[i].add(*collection, query, result);
      if (i > 0) continue;
      for (const Neighbour& wanted : exact)
        agreement += std::ranges::count(std::span(result.matches).first(10), wanted.row, &Match::row) / 10.0;
    }
  }

  const double count = queries.size();
  fmt::print("{} models, {} queries, nearest neighbour at {:.3f} on average\n", collection->size(), count,
             gap / count);
  fmt::print("exhaustive {:8.1f} ms\n", 1000 * exhaustiveSeconds / count);
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    fmt::print("{:<10} {:8.1f} ms  {:5.1f}x faster  precision {:.3f} at 10, {:.3f} at 100\n",
               i == 0 ? "shape" : "default", 1000 * tallies[i].seconds / count,
               exhaustiveSeconds / tallies[i].seconds, tallies[i].precision[0] / count,
               tallies[i].precision[1] / count);
  }
  fmt::print("shape finds {:.1f}% of the exhaustive top 10\n", 100 * agreement / count);
  return 0;
}
