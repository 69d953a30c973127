#include "core/evaluation/copied_queries.h"

#include <map>

#include "core/retrieval/duplicates/twins.h"

namespace likeness {

std::size_t copiedQueries(const Benchmark& benchmark, const Progress& progress) {
  const std::vector<std::size_t> twins = firstTwins(*benchmark.source, progress);
  std::size_t copied = 0;
  for (const Labels::Class& group : benchmark.labels.classes()) {
    std::map<std::size_t, std::size_t> copies;
    for (const std::size_t row : group.members) ++copies[twins[row]];
    for (const auto& [first, count] : copies) copied += count > 1 ? count : 0;
  }
  return copied;
}

}  // namespace likeness
