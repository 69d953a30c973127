#pragma once

#include <QString>
#include <optional>
#include <span>

#include "core/base/table.h"
#include "core/evaluation/grid.h"

namespace likeness {

class ResultTable;

/// The Random baseline, which has a name but no method.
Outcome chanceOutcome(const Benchmark& benchmark);

/// The scores of one class's queries alone.
Outcome withinClass(Outcome outcome, const Labels& labels, std::optional<std::size_t> onlyClass);

/// Adds the name of the class, if there is one, and the protocol unless it is the usual one.
QString titleWithin(const QString& title, const Benchmark& benchmark,
                    std::optional<std::size_t> onlyClass = {});

/// A row for each outcome, with every score and its confidence interval. Slow: it resamples.
Table scoreTable(std::span<const Outcome> outcomes, Averaging averaging, const Progress& progress);

/// A view for such tables, whose headings explain the scores.
ResultTable* newScoreView();

/// As a double with the digits that the command line prints, so that exported numbers are the same.
double widened(float score);

/// Says which mean is meant, as in "First tier by class".
QString criterionName(Criterion criterion);

}  // namespace likeness
