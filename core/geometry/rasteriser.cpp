// Most triangles of a scan cover a pixel or none, so the cost lies in setting them up and in mispredicted
// branches. Triangles are therefore set up a vector at a time, and sorted into lists of the 4 x 4 tiles
// that they may touch; drawing a tile takes no branch.

#include "core/geometry/rasteriser.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/rasteriser.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace likeness::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int tileSide = 4;
constexpr int tilePixels = tileSide * tileSide;
constexpr int batchSize = 256;
using Floats = hn::CappedTag<float, tilePixels>;
using Ints = hn::RebindToSigned<Floats>;
using Vec = hn::Vec<Floats>;

template <class Value>
struct alignas(64) Column {
  // Compressing stores write a whole vector, so there is room for one more.
  Value at[batchSize + tilePixels];
};

// For each mask of eight bits, the places of those that are set.
constexpr auto setBits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (unsigned mask = 0; mask < places.size(); ++mask) {
    for (unsigned rest = mask, i = 0; rest != 0; rest &= rest - 1) places[mask][i++] = std::countr_zero(rest);
  }
  return places;
}();

struct TriangleList {
  Column<std::int32_t> members;
  std::size_t count = 0;

  HWY_INLINE void add(int first, hn::Mask<Floats> chosen) {
    const Ints di;
    if constexpr (hn::MaxLanes(di) > 8) {
      count += hn::CompressStore(hn::Iota(di, first), hn::RebindMask(di, chosen), di, members.at + count);
    } else {
      // On narrower vectors, Highway 1.0's CompressStore copies a whole table at every call.
      std::uint8_t mask[8] = {};
      hn::StoreMaskBits(Floats(), chosen, mask);
      const auto places = hn::LoadU(hn::Rebind<std::uint8_t, Ints>(), setBits[mask[0]].data());
      hn::StoreU(hn::Add(hn::PromoteTo(di, places), hn::Set(di, first)), di, members.at + count);
      count += hn::CountTrue(Floats(), chosen);
    }
  }
  [[nodiscard]] std::span<const std::int32_t> all() const { return {members.at, count}; }
};

struct Batch {
  std::uint32_t first = 0;
  int count = 0;
  Column<float> corners[3][3];

  // The weights of corners 1 and 2, each as slope in x, slope in y and value at the first tile's first pixel.
  Column<float> weights[2][3];
  // The height of corner 0, and the rise from there to the other two.
  Column<float> heights[3];
  Column<std::int32_t> firstTile;
  Column<std::int32_t> extraColumns;
  Column<std::int32_t> extraRows;
  // Triangles within 2 x 2 tiles, by the tile that they touch, and the larger ones.
  TriangleList small[2][2];
  TriangleList large;
};

struct alignas(64) Tile {
  float front[tilePixels];
  float back[tilePixels];
};

struct Canvas {
  int tilesAcross = 0;
  // Not a vector: before 2.38, glibc seldom reuses freed blocks of aligned `new`, and the heap grows.
  hwy::AlignedFreeUniquePtr<Tile[]> tiles;
  std::vector<std::int32_t> triangles;
};

void load(const Mesh& mesh, std::size_t first, Batch& batch) {
  batch.first = static_cast<std::uint32_t>(first);
  batch.count = static_cast<int>(std::min<std::size_t>(batchSize, mesh.triangles.size() - first));
  for (int corner = 0; corner < 3; ++corner) {
    auto& [x, y, z] = batch.corners[corner];
    for (int i = 0; i < batch.count; ++i) {
      const float* vertex = mesh.vertices[mesh.triangles[first + i][corner]].data();
      x.at[i] = vertex[0];
      y.at[i] = vertex[1];
      z.at[i] = vertex[2];
    }
  }
}

HWY_INLINE Vec project(const Batch& batch, int i, int corner, const float* row, float shift) {
  const Floats d;
  // A Projection is stored by columns of four.
  Vec sum = hn::Set(d, row[12] + shift);

#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    sum = hn::MulAdd(hn::Load(d, batch.corners[corner][axis].at + i), hn::Set(d, row[4 * axis]), sum);
  }
  return sum;
}

