#include "core/measures/prepared_vectors.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/large_buffer.h"
#include "core/measures/preparation.h"

namespace likeness {
namespace {

/// Queries that meet each panel together. They and the panel stay in the second-level cache meanwhile.
constexpr std::size_t blockHeight = 8 * modelsPerPanel;
/// Panels in a task: enough work to be worth handing to another thread.
constexpr std::size_t panelsPerTask = 16;

/// Some consecutive queries, prepared.
struct Block {
  Matrix queries;
  std::size_t firstRow = 0;
  /// The queries are the collection's own, and the measure is symmetric: skip what lies below the diagonal,
  /// and write what lies above it on both sides.
  bool mirrored = false;
};

/// Calls `work(firstRow, count)` for each block of `rows` queries.
void forEachBlock(std::size_t rows, const Progress& progress,
                  const std::function<void(std::size_t, std::size_t)>& work) {
  Stage stage(progress, Text::tr("Comparing"), rows);
  tbb::parallel_for(std::size_t{0}, rows, blockHeight, [&](std::size_t first) {
    const std::size_t count = std::min(blockHeight, rows - first);
    work(first, count);
    stage.advance(count);
  });
}

}  // namespace

struct PreparedVectors::Data {
  /// `preparedRows(first, count)` gives the vectors.
  Data(Preparation fitted, std::size_t count, std::size_t values,
       const std::function<Matrix(const Data&, std::size_t, std::size_t)>& preparedRows)
      : preparation(std::move(fitted)),
        size(count),
        length(values),
        stride(preparation.setup().stride),
        panelCount((size + modelsPerPanel - 1) / modelsPerPanel),
        storage(largeMatrix(panelCount * stride + 1, modelsPerPanel)) {
    void* start = storage.data();
    std::size_t bytes = storage.size() * sizeof(float);
    panels = static_cast<float*>(std::align(panelAlignment, 0, start, bytes));
    tbb::parallel_for(std::size_t{0}, panelCount, [&](std::size_t panel) {
      const std::size_t first = panel * modelsPerPanel;
      const std::size_t width = std::min(modelsPerPanel, size - first);
      Eigen::Map<Matrix> columns(panelAt(panel), stride, modelsPerPanel);
      columns.leftCols(width) = preparedRows(*this, first, width).transpose();
      columns.rightCols(modelsPerPanel - width).setZero();
    });
  }

  [[nodiscard]] float* panelAt(std::size_t panel) const { return panels + panel * stride * modelsPerPanel; }

  [[nodiscard]] Matrix prepare(const Eigen::Ref<const Matrix>& vectors, std::size_t first,
                               std::size_t count) const {
    Matrix prepared(count, stride);
    for (std::size_t i = 0; i < count; ++i) {
      preparation.prepare({vectors.row(first + i).data(), length}, rowOf(prepared, i).data());
    }
    return prepared;
  }

  /// The collection's own prepared vectors, taken back out of their panels.
  [[nodiscard]] Matrix gather(std::size_t first, std::size_t count) const {
    Matrix prepared(count, stride);
    for (std::size_t i = 0; i < count; ++i) {
      const float* values = panelAt((first + i) / modelsPerPanel) + (first + i) % modelsPerPanel;
      for (std::size_t k = 0; k < stride; ++k) prepared(i, k) = values[k * modelsPerPanel];
    }
    return prepared;
  }

  void compare(const Block& block, std::size_t panel, Matrix& distances) const {
    const std::size_t first = panel * modelsPerPanel;
    const std::size_t width = std::min(modelsPerPanel, size - first);
    const std::size_t height = block.queries.rows();
    const std::size_t above = block.mirrored ? std::min(height, first - block.firstRow) : 0;
    const std::size_t count = block.mirrored ? std::min(height, above + width) : height;

    auto result = distances.block(block.firstRow, first, count, width);
    if (width == modelsPerPanel) {
      comparePanel(preparation.setup(), block.queries.data(), count, panelAt(panel), {result.data(), size});
    } else {
      Matrix padded(count, modelsPerPanel);
      comparePanel(preparation.setup(), block.queries.data(), count, panelAt(panel),
                   {padded.data(), modelsPerPanel});
      result = padded.leftCols(width);
    }
    preparation.unscale(result);
    if (above > 0) distances.block(first, block.firstRow, width, above) = result.topRows(above).transpose();
  }

  void compare(const Block& block, Matrix& distances, const Progress& progress) const {
    const std::size_t firstPanel = block.mirrored ? block.firstRow / modelsPerPanel : 0;
    tbb::parallel_for(tbb::blocked_range(firstPanel, panelCount, panelsPerTask), [&](const auto& some) {
      for (std::size_t panel = some.begin(); panel < some.end(); ++panel) {
        progress.check();
        compare(block, panel, distances);
      }
    });
  }

  Preparation preparation;
  std::size_t size;
  std::size_t length;
  std::size_t stride;
  std::size_t panelCount;
  /// Has a row to spare, so that the panels can start on a cache line.
  Matrix storage;
  float* panels = nullptr;
};

PreparedVectors::PreparedVectors(const Measure& measure, const Matrix& vectors)
    : data_(std::make_shared<const Data>(Preparation(measure, vectors), vectors.rows(), vectors.cols(),
                                         [&](const Data& data, std::size_t first, std::size_t count) {
                                           return data.prepare(vectors, first, count);
                                         })) {}

PreparedVectors PreparedVectors::among(std::span<const std::size_t> rows) const {
  const auto gather = [&](const Data& data, std::size_t first, std::size_t count) {
    Matrix prepared(count, data.stride);
    for (std::size_t i = 0; i < count; ++i) prepared.row(i) = data_->gather(rows[first + i], 1);
    return prepared;
  };
  return PreparedVectors(
      std::make_shared<const Data>(data_->preparation, rows.size(), data_->length, gather));
}

std::size_t PreparedVectors::size() const {
  return data_->size;
}

std::vector<float> PreparedVectors::distances(std::span<const float> query) const {
  const Matrix row = distances(Eigen::Map<const Matrix>(query.data(), 1, std::ssize(query)));
  return {row.data(), row.data() + row.size()};
}

Matrix PreparedVectors::distances(const Eigen::Ref<const Matrix>& queries, const Progress& progress) const {
  Matrix result = largeMatrix(queries.rows(), size());
  if (result.size() == 0) return result;
  if (static_cast<std::size_t>(queries.cols()) != data_->length) {
    throw Error(Text::tr("Vectors of %1 values cannot be compared with vectors of %2.")
                    .arg(queries.cols())
                    .arg(data_->length));
  }
  forEachBlock(queries.rows(), progress, [&](std::size_t first, std::size_t count) {
    data_->compare({data_->prepare(queries, first, count), first}, result, progress);
  });
  return result;
}

std::vector<float> PreparedVectors::distancesFrom(std::size_t row) const {
  const Matrix result = rows(row, 1);
  return {result.data(), result.data() + result.size()};
}

Matrix PreparedVectors::rows(std::size_t first, std::size_t count) const {
  Matrix result = largeMatrix(count, size());
  data_->compare({data_->gather(first, count)}, result, {});
  return result;
}

Matrix PreparedVectors::allPairs(const Progress& progress) const {
  Matrix result = largeMatrix(size(), size());
  forEachBlock(size(), progress, [&](std::size_t first, std::size_t count) {
    data_->compare({data_->gather(first, count), first, data_->preparation.isSymmetric()}, result, progress);
  });
  return result;
}

}  // namespace likeness
