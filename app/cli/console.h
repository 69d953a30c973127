#pragma once

#include <QJsonValue>
#include <string_view>

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/formats/report_text.h"
#include "core/formats/terminal_text.h"

namespace likeness::cli {

/// One line on standard error, made printable. Safe from any thread, and while a progress bar shows.
void note(const Text& message);
void warn(const Text& message);

/// Draws a bar on standard error if that is a terminal, and is empty otherwise.
Progress::Listener progressBar();

/// Throws Error if standard output does not take all of it.
void print(std::string_view text);

/// A whole line of output, made printable.
inline std::string lineOf(const Text& sentence) {
  return printable(sentence.str()) + '\n';
}

/// Aligned columns, made printable.
inline std::string tableText(const Table& table) {
  return reportText({.facts = {}, .tables = {table}}, ReportFormat::Terminal);
}

/// A float as JSON should show it: 0.1, not 0.10000000149011612.
QJsonValue jsonNumber(float value);

}  // namespace likeness::cli
