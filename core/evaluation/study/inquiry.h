#pragma once

#include <span>
#include <vector>

#include "core/evaluation/study/study.h"

namespace likeness {

/// A study of one subject, or of several with their queries pooled: what the tables are made from.
/// The subjects' sources keep the outcomes, so each table simply asks for what it needs.
struct Inquiry {
  const Study& study;
  std::span<const Subject> subjects;
  const Progress& progress;

  /// For the tables that cannot be pooled.
  [[nodiscard]] const Subject& subject() const { return subjects.front(); }
  [[nodiscard]] const Labels& labels() const { return subject().benchmark.labels; }

  [[nodiscard]] std::vector<Outcome> outcomes(std::span<const Method> methods) const;
  [[nodiscard]] Outcome chance() const;

  /// The outcomes that the detailed tables are about.
  [[nodiscard]] std::vector<Outcome> detailed() const;
  /// Those of them that have an evaluation.
  [[nodiscard]] std::vector<Outcome> applicable() const;
  [[nodiscard]] DistanceRows distances(const Outcome& outcome) const;

  [[nodiscard]] Grid grid(const GridAxes& axes) const;
  /// The study's grid with a row for each descriptor on each subject, as Gregor counts his test cases.
  [[nodiscard]] Grid cases() const;
  [[nodiscard]] Grid fusions() const;

  /// What `work` gives for each subject, joined place by place.
  [[nodiscard]] std::vector<Outcome> pooled(
      const std::function<std::vector<Outcome>(const Subject&)>& work) const;
};

/// The methods that the detailed tables are about.
std::vector<Method> detailedMethods(const Study& study);

/// One row for each method that has the swept parameter, one column for each value, and no evaluations yet.
/// Throws UsageError.
Grid sweepLayout(const Study& study);

}  // namespace likeness
