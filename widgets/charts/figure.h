#pragma once

#include <QImage>
#include <filesystem>
#include <functional>

#include "widgets/charts/chart.h"

namespace likeness {

/// The whole chart under its title, black on white, at 300 dots an inch.
QImage figureImage(const Chart& chart);

/// Takes the figure as .png, .svg or .pdf, or its numbers as .csv, by the file's extension. The call that is
/// returned compresses and writes it, on any thread, and throws Error.
std::function<void()> prepareExport(const Chart& chart, const std::filesystem::path& file);

/// Puts a table on the clipboard, as spreadsheets paste it.
void copyTable(const Table& table);

}  // namespace likeness