void setUp(const float* view, int size, int tilesAcross, Batch& batch) {
  const Floats d;
  const Ints di;
  const Vec zero = hn::Zero(d);
  const Vec one = hn::Set(d, 1);
  const Vec lastPixel = hn::Set(d, size - 1.0F);
  const Vec perTile = hn::Set(d, 1.0F / tileSide);
  const Vec side = hn::Set(d, tileSide);
  for (auto& row : batch.small) row[0].count = row[1].count = 0;
  batch.large.count = 0;

  for (int i = 0; i < batch.count; i += static_cast<int>(hn::Lanes(d))) {
    // The shift puts pixel centres on whole numbers.
    const Vec x0 = project(batch, i, 0, view, -0.5F);
    const Vec x1 = project(batch, i, 1, view, -0.5F);
    const Vec x2 = project(batch, i, 2, view, -0.5F);
    const Vec y0 = project(batch, i, 0, view + 1, -0.5F);
    const Vec y1 = project(batch, i, 1, view + 1, -0.5F);
    const Vec y2 = project(batch, i, 2, view + 1, -0.5F);
    const Vec left = hn::Max(hn::Ceil(hn::Min(x0, hn::Min(x1, x2))), zero);
    const Vec right = hn::Min(hn::Floor(hn::Max(x0, hn::Max(x1, x2))), lastPixel);
    const Vec low = hn::Max(hn::Ceil(hn::Min(y0, hn::Min(y1, y2))), zero);
    const Vec high = hn::Min(hn::Floor(hn::Max(y0, hn::Max(y1, y2))), lastPixel);
    const Vec area =
        hn::Sub(hn::Mul(hn::Sub(x1, x0), hn::Sub(y2, y0)), hn::Mul(hn::Sub(x2, x0), hn::Sub(y1, y0)));
    const auto drawn =
        hn::And(hn::And(hn::Le(left, right), hn::Le(low, high)),
                hn::And(hn::Gt(hn::Abs(area), hn::Set(d, 1e-9F)), hn::FirstN(d, batch.count - i)));
    if (hn::AllFalse(d, drawn)) continue;

    const Vec column = hn::Floor(hn::Mul(left, perTile));
    const Vec row = hn::Floor(hn::Mul(low, perTile));
    const Vec columns = hn::Sub(hn::Floor(hn::Mul(right, perTile)), column);
    const Vec rows = hn::Sub(hn::Floor(hn::Mul(high, perTile)), row);
    hn::Store(hn::ConvertTo(di, hn::MulAdd(row, hn::Set(d, tilesAcross), column)), di,
              batch.firstTile.at + i);
    hn::Store(hn::ConvertTo(di, columns), di, batch.extraColumns.at + i);
    hn::Store(hn::ConvertTo(di, rows), di, batch.extraRows.at + i);

    const Vec perArea = hn::Div(one, area);
    const Vec dx = hn::MulSub(column, side, x0);
    const Vec dy = hn::MulSub(row, side, y0);

#pragma GCC unroll 2
    for (int k = 0; k < 2; ++k) {
      const Vec slopeX = hn::Mul(k == 0 ? hn::Sub(y2, y0) : hn::Sub(y0, y1), perArea);
      const Vec slopeY = hn::Mul(k == 0 ? hn::Sub(x0, x2) : hn::Sub(x1, x0), perArea);
      hn::Store(slopeX, d, batch.weights[k][0].at + i);
      hn::Store(slopeY, d, batch.weights[k][1].at + i);
      hn::Store(hn::MulAdd(slopeX, dx, hn::Mul(slopeY, dy)), d, batch.weights[k][2].at + i);
    }
    const Vec height = project(batch, i, 0, view + 2, 0);
    hn::Store(height, d, batch.heights[0].at + i);
    for (int k = 1; k < 3; ++k)
      hn::Store(hn::Sub(project(batch, i, k, view + 2, 0), height), d, batch.heights[k].at + i);

    const auto small = hn::And(drawn, hn::Le(hn::Max(columns, rows), one));
    const auto wide = hn::And(small, hn::Eq(columns, one));
    const auto tall = hn::And(small, hn::Eq(rows, one));
    batch.small[0][0].add(i, small);
    batch.small[0][1].add(i, wide);
    batch.small[1][0].add(i, tall);
    batch.small[1][1].add(i, hn::And(wide, tall));
    batch.large.add(i, hn::AndNot(small, drawn));
  }
}

