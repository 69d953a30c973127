#include "core/library/store/database.h"

#include <sqlite3.h>

#include <QScopeGuard>
#include <QUuid>
#include <system_error>

#include "core/base/error.h"
#include "core/base/large_buffer.h"

namespace likeness {
namespace {

/// Another process holds the file only for one batch of writes, or while it loads features.
constexpr int patienceMilliseconds = 60'000;

Text explanationOf(int status) {
  if (status == SQLITE_READONLY_DBMOVED) return Text::tr("The library %1 has been moved. Open it again.");
  switch (status & 0xFF) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return Text::tr(
          "%1 is damaged, or is not a Likeness library. It was left as it is: restore a backup, or move it "
          "away to start afresh.");
    case SQLITE_FULL: return Text::tr("The disk that holds %1 is full. What was saved before is safe.");
    case SQLITE_BUSY: return Text::tr("Another program has kept %1 locked for a minute. Try again later.");
    case SQLITE_READONLY: return Text::tr("The library %1 is read-only.");
    case SQLITE_CANTOPEN: return Text::tr("Cannot open %1: %2.");
    default: return Text::tr("Cannot read or write %1: %2.");
  }
}

}  // namespace

Rows::~Rows() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_->check(status);
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::optional<double> Rows::real(int column) const {
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_, column);
}

std::string Rows::text(int column) const {
  const auto bytes = blob(column);
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::span<const std::byte> Rows::blob(int column) const {
  const auto* bytes = static_cast<const std::byte*>(sqlite3_column_blob(statement_, column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void Rows::bind(int index, std::int64_t value) {
  database_->check(sqlite3_bind_int64(statement_, index, value));
}

void Rows::bind(int index, const std::optional<double>& value) {
  if (value) database_->check(sqlite3_bind_double(statement_, index, *value));
}

// To SQLite a null pointer means NULL, so these two never pass one for an empty value.
void Rows::bind(int index, std::string_view text) {
  database_->check(sqlite3_bind_text64(statement_, index, text.empty() ? "" : text.data(), text.size(),
                                       SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int index, std::span<const std::byte> blob) {
  database_->check(blob.empty()
                       ? sqlite3_bind_zeroblob(statement_, index, 0)
                       : sqlite3_bind_blob64(statement_, index, blob.data(), blob.size(), SQLITE_TRANSIENT));
}

Database::Database(std::filesystem::path file, Access access)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
  // A reader asks for write access too where it can have it, to roll back what a killed writer left.
  const int flags = SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_EXRESCODE | SQLITE_OPEN_READWRITE |
                    (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(std::filesystem::absolute(file_).c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, patienceMilliseconds);
  sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
}

Blob Database::blob(const char* table, const char* column, std::int64_t rowid) {
  sqlite3_blob* opened = nullptr;
  check(sqlite3_blob_open(handle_.get(), "main", table, column, rowid, 0, &opened));
  const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> owner(opened, sqlite3_blob_close);
  Blob bytes;
  reserveToFill(bytes, sqlite3_blob_bytes(opened));
  bytes.resize(sqlite3_blob_bytes(opened));
  if (!bytes.empty()) check(sqlite3_blob_read(opened, bytes.data(), static_cast<int>(bytes.size()), 0));
  return bytes;
}

void Database::script(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::copyTo(const std::filesystem::path& copy) {
  const std::filesystem::path unfinished =
      copy.parent_path() / ("." + QUuid::createUuid().toString(QUuid::Id128).toStdString());
  std::error_code error;
  const QScopeGuard cleanUp([&] { std::filesystem::remove(unfinished, error); });
  if (!std::filesystem::is_directory(std::filesystem::absolute(copy).parent_path(), error)) {
    throw Error(Text::tr("Cannot write %1: its folder does not exist.").arg(copy.string()));
  }
  {
    Database target(unfinished, Access::Create);
    target.file_ = copy;
    sqlite3_backup* backup = sqlite3_backup_init(target.handle_.get(), "main", handle_.get(), "main");
    if (backup == nullptr) target.check(sqlite3_extended_errcode(target.handle_.get()));
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (status != SQLITE_DONE) target.check(status);
  }
  std::filesystem::rename(unfinished, copy, error);
  if (error) throw Error(Text::tr("Cannot write %1: %2.").arg(copy.string()).arg(error.message()));
}

sqlite3_stmt* Database::compiled(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  statements_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

std::int64_t Database::changedRows() const {
  return sqlite3_changes64(handle_.get());
}

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  const int systemError = sqlite3_system_errno(handle_.get());
  const bool fromSystem = (status & 0xFF) == SQLITE_IOERR || (status & 0xFF) == SQLITE_CANTOPEN;
  const std::string cause = fromSystem && systemError != 0 ? std::generic_category().message(systemError)
                                                           : sqlite3_errmsg(handle_.get());
  throw Error(explanationOf(status).arg(file_.string()).arg(cause));
}

Transaction::Transaction(Database& database, Kind kind) : database_(&database) {
  // A writer takes its lock at once: SQLite does not wait for one that a reader asks for later.
  database.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  sqlite3* handle = database_->handle_.get();
  if (sqlite3_get_autocommit(handle) == 0) sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
  database_->run("COMMIT");
}

}  // namespace likeness
