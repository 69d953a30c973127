#include "core/library/store/snapshot.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/base/large_buffer.h"
#include "core/library/details.h"
#include "core/library/edits.h"
#include "core/library/names.h"
#include "core/library/store/cache.h"
#include "core/library/store/records.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

/// A snapshot in the making.
struct Draft {
  std::vector<Model> models;
  CollectionInfo info;
  std::unordered_map<ContentHash, Details> details;

  template <class Visit>
  void forEachModel(const Visit& visit) {
    std::ranges::for_each(models, visit);
    std::ranges::for_each(info.absent, visit);
  }
};

void readModels(Database& database, Draft& draft) {
  std::vector<FileRecord> records = readRecords(database);
  const auto included = includedFiles(records);
  reserveToFill(draft.models, records.size());
  for (FileRecord& record : records) {
    const bool offered = !record.missing && !included.contains(record.path);
    if (offered && !record.problem.empty()) draft.info.skipped.push_back({record.path, record.problem});
    if (record.content == 0 || (!offered && !record.missing)) continue;
    Model& model = (offered && record.problem.empty() ? draft.models : draft.info.absent).emplace_back();
    model.id = record.id;
    model.path = std::move(record.path);
    model.content = record.content;
  }
}

void setAttribute(Model& model, const std::string& name, std::string value) {
  if (name == attribute::label)
    model.label = std::move(value);
  else if (name == attribute::notes)
    model.notes = std::move(value);
  else if (name == attribute::unit)
    model.chosenUnit = parseUnit(value);
  else if (name == attribute::up)
    model.chosenUp = parseUpAxis(value);
  else if (name.starts_with(attribute::fieldPrefix)) {
    model.fields.emplace(name.substr(attribute::fieldPrefix.size()), std::move(value));
  }
}

void readEntries(Database& database, Draft& draft, Snapshot snapshot) {
  std::vector<std::pair<ModelId, Model*>> byId;
  draft.forEachModel([&](Model& model) { byId.emplace_back(model.id, &model); });
  std::ranges::sort(byId);
  static_assert(attribute::label == "class");
  Rows rows =
      snapshot == Snapshot::Whole
          ? database.query("SELECT model, attribute, value FROM entries WHERE value <> '' ORDER BY model")
          : database.query(
                "SELECT model, attribute, value FROM entries WHERE attribute = 'class' ORDER BY model");
  for (auto next = byId.begin(); rows.next();) {
    const ModelId id = rows.integer(0);
    while (next != byId.end() && next->first < id) ++next;
    if (next != byId.end() && next->first == id) setAttribute(*next->second, rows.text(1), rows.text(2));
  }
}

void readSettings(Database& database, CollectionInfo& info) {
  const auto setting = [&](std::string_view name) {
    return readEntry(database, attribute::collection, name);
  };
  info.unit = parseUnit(setting(attribute::unit)).value_or(Unit::Unknown);
  info.chosenUp = parseUpAxis(setting(attribute::up));
  info.excluded = unpackList(setting(attribute::excluded));
  info.catalogueColumns = unpackList(setting(attribute::catalogueColumns));
  info.catalogueKey = setting(attribute::catalogueKey);
  info.synthetic = !readState(database, state::synthetic).empty();

  if (const std::string source = readState(database, state::labelSource); source == state::foldersAsLabels) {
    info.labelSource.kind = LabelSource::Kind::Folders;
  } else if (!source.empty()) {
    info.labelSource = {LabelSource::Kind::File, source};
  }
  Rows rows = database.query("SELECT name FROM imports ORDER BY name");
  while (rows.next()) info.importedFeatures.push_back(rows.text(0));
}

void readComputed(Database& database, Draft& draft) {
  std::unordered_multimap<ContentHash, Model*> byContent(draft.models.size());
  draft.forEachModel([&](Model& model) { byContent.emplace(model.content, &model); });
  draft.details.reserve(draft.models.size());
  Rows rows = database.query("SELECT * FROM cache_contents WHERE metres_per_unit OR warnings <> ''");
  while (rows.next()) {
    for (auto [each, end] = byContent.equal_range(rows.hash(0)); each != end; ++each) {
      each->second->metresPerUnit = rows.real(1);
      each->second->warnings = unpackList(rows.text(2));
    }
  }
  visitFeatures(database, detailsExtractor().key, [&](ContentHash content, std::span<const std::byte> data) {
    for (const Details& details : fromBlob<Details>(data)) draft.details.emplace(content, details);
  });
}

void settleNames(Draft& draft) {
  std::set<std::string> used;
  draft.forEachModel([&](const Model& model) {
    for (const auto& field : model.fields) used.insert(field.first);
  });
  std::vector<std::string>& names = draft.info.fieldNames;
  for (const std::string& column : draft.info.catalogueColumns) {
    if (used.erase(column) != 0) names.push_back(column);
  }
  names.insert(names.end(), used.begin(), used.end());

  const auto title = std::ranges::find_if(
      names, [](const std::string& name) { return folded(name) == "name" || folded(name) == "title"; });
  draft.forEachModel([&](Model& model) {
    const auto field = title == names.end() ? model.fields.end() : model.fields.find(*title);
    model.name = field == model.fields.end() ? withoutExtension(fileNameOf(model.path)) : field->second;
  });
}

void settleUnitsAndUp(Draft& draft) {
  CollectionInfo& info = draft.info;
  std::vector<UpEvidence> evidence;
  for (const Model& model : draft.models) {
    const auto details = draft.details.find(model.content);
    if (details != draft.details.end()) evidence.push_back(details->second.up);
  }
  const UpHabit habit = upHabit(evidence);
  info.guessedUp = habit.axis;

  draft.forEachModel([&](Model& model) {
    if (model.chosenUnit || !model.metresPerUnit) {
      model.metresPerUnit = metresIn(model.chosenUnit.value_or(info.unit));
    }
    const std::optional<UpAxis> chosenUp = model.chosenUp ? model.chosenUp : info.chosenUp;
    model.up = directionOf(chosenUp.value_or(info.guessedUp));
    const auto details = draft.details.find(model.content);
    if (details == draft.details.end()) return;
    if (!chosenUp) model.up = guessUp(details->second.up, habit);
    model.summary = details->second.summary();
    model.uprightExtents = details->second.uprightExtents(model.up);
  });
}

}  // namespace

std::shared_ptr<const Collection> readSnapshot(const std::shared_ptr<Store>& store, Snapshot snapshot) {
  Draft draft;
  draft.info.folder = store->folder();
  store->read([&](Database& database) {
    readModels(database, draft);
    readEntries(database, draft, snapshot);
    readSettings(database, draft.info);
    if (snapshot == Snapshot::Whole) readComputed(database, draft);
  });
  settleNames(draft);
  settleUnitsAndUp(draft);
  return std::make_shared<const Collection>(store, std::move(draft.models), std::move(draft.info));
}

}  // namespace likeness
