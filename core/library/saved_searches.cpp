#include "core/library/saved_searches.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/base/error.h"
#include "core/library/names.h"

namespace likeness {
namespace {

constexpr std::string_view searchKind = "search";

QJsonArray toJson(const std::vector<ModelId>& ids) {
  QJsonArray array;
  for (const ModelId id : ids) array.append(static_cast<qint64>(id));
  return array;
}

std::vector<ModelId> idsIn(const QJsonValue& array) {
  std::vector<ModelId> ids;
  for (const auto& id : array.toArray()) ids.push_back(id.toInteger());
  return ids;
}

QJsonObject toJson(const Condition& condition) {
  QJsonArray values;
  for (const std::string& value : condition.values) values.append(QString::fromStdString(value));
  return {{"field", QString::fromStdString(condition.field)},
          {"test", QString::fromUtf8(operatorOf(condition.test))},
          {"values", values}};
}

Condition conditionIn(const QJsonObject& object) {
  Condition condition{testOf(object["test"].toString().toStdString()),
                      object["field"].toString().toStdString()};
  for (const auto& value : object["values"].toArray())
    condition.values.push_back(value.toString().toStdString());
  return condition;
}

SavedSearch searchIn(const QJsonObject& object) {
  SavedSearch search{.examples = idsIn(object["examples"]),
                     .counterExamples = idsIn(object["counterExamples"]),
                     .outsideFile = object["outsideFile"].toString().toStdString(),
                     .method = parseMethod(object["method"].toString().toStdString()),
                     .count = static_cast<std::size_t>(object["count"].toInteger())};
  for (const auto& each : object["filter"].toArray()) search.filter.push_back(conditionIn(each.toObject()));
  return search;
}

}  // namespace

void saveSearch(Library& library, const std::string& name, const SavedSearch& search) {
  if (folded(name).empty()) throw UsageError(Text::tr("A saved search needs a name."));
  QJsonArray filter;
  for (const Condition& condition : search.filter) filter.append(toJson(condition));
  const QJsonObject object{{"examples", toJson(search.examples)},
                           {"counterExamples", toJson(search.counterExamples)},
                           {"outsideFile", QString::fromStdString(search.outsideFile)},
                           {"method", QString::fromStdString(methodName(search.method))},
                           {"filter", filter},
                           {"count", static_cast<qint64>(search.count)}};
  library.saveDocument(searchKind, name, QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

void removeSearch(Library& library, const std::string& name) {
  library.removeDocument(searchKind, name);
}

std::map<std::string, SavedSearch> savedSearches(const Library& library) {
  std::map<std::string, SavedSearch> searches;
  for (const auto& [name, text] : library.documents(searchKind)) {
    try {
      searches.emplace(name, searchIn(QJsonDocument::fromJson(QByteArray::fromStdString(text)).object()));
    } catch (const UsageError&) {
      continue;  // A colleague's newer version may have saved a descriptor that this one lacks.
    }
  }
  return searches;
}

}  // namespace likeness
