#include "core/drawings/outline.h"

#include <algorithm>
#include <span>

#include "core/base/error.h"

namespace likeness {
namespace {

// Empty pixels around the picture, so that growing never meets the border.
constexpr int margin = 24;
// Lines up to twice this wide, with nothing behind them, are no part of the object.
constexpr int strayReach = 2;

using Pixel = std::array<std::uint8_t, 4>;

int quantile(std::vector<int> values, double share) {
  const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

int difference(const Pixel& a, const Pixel& b) {
  int greatest = 0;
  for (std::size_t i = 0; i < a.size(); ++i) greatest = std::max(greatest, std::abs(a[i] - b[i]));
  return greatest;
}

// The pixels that stand out from the background, which is what most of the border shows.
Mask inkOf(const Picture& picture) {
  std::vector<Pixel> border;
  for (int y = 0; y < picture.height; ++y) {
    const int step = y == 0 || y == picture.height - 1 ? 1 : std::max(picture.width - 1, 1);
    for (int x = 0; x < picture.width; x += step) border.push_back(picture.pixels[y * picture.width + x]);
  }
  Pixel background{};
  std::vector<int> values(border.size());
  for (std::size_t channel = 0; channel < background.size(); ++channel) {
    std::ranges::transform(border, values.begin(), [&](const Pixel& pixel) { return pixel[channel]; });
    background[channel] = quantile(values, 0.5);
  }
  // Grain and uneven light show on the border too.
  std::ranges::transform(border, values.begin(),
                         [&](const Pixel& pixel) { return difference(pixel, background); });
  const int threshold = std::min(18 + 5 * quantile(values, 0.6) / 2, 100);

  Mask ink = Mask::Zero(picture.height + 2 * margin, picture.width + 2 * margin);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      ink(y + margin, x + margin) =
          difference(picture.pixels[y * picture.width + x], background) > threshold ? 1 : 0;
    }
  }
  return ink;
}

// Joins the outermost ink of each row. With `endsOnly`, just where the object's width is first and last seen:
// that closes a vessel drawn without its rim or base line.
Mask bridged(const Mask& ink, bool endsOnly) {
  std::vector<std::array<Eigen::Index, 3>> spans;
  for (Eigen::Index y = 0; y < ink.rows(); ++y) {
    const std::span<const std::uint8_t> row(&ink(y, 0), ink.cols());
    const Eigen::Index left = std::ranges::find(row, 1) - row.begin();
    const Eigen::Index right = row.rend() - std::find(row.rbegin(), row.rend(), 1);
    if (right - left > 4 * strayReach) spans.push_back({y, left, right});
  }
  Mask result = ink;
  const std::size_t lid = endsOnly ? spans.size() / 25 + 1 : spans.size();
  for (std::size_t i = 0; i < spans.size(); ++i) {
    const auto [y, left, right] = spans[i];
    if (i < lid || i + lid >= spans.size()) result.row(y).segment(left, right - left) = 1;
  }
  return result;
}

// What the lines enclose once gaps up to twice `reach` wide are closed.
Mask enclosed(const Mask& lines, int reach) {
  return shrunk(filled(grown(lines, reach)), reach);
}

Mask withoutStrays(const Mask& body) {
  return largestPart(grown(shrunk(body, strayReach), strayReach));
}

// The inside of a line drawing. Each attempt closes more than the last, until the body is more than its own
// strokes and accounts for nearly all of them.
Mask bodyOfDrawing(const Mask& ink) {
  // Captions and scale bars stand apart from the object, but its own strokes may too.
  const Mask near = grown(ink, margin / 3);
  const Mask lines = ink * largestPart(filled(near));
  const std::array attempts{std::pair(lines, 1), std::pair(bridged(lines, true), 1),
                            std::pair(lines, margin / 3), std::pair(bridged(ink, true), margin - 2)};
  for (const auto& [strokes, reach] : attempts) {
    Mask body = withoutStrays(enclosed(strokes, reach));
    const std::size_t explained = areaOf(lines * grown(body, strayReach));
    const bool hasInside = 3 * areaOf(body * (1 - near)) > areaOf(bridged(lines, false) * (1 - near)) * 2;
    if (explained > 0.85 * areaOf(lines) && hasInside) return body;
  }
  return withoutStrays(bridged(ink, false));
}

}  // namespace

Mask traceOutline(const Picture& picture) {
  const Mask ink = picture.pixels.empty() ? Mask::Zero(2 * margin, 2 * margin).eval() : inkOf(picture);
  // A solid object keeps its thin parts, such as a stem, which in a drawing would pass for stray lines.
  const Mask solid = largestPart(enclosed(ink, 1));
  const bool isSolid = 2 * areaOf(shrunk(ink * solid, 1)) > areaOf(bridged(solid, false)) &&
                       2 * areaOf(ink * solid) > areaOf(ink);
  const Mask body = isSolid ? solid : bodyOfDrawing(ink);
  constexpr std::size_t leastArea = 100;
  if (areaOf(body) < leastArea) {
    throw Error(
        Text::tr("No outline was found. The picture should show one whole object on a plain background."));
  }
  return body.block(margin, margin, picture.height, picture.width);
}

}  // namespace likeness
