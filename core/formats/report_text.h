#pragma once

#include <QJsonObject>
#include <string>

#include "core/base/table.h"

namespace likeness {

enum class ReportFormat { Terminal, Csv, Json, Latex };

/// Every format records the report's facts: CSV as further columns of each table, JSON as keys beside the
/// tables, which are arrays of objects under their ids. LaTeX names its packages in a comment.
std::string reportText(const Report& report, ReportFormat format);

QJsonObject reportJson(const Report& report);

/// The table with a further column for each of the report's facts, as CSV records them.
Table withFacts(Table table, const Report& report);

}  // namespace likeness