template <bool RecordTriangles>
HWY_INLINE void drawTile(const Batch& batch, int i, int column, int row, Canvas& canvas) {
  alignas(64) static constexpr float pixelX[] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
  alignas(64) static constexpr float pixelY[] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
  // Triangles overlap by this share of their size, so that rounding opens no crack between them.
  constexpr float overlap = 1e-4F;
  const Floats d;
  const int index = batch.firstTile.at[i] + row * canvas.tilesAcross + column;
  Tile& tile = canvas.tiles[index];
  for (std::size_t pixel = 0; pixel < tilePixels; pixel += hn::Lanes(d)) {
    const Vec x = hn::Add(hn::Load(d, pixelX + pixel), hn::Set(d, column * tileSide));
    const Vec y = hn::Add(hn::Load(d, pixelY + pixel), hn::Set(d, row * tileSide));
    const auto& [p, q] = batch.weights;
    const Vec u =
        hn::MulAdd(x, hn::Set(d, p[0].at[i]), hn::MulAdd(y, hn::Set(d, p[1].at[i]), hn::Set(d, p[2].at[i])));
    const Vec v =
        hn::MulAdd(x, hn::Set(d, q[0].at[i]), hn::MulAdd(y, hn::Set(d, q[1].at[i]), hn::Set(d, q[2].at[i])));
    const auto inside =
        hn::And(hn::Ge(hn::Min(u, v), hn::Set(d, -overlap)), hn::Le(hn::Add(u, v), hn::Set(d, 1 + overlap)));
    const Vec height =
        hn::MulAdd(u, hn::Set(d, batch.heights[1].at[i]),
                   hn::MulAdd(v, hn::Set(d, batch.heights[2].at[i]), hn::Set(d, batch.heights[0].at[i])));
    const Vec front = hn::Load(d, tile.front + pixel);
    const Vec back = hn::Load(d, tile.back + pixel);
    hn::Store(hn::Max(front, hn::IfThenElse(inside, height, hn::Set(d, DepthImage::emptyFront))), d,
              tile.front + pixel);
    hn::Store(hn::Min(back, hn::IfThenElse(inside, height, hn::Set(d, DepthImage::emptyBack))), d,
              tile.back + pixel);
    if constexpr (RecordTriangles) {
      const Ints di;
      std::int32_t* triangles = &canvas.triangles[index * tilePixels + pixel];
      const auto nearer = hn::RebindMask(di, hn::And(inside, hn::Gt(height, front)));
      hn::StoreU(hn::IfThenElse(nearer, hn::Set(di, batch.first + i), hn::LoadU(di, triangles)), di,
                 triangles);
    }
  }
}

template <bool RecordTriangles>
void draw(const Batch& batch, Canvas& canvas) {
#pragma GCC unroll 2
  for (int row = 0; row < 2; ++row) {
#pragma GCC unroll 2
    for (int column = 0; column < 2; ++column) {
      for (const int i : batch.small[row][column].all())
        drawTile<RecordTriangles>(batch, i, column, row, canvas);
    }
  }
  for (const int i : batch.large.all()) {
    for (int row = 0; row <= batch.extraRows.at[i]; ++row) {
      for (int column = 0; column <= batch.extraColumns.at[i]; ++column) {
        drawTile<RecordTriangles>(batch, i, column, row, canvas);
      }
    }
  }
}

// Lays out as rows what was stored by tiles, each `stride` values long.
template <class Value>
std::vector<Value> untiled(const void* tiles, int stride, int tilesAcross, int size) {
  std::vector<Value> rows(size * size + tileSide);
  for (int y = 0; y < size; ++y) {
    const Value* source =
        static_cast<const Value*>(tiles) + y / tileSide * tilesAcross * stride + y % tileSide * tileSide;
    for (int x = 0; x < size; x += tileSide, source += stride) {
      std::memcpy(&rows[y * size + x], source, tileSide * sizeof(Value));
    }
  }
  rows.resize(size * size);
  return rows;
}

}  // namespace

std::vector<DepthImage> rasteriseViews(const Mesh& mesh, std::span<const Projection> views,
                                       const RasterOptions& options) {
  const int across = (options.size + tileSide - 1) / tileSide;
  Tile empty;
  std::ranges::fill(empty.front, DepthImage::emptyFront);
  std::ranges::fill(empty.back, DepthImage::emptyBack);
  std::vector<Canvas> canvases(views.size());
  for (Canvas& canvas : canvases) {
    canvas.tilesAcross = across;
    canvas.tiles = hwy::AllocateAligned<Tile>(across * across);
    if (!canvas.tiles) throw std::bad_alloc();
    std::fill_n(canvas.tiles.get(), across * across, empty);
    if (options.recordTriangles) canvas.triangles.resize(across * across * tilePixels);
  }

  const auto batch = std::make_unique<Batch>();
  for (std::size_t first = 0; first < mesh.triangles.size(); first += batchSize) {
    load(mesh, first, *batch);
    for (std::size_t i = 0; i < views.size(); ++i) {
      setUp(views[i].data(), options.size, across, *batch);
      options.recordTriangles ? draw<true>(*batch, canvases[i]) : draw<false>(*batch, canvases[i]);
    }
  }

  std::vector<DepthImage> images;
  for (Canvas& each : canvases) {
    const Canvas canvas = std::move(each);
    DepthImage& image = images.emplace_back();
    image.front = untiled<float>(canvas.tiles[0].front, 2 * tilePixels, across, options.size);
    image.back = untiled<float>(canvas.tiles[0].back, 2 * tilePixels, across, options.size);
    if (options.recordTriangles) {
      image.triangles = untiled<std::uint32_t>(canvas.triangles.data(), tilePixels, across, options.size);
    }
  }
  return images;
}

}  // namespace likeness::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace likeness {

HWY_EXPORT(rasteriseViews);

std::vector<DepthImage> rasterise(const Mesh& mesh, std::span<const Projection> views,
                                  const RasterOptions& options) {
  return HWY_DYNAMIC_DISPATCH(rasteriseViews)(mesh, views, options);
}

}  // namespace likeness
#endif
