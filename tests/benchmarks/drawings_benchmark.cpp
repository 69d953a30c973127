// Draws each model of a labelled collection in three ways, and searches for it by each drawing.
//
//     drawings_benchmark FOLDER [EVERY]

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <QCoreApplication>
#include <atomic>

#include "core/base/error.h"
#include "core/base/labels.h"
#include "core/drawings/drawing_search.h"
#include "core/library/library.h"
#include "tests/support/drawings.h"

using namespace likeness;

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  if (argc < 2) {
    fmt::print(stderr, "Usage: drawings_benchmark FOLDER [EVERY]\n");
    return 2;
  }
  const std::size_t every = argc > 2 ? std::stoul(argv[2]) : 1;
  Library library(argv[1]);
  library.update();
  const auto collection = library.collection();
  const Labels labels(collection->labels());
  const Ranker shapes(defaultMethod(), *collection);
  const NeighbourLists& neighbours = shapes.neighbours();
  // Held here so that every search shares them.
  const auto silhouettes = collection->features(silhouettesExtractor(), {});

  using test::DrawingKind;
  for (const auto& [name, kind] : {std::pair("shaded", DrawingKind::Shaded),
                                   {"outline", DrawingKind::Outline},
                                   {"half-section", DrawingKind::HalfSection}}) {
    std::atomic<int> drawn = 0;
    std::atomic<int> found = 0;
    std::atomic<int> labelled = 0;
    std::atomic<int> classed = 0;
    std::atomic<int> close = 0;
    tbb::parallel_for(std::size_t{0}, collection->size(), every, [&, kind = kind](std::size_t row) {
      ++drawn;
      labelled += labels.classOf(row) ? 1 : 0;
      SearchResult result;
      try {
        const Picture picture = test::draw(collection->mesh(row), collection->model(row).up, kind,
                                           3 * row + static_cast<int>(kind));
        result = searchByDrawing(traceOutline(picture), *collection).found;
      } catch (const Error&) {
        return;
      }
      found += std::ranges::count(result.matches, row, &Match::row);
      close += result.nothingClose ? 0 : 1;
      std::erase_if(result.matches, [&](const Match& match) {
        return match.row == row || std::ranges::any_of(neighbours.of(row), [&](const Neighbour& twin) {
                 return twin.row == match.row && twin.distance <= neighbours.copyDistance();
               });
      });
      classed +=
          labels.classOf(row) && labels.classOf(result.matches.at(0).row) == labels.classOf(row) ? 1 : 0;
    });
    fmt::print(
        "{:<13} source in the top 10 {:.3f}  class of the first other {:.3f}  something close {:.3f}\n", name,
        1.0 * found / drawn, 1.0 * classed / labelled, 1.0 * close / drawn);
  }
  return 0;
}
