#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <typeindex>

#include "core/geometry/mesh.h"

namespace likeness {

/// A mesh and what has been worked out from it, so that descriptors share their intermediates.
///
/// An intermediate is any type that is constructed from an Analysis and, optionally, some values:
/// `analysis.get<DepthImages>(128)` runs `DepthImages(analysis, 128)` once and keeps the result.
/// One thread uses an Analysis at a time. The mesh must outlive it.
class Analysis {
public:
  explicit Analysis(const Mesh& mesh) : mesh_(&mesh) {}
  explicit Analysis(Mesh&&) = delete;

  [[nodiscard]] const Mesh& mesh() const { return *mesh_; }

  template <class Intermediate, class... Values>
  const Intermediate& get(Values... values) {
    using Known = std::map<std::tuple<Values...>, std::unique_ptr<const Intermediate>>;
    std::shared_ptr<void>& known = intermediates_[typeid(Known)];
    if (!known) known = std::make_shared<Known>();
    auto& result = (*static_cast<Known*>(known.get()))[{values...}];
    if (!result) result = std::make_unique<const Intermediate>(*this, values...);
    return *result;
  }

private:
  const Mesh* mesh_;
  std::map<std::type_index, std::shared_ptr<void>> intermediates_;
};

}  // namespace likeness
