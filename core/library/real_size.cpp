#include "core/library/real_size.h"

#include <algorithm>
#include <cmath>

namespace likeness {
namespace {

struct Scale {
  double size;
  const char* symbol;
};

/// For each power, from the largest unit down.
constexpr std::array<std::array<Scale, 3>, 3> scales{{{{{1, "m"}, {1e-2, "cm"}, {1e-3, "mm"}}},
                                                      {{{1, "m²"}, {1e-4, "cm²"}, {1e-6, "mm²"}}},
                                                      {{{1, "m³"}, {1e-3, "L"}, {1e-6, "cm³"}}}}};

/// Three significant digits, or all those before the point.
std::string readable(double value) {
  const int decimals = value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 12) : 0;
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::optional<double> sizeInFile(const Model& model, Dimension dimension) {
  if (!model.summary) return std::nullopt;
  switch (dimension) {
    case Dimension::Width: return model.uprightExtents.x();
    case Dimension::Height: return model.uprightExtents.y();
    case Dimension::Depth: return model.uprightExtents.z();
    case Dimension::Area: return model.summary->area;
    case Dimension::Volume: break;
  }
  return model.summary->closed ? std::optional(model.summary->volume) : std::nullopt;
}

}  // namespace

std::string_view dimensionId(Dimension dimension) {
  constexpr std::array ids{"height", "width", "depth", "area", "volume"};
  return ids[static_cast<std::size_t>(dimension)];
}

Text dimensionName(Dimension dimension) {
  const std::array names{Text::tr("Height"), Text::tr("Width"), Text::tr("Depth"), Text::tr("Area"),
                         Text::tr("Volume")};
  return names[static_cast<std::size_t>(dimension)];
}

int powerOf(Dimension dimension) {
  if (dimension == Dimension::Volume) return 3;
  return dimension == Dimension::Area ? 2 : 1;
}

std::optional<double> sizeOf(const Model& model, Dimension dimension) {
  const std::optional<double> size = sizeInFile(model, dimension);
  if (!size) return std::nullopt;
  return *size * std::pow(model.metresPerUnit.value_or(1), powerOf(dimension));
}

std::string formatSize(double value, int power, std::optional<double> metresPerUnit) {
  if (!metresPerUnit) {
    if (power == 1 && value == 1) return Text::tr("1 unit").str();
    const std::array forms{Text::tr("%1 units"), Text::tr("%1 units²"), Text::tr("%1 units³")};
    return forms[power - 1].arg(readable(value)).str();
  }
  const double real = value * std::pow(*metresPerUnit, power);
  const auto& choices = scales[power - 1];
  const Scale& scale = *std::find_if(choices.begin(), choices.end() - 1,
                                     [&](const Scale& each) { return real >= 0.9995 * each.size; });
  return readable(real / scale.size) + ' ' + scale.symbol;
}

std::string formatSize(const Model& model, Dimension dimension) {
  const std::optional<double> size = sizeInFile(model, dimension);
  return size ? formatSize(*size, powerOf(dimension), model.metresPerUnit) : std::string();
}

}  // namespace likeness
