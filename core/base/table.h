#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace likeness {

/// Nothing, text or a number.
using Cell = std::variant<std::monostate, std::string, double>;

struct Column {
  /// Names the column for programs, in CSV and JSON. Never translated.
  std::string id;
  /// Names it for people. If empty, the id does.
  std::string title = {};
  /// How many decimals people are shown. Programs get them all.
  int decimals = 3;
};

/// Results as plain data, so that each output format is written once.
struct Table {
  /// Which number people see marked as the highest.
  enum class Emphasis { None, BestInRow, BestInColumn };

  std::string id = {};
  std::string title = {};
  std::vector<Column> columns = {};
  /// Each has a cell for every column.
  std::vector<std::vector<Cell>> rows = {};
  /// How to read it.
  std::string note = {};
  Emphasis emphasis = Emphasis::None;
};

/// Tables, and the record of what made them.
struct Report {
  /// The version, the protocol and the like, by id.
  std::vector<std::pair<std::string, Cell>> facts;
  std::vector<Table> tables;
};

}  // namespace likeness
