#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/base/blob.h"

struct sqlite3;
struct sqlite3_stmt;

namespace likeness {

class Database;

/// The rows of a query, visited with `while (rows.next())`. A view lasts until the next row.
class Rows {
public:
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows();

  bool next();

  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::uint64_t hash(int column) const { return static_cast<std::uint64_t>(integer(column)); }
  [[nodiscard]] std::optional<double> real(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] std::span<const std::byte> blob(int column) const;

private:
  friend class Database;

  template <class... Values>
  Rows(const Database& database, sqlite3_stmt* statement, const Values&... values)
      : database_(&database), statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  void bind(int index, std::int64_t value);
  void bind(int index, std::uint64_t value) { bind(index, static_cast<std::int64_t>(value)); }
  void bind(int index, const std::optional<double>& value);
  void bind(int index, std::string_view text);
  void bind(int index, std::span<const std::byte> blob);

  const Database* database_;
  sqlite3_stmt* statement_;
};

/// One connection to an SQLite file, for one thread at a time. Every failure is an Error that names the file.
class Database {
public:
  enum class Access { Read, Create };

  Database(std::filesystem::path file, Access access);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  /// `sql` is a string literal, compiled once. Values reach SQLite as parameters, never as SQL.
  template <class... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    return Rows(*this, compiled(sql), values...);
  }

  /// Returns the number of rows that it changed.
  template <class... Values>
  std::int64_t run(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return changedRows();
  }

  /// The first column of the first row.
  template <class... Values>
  [[nodiscard]] std::optional<std::int64_t> integer(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
  }

  /// A large value is read with less copying than by a query.
  [[nodiscard]] Blob blob(const char* table, const char* column, std::int64_t rowid);

  /// Any number of statements, without parameters.
  void script(const std::string& sql);

  /// Writes a consistent copy, which replaces `copy` whole or not at all.
  void copyTo(const std::filesystem::path& copy);

private:
  friend class Rows;
  friend class Transaction;

  sqlite3_stmt* compiled(const char* sql);
  [[nodiscard]] std::int64_t changedRows() const;
  void check(int status) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
  enum class Kind { Read, Write };

  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

private:
  Database* database_;
};

}  // namespace likeness
