#include "core/library/model_finder.h"

#include <algorithm>

namespace likeness {
namespace {

std::vector<std::string> pathsOf(const std::vector<Model>& models) {
  std::vector<std::string> paths(models.size());
  std::ranges::transform(models, paths.begin(), &Model::path);
  return paths;
}

}  // namespace

ModelFinder::ModelFinder(const Collection& collection)
    : collection_(&collection), absent_(pathsOf(collection.info().absent)) {}

std::vector<const Model*> ModelFinder::find(const std::string& column, const std::string& key) {
  std::vector<const Model*> found;
  if (key.empty()) return found;
  for (auto [each, end] = byValueOf(column).equal_range(key); each != end; ++each)
    found.push_back(each->second);
  if (!found.empty()) return found;

  if (const auto row = collection_->rowOfPath(key)) return {&collection_->model(*row)};

  const std::vector<Model>& absent = collection_->info().absent;
  const std::vector<std::size_t> absentRows = absent_.find(key);
  // An absent model's exact path outranks a looser fit among those present.
  if (absentRows.size() != 1 || absent[absentRows.front()].path != key) {
    if (!present_) present_.emplace(collection_->paths());
    for (const std::size_t row : present_->find(key)) found.push_back(&collection_->model(row));
  }
  if (!found.empty()) return found;
  for (const std::size_t row : absentRows) found.push_back(&absent[row]);
  return found;
}

const ModelFinder::ByValue& ModelFinder::byValueOf(const std::string& column) {
  const auto [entry, isNew] = fields_.try_emplace(column);
  if (!isNew) return entry->second;
  for (const auto* models : {&collection_->models(), &collection_->info().absent}) {
    for (const Model& model : *models) {
      const auto field = model.fields.find(column);
      if (field != model.fields.end()) entry->second.emplace(field->second, &model);
    }
  }
  return entry->second;
}

}  // namespace likeness
