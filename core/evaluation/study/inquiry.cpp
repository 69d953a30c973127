#include "core/evaluation/study/inquiry.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/descriptors/descriptor.h"

namespace likeness {
namespace {

std::vector<Method> asRanked(const Study& study, std::vector<Method> methods) {
  for (Method& method : methods) method.rerank = method.rerank || study.rerank;
  return methods;
}

/// The method with the parameter set in each of its terms that has it, if any has.
std::optional<Method> withParameter(Method method, const std::string& parameter, const std::string& value) {
  bool found = false;
  for (TermSpec& term : method.terms) {
    const Descriptor* builtIn = findDescriptor(term.descriptor);
    if (!builtIn || std::ranges::count(builtIn->parameters, parameter, &Parameter::id) == 0) continue;
    term.parameters[parameter] = value;
    term.parameters = builtIn->values(term.parameters).changed();
    found = true;
  }
  return found ? std::optional(method) : std::nullopt;
}

}  // namespace

std::vector<Outcome> Inquiry::pooled(const std::function<std::vector<Outcome>(const Subject&)>& work) const {
  std::vector<Outcome> outcomes = work(subject());
  for (const Subject& next : subjects.subspan(1)) {
    const std::vector<Outcome> more = work(next);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (!more[i].evaluation) outcomes[i] = more[i];
      if (!outcomes[i].evaluation) continue;
      auto joined = std::make_shared<Evaluation>(*outcomes[i].evaluation);
      joined->append(*more[i].evaluation);
      outcomes[i].evaluation = std::move(joined);
      if (outcomes[i].name != more[i].name) outcomes[i].name += " | " + more[i].name;
    }
  }
  return outcomes;
}

std::vector<Outcome> Inquiry::outcomes(std::span<const Method> methods) const {
  return pooled([&](const Subject& each) { return evaluateMethods(methods, each.benchmark, progress); });
}

Outcome Inquiry::chance() const {
  return pooled([](const Subject& each) {
           const Evaluation evaluation = evaluateChance(each.benchmark.labels, each.benchmark.protocol);
           return std::vector<Outcome>{{{}, std::make_shared<const Evaluation>(evaluation), {}, "random"}};
         })
      .front();
}

std::vector<Outcome> Inquiry::detailed() const {
  if (!subject().matrix) return outcomes(detailedMethods(study));
  const Evaluation evaluation =
      evaluate(rowsOf(*subject().matrix), labels(), subject().benchmark.protocol, progress);
  return {{{}, std::make_shared<const Evaluation>(evaluation), {}, subject().name}};
}

std::vector<Outcome> Inquiry::applicable() const {
  std::vector<Outcome> all = detailed();
  std::erase_if(all, [](const Outcome& outcome) { return !outcome.evaluation; });
  return all;
}

DistanceRows Inquiry::distances(const Outcome& outcome) const {
  return subject().matrix ? rowsOf(*subject().matrix)
                          : distancesOf(outcome.method, *subject().benchmark.source, progress);
}

Grid Inquiry::grid(const GridAxes& axes) const {
  return {axes.descriptors, axes.measures, outcomes(asRanked(study, methodsOf(axes)))};
}

Grid Inquiry::cases() const {
  Grid all{{}, study.grid.measures, {}};
  for (const Subject& each : subjects) {
    const Grid part = Inquiry{study, {&each, 1}, progress}.grid(study.grid);
    all.rows.insert(all.rows.end(), part.rows.begin(), part.rows.end());
    all.cells.insert(all.cells.end(), part.cells.begin(), part.cells.end());
  }
  return all;
}

Grid Inquiry::fusions() const {
  Grid table = fusionLayout(study.fusions);
  table.cells = pooled([&](const Subject& each) {
    return evaluateFusions(study.fusions, each.benchmark, {study.normalization, study.criterion}, progress)
        .cells;
  });
  return table;
}

std::vector<Method> detailedMethods(const Study& study) {
  return asRanked(study, study.methods.empty() ? methodsOf(study.grid) : study.methods);
}

Grid sweepLayout(const Study& study) {
  const auto& [parameter, values] = study.sweep;
  Grid grid{{}, values, {}};
  for (const Method& method : detailedMethods(study)) {
    if (!withParameter(method, parameter, values.front())) continue;
    grid.rows.push_back(methodName(method));
    for (const std::string& value : values)
      grid.cells.push_back({*withParameter(method, parameter, value), nullptr});
  }
  if (grid.rows.empty())
    throw UsageError(Text::tr("None of the descriptors has a parameter \"%1\".").arg(parameter));
  return grid;
}

}  // namespace likeness
