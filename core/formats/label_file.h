#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace likeness {

/// What the column that holds the classes may be called, likeliest first.
inline constexpr std::array<std::string_view, 4> classColumnNames = {"class", "classname", "label",
                                                                     "category"};

bool isCla(const std::filesystem::path& file);

struct LabelFile {
  /// One for each model, empty where the file gives none: what `Labels` is made from.
  std::vector<std::string> labels;
  /// The entries that name no model, as written.
  std::vector<std::string> missing;
};

/// Reads a ".cla", or else a CSV with "file" and "class" columns, for the models at `paths` (relative to
/// their folder, in row order). Throws Error, also if an entry fits several models or a model has two
/// classes.
LabelFile readLabelFile(const std::filesystem::path& file, std::span<const std::string> paths);

struct LabelList {
  std::vector<std::string> names;
  std::vector<std::string> labels;
};

/// Every entry in the file's own order, for a matrix whose rows follow that order.
LabelList readLabelsInOrder(const std::filesystem::path& file);

/// The labels that a column of typed cells stands for. "n/a" and its like are none, and, as in a
/// spreadsheet's filter, spellings that differ only in case, spacing or a final stop become the first of
/// them.
std::vector<std::string> tidyLabels(std::vector<std::string> cells);

}  // namespace likeness
