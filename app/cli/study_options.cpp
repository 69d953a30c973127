#include "app/cli/study_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/cli/console.h"
#include "app/cli/output_files.h"
#include "core/base/error.h"
#include "core/formats/csv.h"
#include "core/formats/label_file.h"
#include "core/formats/write_file.h"

namespace likeness::cli {
namespace {

const std::map<std::string, ReportFormat> formats = {{"table", ReportFormat::Terminal},
                                                     {"csv", ReportFormat::Csv},
                                                     {"json", ReportFormat::Json},
                                                     {"latex", ReportFormat::Latex}};

ReportFormat formatOf(const Arguments& arguments) {
  if (arguments.has("--format")) {
    const ReportFormat format = formats.at(arguments.value("--format"));
    if (format == ReportFormat::Json || !arguments.has("--json") || arguments.has("--output")) return format;
    throw UsageError(Text::tr("--json and --format ask for different things. Give only one."));
  }
  const QString output = QString::fromStdString(arguments.value("--output")).toLower();
  if (output.endsWith(u".xlsx") || output.endsWith(u".xls") || output.endsWith(u".ods")) {
    throw UsageError(
        Text::tr("Likeness writes no workbooks. Give a name that ends in .csv, which spreadsheets open."));
  }
  if (output.endsWith(u".csv")) return ReportFormat::Csv;
  if (output.endsWith(u".tex")) return ReportFormat::Latex;
  return output.endsWith(u".json") || arguments.has("--json") ? ReportFormat::Json : ReportFormat::Terminal;
}

std::vector<std::string> scoreIds() {
  std::vector<std::string> ids(allScores.size());
  std::ranges::transform(allScores, ids.begin(), [](Score score) { return std::string(scoreId(score)); });
  return ids;
}

Text tablesHelp(const std::vector<std::string>& ids) {
  std::vector<std::string> entries;
  for (const auto& [id, explanation] : tableKinds())
    if (std::ranges::count(ids, id) > 0) entries.push_back(fmt::format("{} ({})", id, explanation.str()));
  return Text::tr("The tables to give, or \"all\": %1.").arg(fmt::to_string(fmt::join(entries, ", ")));
}

/// A CSV file holds one table, so several go to "NAME-table.csv".
std::vector<std::filesystem::path> outputFiles(const Report& report, const Arguments& arguments) {
  const std::filesystem::path output = arguments.path("--output");
  if (formatOf(arguments) != ReportFormat::Csv || report.tables.size() == 1) return {output};
  std::vector<std::filesystem::path> files;
  files.reserve(report.tables.size());
  for (const Table& table : report.tables)
    files.push_back(output.parent_path() /
                    (output.stem().string() + "-" + table.id + output.extension().string()));
  return files;
}

std::string write(const Report& report, const Arguments& arguments,
                  std::span<const std::filesystem::path> inputs) {
  const std::vector<std::filesystem::path> files = outputFiles(report, arguments);
  for (const std::filesystem::path& file : files) refuseToReplace(file, inputs);

  std::string summary;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (formatOf(arguments) == ReportFormat::Csv) {
      writeCsv(files[i], withFacts(report.tables[i], report));
    } else {
      writeFile(files[i], QByteArrayView(reportText(report, formatOf(arguments))));
    }
    summary += Text::tr("Wrote %1.").arg(printable(files[i].string())).str() + '\n';
  }
  return summary;
}

}  // namespace

