#include "core/retrieval/shape/vector_index.h"

// Its own kernels are not used here, and its prefetching reads past the ends of its lists.
#define NO_MANUAL_VECTORIZATION
#include <hnswlib/hnswlib.h>

#include "core/base/large_buffer.h"

namespace likeness {
namespace {

constexpr std::size_t linksPerItem = 12;
constexpr std::size_t breadthWhileAdding = 64;

int squaredDistance(const void* first, const void* second, const void* /*unused*/) {
  const auto* a = static_cast<const std::int8_t*>(first);
  const auto* b = static_cast<const std::int8_t*>(second);
  int sum = 0;
  for (int i = 0; i < VectorIndex::length; ++i) {
    // In 16 bits, the compiler multiplies and adds them as vectors.
    const auto difference = static_cast<std::int16_t>(a[i] - b[i]);
    sum += difference * difference;
  }
  return sum;
}

class ByteSpace final : public hnswlib::SpaceInterface<int> {
public:
  std::size_t get_data_size() override { return VectorIndex::length; }
  hnswlib::DISTFUNC<int> get_dist_func() override { return squaredDistance; }
  void* get_dist_func_param() override { return nullptr; }
};

}  // namespace

struct VectorIndex::Graph {
  explicit Graph(std::size_t capacity) : hnsw(&space, capacity, linksPerItem, breadthWhileAdding, capacity) {}

  [[nodiscard]] std::size_t upperBytes(std::size_t item) const {
    return hnsw.element_levels_[item] * hnsw.size_links_per_element_;
  }

  ByteSpace space;
  hnswlib::HierarchicalNSW<int> hnsw;
};

// hnswlib saves only to a named file, so these two move its arrays themselves.
VectorIndex::VectorIndex(Section saved, std::size_t capacity) : graph_(std::make_unique<Graph>(capacity)) {
  if (saved.empty()) return;
  auto& hnsw = graph_->hnsw;
  const std::vector<Section> sections = splitSections(saved);
  const std::vector<int> levels = fromBlob<int>(sections.at(0));
  std::ranges::copy(levels, hnsw.element_levels_.begin());
  prepareToFill(hnsw.data_level0_memory_, sections.at(1).size());
  std::memcpy(hnsw.data_level0_memory_, sections.at(1).data(), sections[1].size());
  const std::byte* upper = sections.at(2).data();
  for (std::size_t item = 0; item < levels.size(); upper += graph_->upperBytes(item++)) {
    if (levels[item] == 0) continue;
    // The library frees it.
    hnsw.linkLists_[item] = static_cast<char*>(std::malloc(graph_->upperBytes(item)));
    std::memcpy(hnsw.linkLists_[item], upper, graph_->upperBytes(item));
  }
  hnsw.cur_element_count = levels.size();
  hnsw.enterpoint_node_ = std::ranges::max_element(levels) - levels.begin();
  hnsw.maxlevel_ = levels[hnsw.enterpoint_node_];
}

Blob VectorIndex::save() const {
  const auto& hnsw = graph_->hnsw;
  const std::size_t count = hnsw.cur_element_count;
  std::vector<char> upper;
  for (std::size_t item = 0; item < count; ++item) {
    if (hnsw.element_levels_[item] > 0)
      upper.insert(upper.end(), hnsw.linkLists_[item], hnsw.linkLists_[item] + graph_->upperBytes(item));
  }
  return joinSections({sectionOf(std::span(hnsw.element_levels_).first(count)),
                       sectionOf(std::span(hnsw.data_level0_memory_, count * hnsw.size_data_per_element_)),
                       sectionOf(upper)});
}

VectorIndex::~VectorIndex() = default;

void VectorIndex::add(const Vector& vector) {
  graph_->hnsw.addPoint(vector.data(), graph_->hnsw.cur_element_count);
}

VectorIndex::Vector VectorIndex::at(std::uint32_t item) const {
  Vector vector;
  std::memcpy(vector.data(), graph_->hnsw.getDataByInternalId(item), length);
  return vector;
}

int VectorIndex::distance(const Vector& vector, std::uint32_t item) const {
  return squaredDistance(vector.data(), graph_->hnsw.getDataByInternalId(item), nullptr);
}

std::vector<std::uint32_t> VectorIndex::nearest(const Vector& vector, std::size_t count) const {
  auto farthestFirst = graph_->hnsw.searchKnn(vector.data(), count);
  std::vector<std::uint32_t> items(farthestFirst.size());
  for (; !farthestFirst.empty(); farthestFirst.pop())
    items[farthestFirst.size() - 1] = farthestFirst.top().second;
  return items;
}

}  // namespace likeness
