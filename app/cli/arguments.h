#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <string>
#include <vector>

namespace likeness::cli {

/// What the user gave a command, by the names of its options. Accessors throw UsageError for a bad value.
class Arguments {
public:
  struct Entry {
    bool given = false;
    /// The option's default, if it was not given.
    std::vector<std::string> values;
  };

  explicit Arguments(std::map<std::string, Entry> entries) : entries_(std::move(entries)) {}

  /// Whether the user typed it. False for an option that the command does not have.
  [[nodiscard]] bool has(const std::string& name) const;

  /// Empty if it was not given and has no default.
  [[nodiscard]] std::string value(const std::string& name) const;
  /// For an option that repeats or takes several values.
  [[nodiscard]] const std::vector<std::string>& values(const std::string& name) const;
  /// The items of "a,b,c". A comma between square brackets belongs to its item.
  [[nodiscard]] std::vector<std::string> list(const std::string& name) const;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return value(name); }
  [[nodiscard]] int integer(const std::string& name, int minimum,
                            int maximum = std::numeric_limits<int>::max()) const;
  [[nodiscard]] double number(const std::string& name, double minimum, double maximum) const;

private:
  std::map<std::string, Entry> entries_;
};

}  // namespace likeness::cli