std::vector<Option> withStudyOptions(std::vector<Option> own, const std::vector<std::string>& tables) {
  own.insert(
      own.end(),
      {{.name = "--protocol",
        .value = "NAME",
        .help = Text::tr("psb, the usual one, leaves the query out of its list; goodall counts it as a hit."),
        .choices = {"psb", "goodall"}},
       {.name = "--level",
        .value = "N",
        .help = Text::tr("Use the classes at this level of their hierarchy, where 1 is the coarsest.")},
       {.name = "--average",
        .value = "UNIT",
        .help = Text::tr("Whether every query or every class weighs the same."),
        .defaultValue = "query",
        .choices = {"query", "class"}},
       {.name = "--score",
        .value = "ID",
        .help = Text::tr("The score that tables with room for only one show and compare by."),
        .defaultValue = "ft",
        .choices = scoreIds()},
       {.name = "--random", .help = Text::tr("Add what a shuffled list scores.")},
       {.name = "--tables", .value = "LIST", .help = tablesHelp(tables)},
       {.name = "--format",
        .value = "NAME",
        .help = Text::tr("How to write the tables. By default it follows the extension of --output."),
        .choices = {"table", "csv", "json", "latex"}},
       {.name = "--output",
        .value = "FILE",
        .help = Text::tr("Write to a file. Several CSV tables go to one file each, named after them.")}});
  return own;
}

Study withChoices(Study study, const Arguments& arguments) {
  if (arguments.has("--protocol"))
    study.protocol = arguments.value("--protocol") == "psb" ? Protocol::Psb : Protocol::Goodall;
  if (arguments.value("--average") == "class") study.criterion.averaging = Averaging::ByClass;
  study.criterion.score = *std::ranges::find(allScores, arguments.value("--score"), scoreId);
  study.random = study.random || arguments.has("--random");

  if (arguments.value("--tables") == "all") {
    study.tables = possibleTables(study);
  } else if (arguments.has("--tables")) {
    study.tables = arguments.list("--tables");
    if (study.tables.empty()) throw UsageError(Text::tr("--tables needs the name of a table."));
  } else if (const ReportFormat format = formatOf(arguments);
             format == ReportFormat::Json || format == ReportFormat::Csv) {
    study.tables.insert(study.tables.begin(), study.dataTables.begin(), study.dataTables.end());
  }
  checkStudy(study);
  return study;
}

std::vector<std::string> readLabels(const std::filesystem::path& file, std::span<const std::string> paths) {
  constexpr std::size_t mostNamed = 5;
  auto [labels, missing] = readLabelFile(file, paths);
  if (const std::size_t count = missing.size(); count > 0) {
    if (count > mostNamed) {
      missing.resize(mostNamed);
      missing.emplace_back("…");
    }
    warn(Text::tr("%1 names models that are missing, %2 in all: %3. The scores are those of the rest.")
             .arg(file.filename().string())
             .arg(count)
             .arg(fmt::to_string(fmt::join(missing, ", "))));
  }
  return std::move(labels);
}

Labels atChosenLevel(std::vector<std::string> labels, const Arguments& arguments) {
  Labels chosen(std::move(labels));
  if (arguments.has("--level"))
    chosen = chosen.atLevel(arguments.integer("--level", 1, static_cast<int>(chosen.depth())));

  std::size_t unscored = 0;
  for (std::size_t row = 0; row < chosen.size(); ++row)
    unscored += !chosen.labelOf(row).empty() && !chosen.classOf(row);
  if (unscored > 0) {
    note(Text::tr("Labelled models that are only distractors, because their class is -1 or has under %1 "
                  "members: %2.")
             .arg(Labels::smallestClass)
             .arg(unscored));
  }
  if (chosen.classes().size() == 1 && chosen.queries().size() == chosen.size()) {
    warn(Text::tr("All models are in one class, so every list is perfect and the scores say nothing."));
  }
  return chosen;
}

Output present(Report report, const Arguments& arguments, std::span<const std::filesystem::path> inputs) {
  if (arguments.has("--level")) report.facts.emplace_back("level", arguments.number("--level", 1, HUGE_VAL));
  Output output{arguments.has("--json") ? reportJson(report) : QJsonObject(), {}};
  if (arguments.has("--output")) {
    output.text = write(report, arguments, inputs);
    return output;
  }
  if (formatOf(arguments) == ReportFormat::Csv && report.tables.size() > 1) {
    note(Text::tr("CSV holds one table, here \"%1\". Choose another with --tables, or write them all with "
                  "--output.")
             .arg(report.tables.front().id));
    report.tables.resize(1);
  }
  if (!arguments.has("--json")) output.text = reportText(report, formatOf(arguments));
  return output;
}

}  // namespace likeness::cli
