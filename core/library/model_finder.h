#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/model_names.h"
#include "core/library/collection.h"

namespace likeness {

/// Finds the models that a catalogue's cell names, absent ones included. The collection must outlive it.
class ModelFinder {
public:
  explicit ModelFinder(const Collection& collection);

  /// Those that have this value in the field `column`, or else those that it names as a file.
  [[nodiscard]] std::vector<const Model*> find(const std::string& column, const std::string& key);

private:
  using ByValue = std::multimap<std::string, const Model*>;

  const ByValue& byValueOf(const std::string& column);

  const Collection* collection_;
  /// Made when a name is first met that is not simply a path.
  std::optional<ModelNames> present_;
  ModelNames absent_;
  std::map<std::string, ByValue> fields_;
};

}  // namespace likeness
