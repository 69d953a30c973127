#include "core/library/duplicate_review.h"

#include <fmt/format.h>

#include <sstream>

#include "core/retrieval/duplicates/comparison.h"

namespace likeness {
namespace {

constexpr std::string_view documentKind = "not-duplicate";

std::string pairName(ModelId a, ModelId b) {
  return fmt::format("{} {}", std::min(a, b), std::max(a, b));
}

}  // namespace

DuplicateReview reviewDuplicates(const Library& library, const Collection& collection,
                                 const Progress& progress) {
  std::set<RowPair> apart;
  for (const auto& [name, text] : library.documents(documentKind)) {
    ModelId a = 0;
    ModelId b = 0;
    std::istringstream(name) >> a >> b;
    const std::optional<std::size_t> first = collection.rowOfId(a);
    const std::optional<std::size_t> second = collection.rowOfId(b);
    if (first && second) apart.insert({*first, *second});
  }
  const auto meshOf = [&](std::size_t row) { return collection.mesh(row, {}, progress.quiet()); };
  std::vector<Copy> copies = findCopies(collection, meshOf, progress);
  for (auto& [rows, difference] : copies) {
    difference = inRealUnits(difference, unitRatio(collection.model(rows.first).metresPerUnit,
                                                   collection.model(rows.second).metresPerUnit));
  }
  return {groupCopies(copies, apart), apart.size()};
}

void markNotDuplicate(Library& library, ModelId model, std::span<const ModelId> others) {
  for (const ModelId other : others) {
    if (other != model) library.saveDocument(documentKind, pairName(model, other), "{}");
  }
}

void unmarkNotDuplicate(Library& library, ModelId model, std::span<const ModelId> others) {
  for (const ModelId other : others) library.removeDocument(documentKind, pairName(model, other));
}

void unmarkAllNotDuplicates(Library& library) {
  for (const auto& [name, text] : library.documents(documentKind)) library.removeDocument(documentKind, name);
}

std::string differenceText(const Collection& collection, const DuplicateGroup& group, const Copy& copy) {
  std::string how = describe(copy.difference);
  if (copy.rows.first == group.original) return how;
  return Text::tr("%1, against %2").arg(how).arg(collection.model(copy.rows.first).path).str();
}

Table duplicatesTable(const Collection& collection, std::span<const DuplicateGroup> groups) {
  Table table{.id = "duplicates",
              .columns = {{"group", Text::tr("Group").str(), 0},
                          {"file", Text::tr("File").str()},
                          {"difference", Text::tr("How it differs from the first").str()},
                          {"deviation_percent", Text::tr("Mean deviation %").str()}}};
  double number = 0;
  for (const DuplicateGroup& group : groups) {
    table.rows.push_back({++number, collection.model(group.original).path, {}, {}});
    for (const Copy& copy : group.copies) {
      table.rows.push_back({number, collection.model(copy.rows.second).path,
                            differenceText(collection, group, copy), 100.0 * copy.difference.deviation});
    }
  }
  return table;
}

}  // namespace likeness
