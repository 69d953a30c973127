#include "core/library/curation.h"

#include <cmath>

#include "core/base/error.h"

namespace likeness {

Examples examplesOf(const Collection& collection, const SavedSearch& search,
                    const std::optional<Query>& outside) {
  const auto present = [&](std::span<const ModelId> models) {
    std::vector<Query> queries;
    for (const ModelId model : models) {
      if (const auto row = collection.rowOfId(model)) queries.emplace_back(*row);
    }
    return queries;
  };
  Examples examples{present(search.examples), present(search.counterExamples)};
  if (outside) examples.like.insert(examples.like.begin(), *outside);
  if (examples.like.empty())
    throw Error(Text::tr("The model that this search starts from is no longer in the collection."));
  return examples;
}

Edits acceptProposals(const Collection& collection, std::span<const Proposal> proposals) {
  Edits edits;
  for (const auto& [row, suggestion] : proposals)
    std::ranges::move(setLabel({&collection.model(row).id, 1}, suggestion.label), std::back_inserter(edits));
  return edits;
}

Table mapTable(const Collection& collection, std::span<const MapPoint> map,
               std::span<const std::size_t> groups) {
  Table table{.id = "models",
              .columns = {{"group", Text::tr("Group").str(), 0},
                          {"x", {}, 2},
                          {"y", {}, 2},
                          {"class", Text::tr("Class").str()},
                          {"file", Text::tr("File").str()}}};
  const auto hundredths = [](float value) { return std::round(100.0 * value) / 100; };
  for (std::size_t row = 0; row < map.size(); ++row) {
    const Model& model = collection.model(row);
    table.rows.push_back(
        {groups[row] + 1.0, hundredths(map[row].x), hundredths(map[row].y), model.label, model.path});
  }
  return table;
}

}  // namespace likeness
