#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/evaluation/study/study.h"

// What the commands that score have in common.
namespace likeness::cli {

/// The command's own options, then those for scoring and for output. Help lists `tables`.
std::vector<Option> withStudyOptions(std::vector<Option> own, const std::vector<std::string>& tables);

/// The study as those options change it. Throws UsageError if it cannot be run.
Study withChoices(Study study, const Arguments& arguments);

/// Reads a labels file for the models at `paths`, and warns of the entries that name none of them.
std::vector<std::string> readLabels(const std::filesystem::path& file, std::span<const std::string> paths);

/// The labels at the level that was asked for. Says how many of them are left out of the scores.
Labels atChosenLevel(std::vector<std::string> labels, const Arguments& arguments);

/// Prints or writes the report as was asked. None of `inputs` is ever replaced.
Output present(Report report, const Arguments& arguments, std::span<const std::filesystem::path> inputs);

}  // namespace likeness::cli
