#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace likeness {

/// Joins the levels of a label, coarsest first: "vessel > amphora > neck amphora".
inline constexpr std::string_view labelSeparator = " > ";

/// The finest level of a label: "neck amphora".
std::string_view leafOf(std::string_view label);

/// The known classes of a collection's rows, as scoring sees them. Models with no label, with the label "-1"
/// or in a class of under three are distractors: they are ranked, but are never queries and never relevant.
class Labels {
public:
  static constexpr std::size_t smallestClass = 3;

  struct Class {
    /// The leaf of its label, or the whole label if another class has the same leaf.
    std::string name;
    std::string label;
    /// Rows, ascending.
    std::vector<std::size_t> members;
    /// Where its members start in `queries()`.
    std::size_t firstQuery = 0;
  };

  Labels() = default;
  /// One label for each row; empty where there is none.
  explicit Labels(std::vector<std::string> labels);

  /// The number of rows, distractors included.
  [[nodiscard]] std::size_t size() const { return labels_.size(); }
  [[nodiscard]] const std::string& labelOf(std::size_t row) const { return labels_[row]; }

  /// Sorted by label, so that related classes are adjacent.
  [[nodiscard]] const std::vector<Class>& classes() const { return classes_; }
  /// An index into `classes()`, or none for a distractor.
  [[nodiscard]] std::optional<std::size_t> classOf(std::size_t row) const { return classOf_[row]; }
  /// The rows of every class, one class after another.
  [[nodiscard]] const std::vector<std::size_t>& queries() const { return queries_; }

  /// The number of levels in the longest label; 1 if there is no hierarchy.
  [[nodiscard]] std::size_t depth() const;
  /// Each label cut to its first `level` levels, so 1 is the coarsest.
  [[nodiscard]] Labels atLevel(std::size_t level) const;

  bool operator==(const Labels& other) const { return labels_ == other.labels_; }

private:
  std::vector<std::string> labels_;
  std::vector<Class> classes_;
  std::vector<std::optional<std::size_t>> classOf_;
  std::vector<std::size_t> queries_;
};

}  // namespace likeness
