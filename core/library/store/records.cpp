#include "core/library/store/records.h"

#include "core/base/large_buffer.h"
#include "core/library/store/schema.h"

namespace likeness {

std::vector<FileRecord> readRecords(Database& database) {
  std::vector<FileRecord> records;
  reserveToFill(records, *database.integer("SELECT count(*) FROM models"));
  Rows rows =
      database.query("SELECT id, path, content, stamp, parts, problem, missing FROM models ORDER BY path");
  while (rows.next()) {
    records.push_back({rows.integer(0), rows.text(1), rows.hash(2), rows.hash(3), unpackList(rows.text(4)),
                       rows.text(5), rows.integer(6) != 0});
  }

  return records;
}

ModelId writeRecord(Database& database, const FileRecord& record) {
  const std::string parts = packList(record.parts);
  const auto id = database.integer("SELECT id FROM models WHERE path = ?", record.path);
  if (!id) {
    database.run("INSERT INTO models VALUES (NULL, ?, ?, ?, ?, ?, 0)", record.path, record.content,
                 record.stamp, parts, record.problem);
    return *database.integer("SELECT last_insert_rowid()");
  }
  database.run(
      "UPDATE models SET content = iif(?1, ?1, content), stamp = ?2, parts = ?3, problem = ?4, missing = 0 "
      "WHERE id = ?5",
      record.content, record.stamp, parts, record.problem, *id);
  return *id;
}

std::unordered_set<std::string> includedFiles(const std::vector<FileRecord>& records) {
  std::unordered_set<std::string> included;
  for (const FileRecord& record : records) {
    if (!record.missing) included.insert(record.parts.begin(), record.parts.end());
  }
  return included;
}

}  // namespace likeness
