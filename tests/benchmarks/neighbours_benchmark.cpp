// Finds the exact 10 nearest rows of B to each row of A, on one thread, and writes their numbers.
//
//     neighbours_benchmark A.npy B.npy MEASURE OUTPUT.npy

#include <fmt/core.h>
#include <tbb/global_control.h>

#include "core/formats/matrix_files.h"
#include "core/measures/prepared_vectors.h"
#include "core/retrieval/nearest.h"

using namespace likeness;

int main(int argc, char** argv) {
  if (argc != 5) {
    fmt::print(stderr, "Usage: neighbours_benchmark A.npy B.npy MEASURE OUTPUT.npy\n");
    return 2;
  }
  constexpr std::size_t count = 10;
  const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
  const Matrix queries = readNpy(argv[1]);
  const PreparedVectors collection(measureById(argv[3]), readNpy(argv[2]));
  writeNpy(argv[4], queries.rows(), count, [&](std::size_t first) {
    const Matrix distances =
        collection.distances(queries.middleRows(first, std::min<std::size_t>(256, queries.rows() - first)));
    Matrix found = Matrix::Zero(distances.rows(), count);
    for (Eigen::Index query = 0; query < found.rows(); ++query) {
      const auto near = nearest(rowOf(distances, query), count);
      std::ranges::transform(near, rowOf(found, query).begin(), &Neighbour::row);
    }
    return found;
  });
}
