#include "core/library/field.h"

#include <fmt/ranges.h>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/labels.h"
#include "core/formats/csv.h"
#include "core/library/names.h"

namespace likeness {
namespace {

/// In the order of `Kind`, from `Label`.
constexpr std::array<std::string_view, 6> builtInNames{"class",  "name",  "file",
                                                       "folder", "notes", "triangles"};

/// Also reads digits that are grouped beyond doubt, as in 1,234.5 or 1.234,5 or 1 234.
std::optional<double> numberIn(std::string_view cell) {
  if (const auto plain = parseNumber(cell); plain || cell.empty()) return plain;
  static const QRegularExpression grouped(
      QStringLiteral(R"(^[-+]?\d{1,3}([ .,'\x{A0}\x{202F}])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)"));
  QString text = QString::fromUtf8(cell).trimmed();
  const QRegularExpressionMatch match = grouped.match(text);
  return match.hasMatch() ? parseNumber(text.remove(match.captured(1)).toStdString()) : std::nullopt;
}

/// In metres to the given power.
std::optional<double> sizeOfUnit(std::string symbol, int power) {
  if (power == 3 && (symbol == "l" || symbol == "ml")) return symbol == "l" ? 1e-3 : 1e-6;
  if (power > 1 && symbol.ends_with(std::to_string(power))) symbol.pop_back();
  const std::optional<double> metres = metresIn(parseUnit(symbol).value_or(Unit::Unknown));
  return metres ? std::optional(std::pow(*metres, power)) : std::nullopt;
}

}  // namespace

Field::Field(const Collection& collection, const std::string& name) : collection_(&collection), name_(name) {
  const std::vector<std::string>& fields = collection.info().fieldNames;
  if (std::ranges::find(fields, name) != fields.end()) return;

  const std::string plain = folded(name);
  const std::vector<std::string>& unfilled = collection.info().catalogueColumns;
  if (const auto field = std::ranges::find(fields, plain, folded); field != fields.end()) {
    name_ = *field;
  } else if (const auto* builtIn = std::ranges::find(builtInNames, plain); builtIn != builtInNames.end()) {
    kind_ = static_cast<Kind>(1 + builtIn - builtInNames.begin());
  } else if (const auto* size = std::ranges::find(allDimensions, plain, dimensionId);
             size != allDimensions.end()) {
    kind_ = Kind::Size;
    dimension_ = *size;
  } else if (std::ranges::find(unfilled, plain, folded) == unfilled.end()) {
    std::vector<std::string_view> names(fields.begin(), fields.end());
    names.insert(names.end(), builtInNames.begin(), builtInNames.end());
    std::ranges::transform(allDimensions, std::back_inserter(names), dimensionId);
    throw UsageError(Text::tr("There is no field \"%1\". The fields are: %2.")
                         .arg(name)
                         .arg(fmt::to_string(fmt::join(names, ", "))));
  }
}

bool Field::isMeasurement(std::string_view name) {
  const std::string plain = folded(name);
  return plain == builtInNames.back() ||
         std::ranges::find(allDimensions, plain, dimensionId) != allDimensions.end();
}

std::string_view Field::text(const Model& model) const {
  switch (kind_) {
    case Kind::Label: return model.label;
    case Kind::Name: return model.name;
    case Kind::File: return model.path;
    case Kind::Folder: return folderOf(model.path);
    case Kind::Notes: return model.notes;
    case Kind::Triangles:
    case Kind::Size: return {};
    case Kind::Catalogue: break;
  }
  const auto field = model.fields.find(name_);
  return field == model.fields.end() ? std::string_view() : field->second;
}

std::string_view Field::separator() const {
  if (kind_ == Kind::Label) return labelSeparator;
  return kind_ == Kind::Folder ? "/" : "";
}

std::vector<std::optional<double>> Field::numbers() const {
  if (!isMeasurement()) return catalogueNumbers();
  const double unit = bareUnit();
  std::vector<std::optional<double>> numbers;
  for (const Model& model : collection_->models()) {
    std::optional<double>& number = numbers.emplace_back();
    if (kind_ == Kind::Triangles) {
      if (model.summary) number = model.summary->triangles;
    } else if (const auto size = sizeOf(model, dimension_)) {
      number = model.metresPerUnit ? *size / unit : *size;
    }
  }
  return numbers;
}

std::vector<std::optional<double>> Field::catalogueNumbers() const {
  // Whether 1,234 or 1.234 is a thousand and more shows in how the other values mark their decimals.
  struct Mark {
    bool marksDecimals = false;
    std::vector<std::size_t> doubtfulRows;
  };
  Mark comma;
  Mark point;

  std::vector<std::optional<double>> numbers;
  for (const Model& model : collection_->models()) {
    std::string cell = folded(text(model));
    const std::size_t last = cell.find_last_of(",.");
    if (!numbers.emplace_back(numberIn(cell)) || last == std::string::npos) continue;
    const bool isComma = cell[last] == ',';
    const bool repeats = cell.find(cell[last]) != last;
    cell[last] = ',';
    if (mayGroupDigits(cell)) {
      (isComma ? comma : point).doubtfulRows.push_back(numbers.size() - 1);
    } else {
      (isComma == repeats ? point : comma).marksDecimals = true;
    }
  }
  if (comma.marksDecimals != point.marksDecimals) {
    for (const std::size_t row : (comma.marksDecimals ? point : comma).doubtfulRows) {
      numbers[row] = std::round(*numbers[row] * 1000);
    }
  } else if (!comma.doubtfulRows.empty()) {
    const Model& model = collection_->model(comma.doubtfulRows.front());
    throw UsageError(Text::tr("The %1 of %2 is \"%3\": the comma could mark decimals or thousands. Write the "
                              "column's numbers with a decimal point and no digit groups.")
                         .arg(name_)
                         .arg(model.path)
                         .arg(text(model)));
  }
  return numbers;
}

Field::Bound Field::bound(const std::string& text) const {
  if (mayGroupDigits(text)) {
    throw UsageError(
        Text::tr("The comma in \"%1\" could mark decimals or thousands. Use a point, or nothing.").arg(text));
  }
  if (const auto number = numberIn(text)) return {*number};
  if (kind_ != Kind::Size) throw UsageError(Text::tr("\"%1\" is not a number.").arg(text));

  static const QRegularExpression withUnit(QStringLiteral(R"(^(.*\d) ?(\p{L}+\d?)$)"));
  const QRegularExpressionMatch match = withUnit.match(QString::fromStdString(folded(text)));
  const auto number = numberIn(match.captured(1).toStdString());
  const auto unit = sizeOfUnit(match.captured(2).toStdString(), powerOf(dimension_));
  if (!number || !unit) {
    throw UsageError(Text::tr("\"%1\" is not a %2. Write a number, with a unit such as cm if you like.")
                         .arg(text)
                         .arg(dimensionId(dimension_)));
  }
  return {*number * *unit / bareUnit(), true};
}

double Field::bareUnit() const {
  return std::pow(metresIn(collection_->info().unit).value_or(1), powerOf(dimension_));
}

}  // namespace likeness
