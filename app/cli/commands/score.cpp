#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/study_options.h"
#include "core/base/error.h"
#include "core/formats/label_file.h"
#include "core/formats/matrix_files.h"
#include "core/formats/text_file.h"

namespace likeness::cli {
namespace {

Output runScore(const Arguments& arguments, const Progress& progress) {
  const Study study = withChoices({}, arguments);
  const std::vector inputs = {arguments.path("MATRIX"), arguments.path("--labels"), arguments.path("--ids")};
  const auto matrix = std::make_shared<const Matrix>(readDistanceMatrix(arguments.path("MATRIX")));

  const bool hasIds = arguments.has("--ids");
  LabelList models;
  if (hasIds) {
    models.names = readLines(arguments.path("--ids"));
    models.labels = readLabels(arguments.path("--labels"), models.names);
  } else {
    models = readLabelsInOrder(arguments.path("--labels"));
  }
  if (std::ssize(models.names) != matrix->rows()) {
    const Text cause =
        hasIds ? Text::tr("The matrix has %1 rows, but %2 lists %3 models.")
               : Text::tr("The matrix has %1 rows, but %2 lists %3 models. Name the rows with --ids.");
    throw Error(cause.arg(matrix->rows())
                    .arg(arguments.value(hasIds ? "--ids" : "--labels"))
                    .arg(models.names.size()));
  }
  if (!hasIds) note(Text::tr("Without --ids, the rows are taken to be in the order of the labels."));

  const Subject subject{arguments.path("MATRIX").filename().string(),
                        models.names,
                        {nullptr, atChosenLevel(std::move(models.labels), arguments), study.protocol},
                        matrix};
  Report report = runStudy(study, {&subject, 1}, progress);
  report.facts.emplace_back("labels", arguments.value("--labels"));
  return present(std::move(report), arguments, inputs);
}

Command scoreCommand() {
  return {.name = "score",
          .summary = Text::tr("Score a matrix of distances that another program made."),
          .details = Text::tr("Row i holds the distances from model i to every model, and smaller means more "
                              "alike. The diagonal is ignored."),
          .options = withStudyOptions(
              {{.name = "MATRIX",
                .help = Text::tr("A square .npy array, or a Princeton Shape Benchmark .matrix.")},
               {.name = "--labels",
                .value = "FILE",
                .help = Text::tr("A .cla file, or a CSV file with \"file\" and \"class\" columns."),
                .required = true},
               {.name = "--ids",
                .value = "FILE",
                .help = Text::tr("The models' names, one a line, in row order. Without it, the rows follow "
                                 "the labels file.")}},
              possibleTables({})),
          .examples = {{"mine.matrix --labels train.cla",
                        Text::tr("Score a matrix in the order of its classification.")},
                       {"d.npy --ids ids.txt --labels labels.csv --tables results,per-class",
                        Text::tr("See which classes it gets wrong.")}},
          .run = runScore};
}

const Registration scoreRegistration(scoreCommand);

}  // namespace
}  // namespace likeness::cli
