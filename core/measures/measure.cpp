#include "core/measures/measure.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/base/error.h"
#include "core/measures/families.h"

namespace likeness {
namespace {

constexpr double lowestPower = 0.01;
constexpr double highestPower = 1000;

enum class Compares { Values, Proportions };

Measure entry(std::string id, Text name, Text explanation, Recipe (*recipe)(),
              Compares compares = Compares::Values) {
  return {std::move(id), std::move(name), std::move(explanation), compares == Compares::Proportions,
          [recipe](const Matrix& /*collection*/) { return recipe(); }};
}

Text minkowskiExplanation(double power) {
  if (power == 1) return Text::tr("The sum of the differences; a sound first choice.");
  if (power == 2) return Text::tr("The straight-line distance; large differences count most.");
  return (power < 1 ? Text::tr("Differences to the power %1; forgives a few large ones.")
                    : Text::tr("Differences to the power %1; large ones count most."))
      .arg(power);
}

Measure minkowski(double power) {
  return {.id = fmt::format("l{}", power),
          .name = Text::tr("L%1").arg(power),
          .explanation = minkowskiExplanation(power),
          .recipe = [power](const Matrix& /*collection*/) { return recipes::minkowski(power); }};
}

}  // namespace

const std::vector<Measure>& measures() {
  static const std::vector<Measure> list{
      minkowski(0.1),
      minkowski(0.3),
      minkowski(0.6),
      minkowski(0.9),
      minkowski(1),
      minkowski(2),
      entry("chi2", Text::tr("Chi-squared"), Text::tr("Squared differences, each over the size of its bin."),
            recipes::chiSquared),
      entry("kl", Text::tr("Kullback–Leibler"),
            Text::tr("What is lost when the model stands for the query; not symmetric."),
            recipes::kullbackLeibler, Compares::Proportions),
      entry("jd", Text::tr("Jeffrey"), Text::tr("Kullback–Leibler in both directions, added."),
            recipes::jeffrey, Compares::Proportions),
      entry("jsd", Text::tr("Jensen–Shannon"),
            Text::tr("How far both histograms are from their mean; safe with empty bins."),
            recipes::jensenShannon, Compares::Proportions),
      entry("qc", Text::tr("Quadratic chi"),
            Text::tr("Like chi-squared, but neighbouring bins partly stand for each other."),
            recipes::quadraticChi),
      entry("ks", Text::tr("Kolmogorov–Smirnov"), Text::tr("The widest gap between the running sums."),
            recipes::kolmogorovSmirnov),
      entry("cvm", Text::tr("Cramér–von Mises"),
            Text::tr("The squared gaps between the running sums, added."), recipes::cramerVonMises),
      {.id = "wmv",
       .name = Text::tr("Weighted mean–variance"),
       .explanation = Text::tr("Compares only each vector's mean and deviation."),
       .recipe = recipes::weightedMeanVariance},
      entry("bhattacharyya", Text::tr("Bhattacharyya"),
            Text::tr("One less the overlap of the histograms' square roots."), recipes::bhattacharyya,
            Compares::Proportions),
      entry("intersection", Text::tr("Intersection"),
            Text::tr("The share that two histograms do not have in common."), recipes::intersection,
            Compares::Proportions),
      entry("quadratic", Text::tr("Quadratic form"),
            Text::tr("Like L2, but nearby bins partly stand for each other."), recipes::quadraticForm),
      entry("emd", Text::tr("Earth mover's"), Text::tr("The work of shifting one histogram into the other."),
            recipes::earthMover),
      entry("canberra", Text::tr("Canberra"),
            Text::tr("Relative differences, added; small values count as much as large."), recipes::canberra),
      entry("bray-curtis", Text::tr("Bray–Curtis"), Text::tr("L1 as a share of both vectors' total size."),
            recipes::brayCurtis),
      entry("cosine", Text::tr("Cosine"), Text::tr("One less the cosine of the angle between the vectors."),
            recipes::cosine, Compares::Proportions),
  };
  return list;
}

Measure measureById(std::string_view id) {
  std::string lowered(id);
  for (char& letter : lowered) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const auto found = std::ranges::find(measures(), lowered, &Measure::id);
  if (found != measures().end()) return *found;

  double power = 0;
  const char* end = id.data() + id.size();
  if (id.size() > 1 && lowered[0] == 'l' && std::from_chars(id.data() + 1, end, power).ptr == end) {
    if (power >= lowestPower && power <= highestPower) return minkowski(power);
    throw UsageError(
        Text::tr("The power in \"%1\" must be from %2 to %3.").arg(id).arg(lowestPower).arg(highestPower));
  }
  std::string ids;
  for (const Measure& measure : measures()) ids += (ids.empty() ? "" : ", ") + measure.id;
  throw UsageError(
      Text::tr("There is no measure \"%1\". Choose from: %2, or lP for any power P.").arg(id).arg(ids));
}

bool appliesTo(const Measure& measure, std::size_t length) {
  return length >= (measure.ignoresScale ? 2 : 1);
}

}  // namespace likeness
