#include "core/library/feature_files.h"

#include <QByteArrayList>
#include <algorithm>
#include <cmath>

#include "core/formats/csv.h"
#include "core/formats/matrix_files.h"
#include "core/formats/model_names.h"
#include "core/formats/text_file.h"
#include "core/library/names.h"
#include "core/retrieval/method.h"

namespace likeness {
namespace {

namespace fs = std::filesystem;

struct NamedVectors {
  Matrix vectors;
  std::vector<std::string> names = {};
};

/// Words, or the numbers from 0 that pandas gives to columns without names.
bool isHeader(const CsvRow& row, std::size_t firstValue) {
  bool words = true;
  bool counting = true;
  for (std::size_t column = firstValue; column < row.cells.size(); ++column) {
    words = words && !parseNumber(row.cells[column]);
    counting = counting && row.cells[column] == std::to_string(column - firstValue);
  }
  return words || counting;
}

/// numpy.savetxt parts values with spaces, and starts a header or a comment with "#".
void splitAtSpaces(std::vector<CsvRow>& rows) {
  const auto isComment = [](const CsvRow& row) { return row.cells.front().starts_with('#'); };
  if (!std::ranges::all_of(rows, [&](const CsvRow& row) { return row.cells.size() == 1 || isComment(row); }))
    return;
  std::vector<CsvRow> split;
  std::optional<CsvRow> header;
  for (const CsvRow& row : rows) {
    CsvRow words{row.line, {}};
    const QByteArray text = QByteArray::fromStdString(row.cells.front()).mid(isComment(row) ? 1 : 0);
    for (const QByteArray& word : text.simplified().split(' ')) words.cells.push_back(word.toStdString());
    if (!isComment(row)) {
      split.push_back(std::move(words));
    } else if (split.empty()) {
      header = std::move(words);
    }
  }
  if (header && !split.empty() && header->cells.size() == split.front().cells.size() &&
      isHeader(*header, 0)) {
    split.insert(split.begin(), *header);
  }
  rows = std::move(split);
}

/// Whether the first header says that its column names or numbers the rows. pandas writes none over its
/// index.
bool startsWithIds(const CsvRow& header) {
  constexpr std::array<std::string_view, 6> idColumnNames{"id", "modelid", "name", "index", "no", "unnamed0"};
  const CsvTable first{{header.cells.front()}, {}};
  return header.cells.front().empty() || first.column(idColumnNames) || first.column(fileColumnNames);
}

/// `listed` is the number of rows that a list of ids names, if there is one.
NamedVectors readCsvVectors(const fs::path& file, std::optional<std::size_t> listed) {
  std::vector<CsvRow> rows = readCsv(file).rows;
  splitAtSpaces(rows);
  if (rows.empty()) throw Error(Text::tr("%1 is empty.").arg(file.string()));
  const bool named =
      !listed || startsWithIds(rows.front()) ||
      std::ranges::none_of(rows, [](const CsvRow& row) { return parseNumber(row.cells[0]).has_value(); });
  const std::size_t first = named ? 1 : 0;
  const std::size_t width = rows.front().cells.size();
  if (width == first) throw Error(Text::tr("%1 has no columns of numbers.").arg(file.string()));
  if (listed != rows.size() && isHeader(rows.front(), first)) rows.erase(rows.begin());
  for (const CsvRow& row : rows) {
    if (row.cells.size() == width) continue;
    throw errorAt(file, row.line,
                  Text::tr("The row has %1 cells, and the first has %2.").arg(row.cells.size()).arg(width));
  }

  NamedVectors result{Matrix(rows.size(), width - first)};
  float* value = result.vectors.data();
  for (const CsvRow& row : rows) {
    if (named) result.names.push_back(row.cells.front());
    for (std::size_t column = first; column < width; ++column, ++value) {
      *value = static_cast<float>(parseNumber(row.cells[column]).value_or(NAN));
      if (std::isfinite(*value)) continue;
      throw errorAt(file, row.line, Text::tr("\"%1\" is not a finite number.").arg(row.cells[column]));
    }
  }
  return result;
}

NamedVectors readNamedVectors(const fs::path& file, const fs::path& ids) {
  if (ids.empty()) {
    if (isTextTable(file)) return readCsvVectors(file, std::nullopt);
    throw UsageError(Text::tr("%1 needs a list of the files that its rows describe.").arg(file.string()));
  }
  std::vector<std::string> names = readLines(ids);
  NamedVectors result = isTextTable(file) ? readCsvVectors(file, names.size()) : NamedVectors{readNpy(file)};
  if (result.vectors.rows() == 1 && result.vectors.cols() == std::ssize(names) && names.size() > 1) {
    result.vectors.transposeInPlace();  // One number a model.
  }
  if (result.vectors.rows() != std::ssize(names)) {
    const Text message = Text::tr("%1 has %2 rows, but %3 names %4 files.");
    throw Error(message.arg(file.string()).arg(result.vectors.rows()).arg(ids.string()).arg(names.size()));
  }
  result.names = std::move(names);
  return result;
}

}  // namespace

bool isTextTable(const fs::path& file) {
  const std::string extension = folded(file.extension().native());
  return extension == ".csv" || extension == ".tsv" || extension == ".txt";
}

FeatureImport importFeatureFile(Library& library, const Collection& collection, const std::string& name,
                                const fs::path& file, const fs::path& ids) {
  checkImportedName(name);
  const NamedVectors given = readNamedVectors(file, ids);
  if (given.vectors.size() == 0) throw Error(Text::tr("%1 holds no values.").arg(file.string()));

  FeatureImport result{static_cast<std::size_t>(given.vectors.cols()), {}};
  ModelNames names(collection.paths());
  std::vector<ModelId> models(collection.size(), 0);
  Matrix vectors(collection.size(), given.vectors.cols());
  for (std::size_t index = 0; index < given.names.size(); ++index) {
    const std::vector<std::size_t> rows = names.find(given.names[index]);
    if (rows.empty()) {
      result.unmatched.push_back(given.names[index]);
      continue;
    }
    const Model& model = collection.model(rows.front());
    if (rows.size() > 1) {
      const Text message = Text::tr("%1 could be %2 or %3. Give its whole path.");
      throw Error(message.arg(given.names[index]).arg(model.path).arg(collection.model(rows[1]).path));
    }
    if (std::exchange(models[rows.front()], model.id) != 0) {
      throw Error(Text::tr("%1 is given two vectors.").arg(model.path));
    }
    std::ranges::copy(rowOf(given.vectors, index), rowOf(vectors, rows.front()).begin());
  }
  if (ids.empty() && result.unmatched.size() == given.names.size()) {
    throw Error(
        Text::tr("The first column of %1 names no model. Give a list of the files that its rows describe.")
            .arg(file.string()));
  }
  if (const auto lacking = std::ranges::find(models, 0); lacking != models.end()) {
    const Text message = Text::tr("Every model needs a vector. Models with none: %1, such as %2.");
    throw Error(
        message.arg(std::ranges::count(models, 0)).arg(collection.model(lacking - models.begin()).path));
  }
  library.importFeatures(name, models, vectors);
  return result;
}

void writeFeatureFile(const fs::path& file, const Collection& collection, const Matrix& vectors) {
  if (!isTextTable(file)) return writeNpy(file, vectors);
  Table table{.columns = {{"file"}}};
  for (Eigen::Index column = 0; column < vectors.cols(); ++column)
    table.columns.push_back({fmt::format("f{}", column)});
  for (std::size_t row = 0; row < collection.size(); ++row) {
    std::vector<Cell>& cells = table.rows.emplace_back(1, collection.model(row).path);
    // As text, a float is written with its own few digits and not with a double's.
    for (const float value : rowOf(vectors, row)) cells.emplace_back(fmt::to_string(value));
  }
  writeCsv(file, table);
}

}  // namespace likeness
