#include "core/library/user_data.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "core/base/version.h"
#include "core/library/columns.h"

namespace likeness {
namespace {

QString qt(std::string_view text) {
  return QString::fromUtf8(text);
}

QJsonArray listOf(const std::vector<std::string>& items) {
  QJsonArray array;
  for (const std::string& item : items) array.append(qt(item));
  return array;
}

QJsonObject savedWork(const Library& library) {
  QJsonObject work;
  for (const std::string& kind : library.documentKinds()) {
    QJsonObject documents;
    for (const auto& [name, text] : library.documents(kind)) {
      const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text));
      documents[qt(name)] = json.isObject() ? QJsonValue(json.object()) : qt(text);
    }
    work[qt(kind)] = documents;
  }
  return work;
}

}  // namespace

QJsonObject entriesOf(const Model& model) {
  QJsonObject fields;
  for (const auto& [name, value] : model.fields) fields[qt(name)] = qt(value);
  QJsonObject object{{"id", static_cast<qint64>(model.id)}, {"fields", fields}};
  for (const std::string_view column : reservedColumns)
    object[qt(column)] = qt(cellOf(model, roleOf(column), {}));
  return object;
}

QJsonObject userData(const Library& library) {
  const auto collection = library.collection();
  const CollectionInfo& info = collection->info();
  QJsonArray models;
  for (const Model& model : collection->models()) models.append(entriesOf(model));
  QJsonArray absent;
  for (const Model& model : info.absent) absent.append(entriesOf(model));
  return {{"version", version()},
          {"folder", qt(info.folder.native())},
          {"unit", qt(unitSymbol(info.unit))},
          {"up axis", qt(info.chosenUp ? upAxisId(*info.chosenUp) : "")},
          {"excluded", listOf(info.excluded)},
          {"columns", listOf(info.catalogueColumns)},
          {"models", models},
          {"absent", absent},
          {"saved", savedWork(library)}};
}

}  // namespace likeness
