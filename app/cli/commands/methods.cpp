#include <fmt/format.h>

#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/descriptors/descriptor.h"
#include "core/measures/measure.h"

namespace likeness::cli {
namespace {

QJsonObject entryOf(const auto& item) {
  return {{"id", QString::fromStdString(item.id)},
          {"name", QString::fromStdString(item.name.str())},
          {"explanation", QString::fromStdString(item.explanation.str())}};
}

void addDescriptors(Output& output) {
  Table table{.columns = {{"id", Text::tr("Descriptor").str()},
                          {"size", Text::tr("Size").str(), 0},
                          {"explanation", Text::tr("What it is, and its parameters").str()}}};
  QJsonArray entries;
  for (const Descriptor& each : descriptors()) {
    table.rows.push_back({each.id, static_cast<double>(each.length()), each.explanation.str()});
    QJsonObject defaults;
    std::vector<std::string> settings;
    for (const Parameter& parameter : each.parameters) {
      const std::string value = parameter.format(parameter.defaultValue);
      defaults[QString::fromStdString(parameter.id)] = QString::fromStdString(value);
      settings.push_back(parameter.id + '=' + value);
    }
    if (!settings.empty())
      table.rows.push_back({Cell(), Cell(), fmt::format("[{}]", fmt::join(settings, ";"))});

    QJsonObject entry = entryOf(each);
    entry["family"] = QString::fromStdString(std::string(familyId(each.family)));
    entry["size"] = each.length();
    entry["parameters"] = defaults;
    entries.append(entry);
  }
  output.json["descriptors"] = entries;
  output.text += tableText(table);
}

void addMeasures(Output& output) {
  Table table{.columns = {{"id", Text::tr("Measure").str()},
                          {"name", Text::tr("Name").str()},
                          {"explanation", Text::tr("What it is").str()}}};
  QJsonArray entries;
  for (const Measure& each : measures()) {
    table.rows.push_back({each.id, each.name.str(), each.explanation.str()});
    entries.append(entryOf(each));
  }
  output.json["measures"] = entries;
  output.text += '\n' + tableText(table);
}

Output runMethods(const Arguments& /*arguments*/, const Progress& /*progress*/) {
  Output output;
  addDescriptors(output);
  addMeasures(output);
  return output;
}

Command methodsCommand() {
  return {
      .name = "methods",
      .summary = Text::tr("List the descriptors and measures that a method can be made of."),
      .details = Text::tr("A method is \"default\", or terms joined by \"+\". A term is \"shape\", or a "
                          "descriptor under a measure, as in dsr:l1. It may have a weight and parameters, as "
                          "in 2*cord[bins=32;votes=vertex]:l2."),
      .examples = {{"--json", Text::tr("List them for a script.")}},
      .run = runMethods,
  };
}

const Registration methodsRegistration(methodsCommand);

}  // namespace
}  // namespace likeness::cli
