#include "core/library/store/schema.h"

#include "core/base/error.h"

namespace likeness {
namespace {

/// "Lkns", in the file's header.
constexpr std::int64_t applicationId = 0x4C6B6E73;
constexpr char endOfItem = '\x1F';

constexpr const char* tables = R"(
  CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    content INTEGER NOT NULL,  -- as last read; 0 if it never was
    stamp INTEGER NOT NULL,    -- changes whenever the file or one of its parts may have
    parts TEXT NOT NULL,
    problem TEXT NOT NULL,     -- why it is skipped
    missing INTEGER NOT NULL);
  -- Has every column, so that opening reads the models in order and need not sort them.
  CREATE INDEX models_in_order ON models (path, content, stamp, parts, problem, missing);

  -- What cannot be computed again.
  CREATE TABLE entries (
    model INTEGER, attribute TEXT, value TEXT NOT NULL, PRIMARY KEY (model, attribute)) WITHOUT ROWID;
  CREATE INDEX classes ON entries (model, value, attribute) WHERE attribute = 'class';
  CREATE TABLE documents (kind TEXT, name TEXT, text TEXT NOT NULL, PRIMARY KEY (kind, name));
  CREATE TABLE imports (name TEXT PRIMARY KEY, hash INTEGER NOT NULL);
  CREATE TABLE imported_vectors (name TEXT, model INTEGER, data BLOB NOT NULL, PRIMARY KEY (name, model));

  -- What can.
  CREATE TABLE cache_contents (content INTEGER PRIMARY KEY, metres_per_unit REAL, warnings TEXT NOT NULL);
  CREATE TABLE cache_features (
    place INTEGER PRIMARY KEY, -- keeps each extractor's rows together in the file
    extractor TEXT NOT NULL, content INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (extractor, content));
  CREATE TABLE cache_thumbnails (content INTEGER UNIQUE, key INTEGER NOT NULL, data BLOB NOT NULL);
  CREATE TABLE cache_derived (key TEXT UNIQUE, fingerprint INTEGER NOT NULL, data BLOB NOT NULL);
)";

bool isBlank(Database& database) {
  return database.integer("PRAGMA application_id") == 0 && database.integer("PRAGMA user_version") == 0 &&
         !database.integer("SELECT 1 FROM sqlite_schema");
}

void create(Database& database) {
  // A shape's feature nearly fills one such page.
  database.script("PRAGMA page_size = 8192");
  Transaction transaction(database, Transaction::Kind::Write);
  if (!isBlank(database)) return;  // Another process was quicker.
  database.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", applicationId,
                              libraryFormat, tables));
  transaction.commit();
}

}  // namespace

Database openLibraryFile(const std::filesystem::path& file, Database::Access access) {
  // SQLite's default rollback journal keeps a library in one file and, unlike its write-ahead log, works on
  // network drives.
  Database database(file, access);
  if (access == Database::Access::Create && isBlank(database)) create(database);
  if (database.integer("PRAGMA application_id") != applicationId) {
    throw Error(Text::tr("%1 is not a Likeness library. It was left as it is.").arg(file.string()));
  }
  if (const std::int64_t format = *database.integer("PRAGMA user_version"); format != libraryFormat) {
    throw Error(Text::tr("%1 needs a newer version of Likeness: it has format %2, and this version reads "
                         "format %3. It was left as it is.")
                    .arg(file.string())
                    .arg(format)
                    .arg(libraryFormat));
  }
  database.script("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = OFF");
  return database;
}

std::string readState(Database& database, std::string_view key) {
  Rows rows = database.query("SELECT value FROM state WHERE key = ?", key);
  return rows.next() ? rows.text(0) : std::string();
}

std::string readEntry(Database& database, std::int64_t model, std::string_view attribute) {
  Rows rows = database.query("SELECT value FROM entries WHERE model = ? AND attribute = ?", model, attribute);
  return rows.next() ? rows.text(0) : std::string();
}

void writeState(Database& database, std::string_view key, std::string_view value) {
  database.run("REPLACE INTO state VALUES (?, ?)", key, value);
}

std::string packList(std::span<const std::string> items) {
  std::string packed;
  for (const std::string& item : items) packed += item + endOfItem;
  return packed;
}

std::vector<std::string> unpackList(std::string_view packed) {
  std::vector<std::string> items;
  for (std::size_t end = 0; (end = packed.find(endOfItem)) != std::string_view::npos;
       packed.remove_prefix(end + 1)) {
    items.emplace_back(packed.substr(0, end));
  }
  return items;
}

}  // namespace likeness
