#include "app/cli/index_output.h"

#include <QJsonArray>

#include "app/cli/console.h"

namespace likeness::cli {

Output indexOutput(const Library& library, const Collection& collection, const UpdateReport& report) {
  const CollectionInfo& info = collection.info();
  QJsonArray skipped;
  for (const auto& [path, reason] : info.skipped) {
    skipped.append(
        QJsonObject{{"file", QString::fromStdString(path)}, {"reason", QString::fromStdString(reason)}});
  }
  QJsonArray warnings;
  for (const Model& model : collection.models()) {
    for (const std::string& warning : model.warnings) {
      warnings.append(QJsonObject{{"file", QString::fromStdString(model.path)},
                                  {"warning", QString::fromStdString(warning)}});
    }
  }
  const bool byFolders = info.labelSource.kind == LabelSource::Kind::Folders;
  const auto count = [](std::size_t number) { return static_cast<qint64>(number); };
  const QJsonObject json{
      {"models", count(collection.size())},
      {"added", count(report.added)},
      {"changed", count(report.changed)},
      {"moved", count(report.moved)},
      {"vanished", count(report.vanished)},
      {"absent", count(info.absent.size())},
      {"skipped", skipped},
      {"warnings", warnings},
      {"labels", byFolders ? "folder names" : QString::fromStdString(info.labelSource.file)},
      {"library", QString::fromStdString(library.file())}};

  std::string text;
  const auto line = [&](const Text& sentence) { text += lineOf(sentence); };
  line(Text::tr("Models:   %1 (%2 new, %3 changed, %4 moved)")
           .arg(collection.size())
           .arg(report.added)
           .arg(report.changed)
           .arg(report.moved));
  if (!info.absent.empty()) line(Text::tr("Absent:   %1, whose entries are kept").arg(info.absent.size()));
  if (!skipped.empty()) line(Text::tr("Skipped:  %1").arg(skipped.size()));
  if (!warnings.empty()) line(Text::tr("Warnings: %1, which --json lists").arg(warnings.size()));
  line(Text::tr("Library:  %1").arg(library.file().string()));
  if (info.synthetic) line(Text::tr("These models are synthetic."));
  return {json, text};
}

}  // namespace likeness::cli
