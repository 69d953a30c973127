#include "core/evaluation/study/study.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/version.h"
#include "core/evaluation/study/cells.h"
#include "core/evaluation/study/tables.h"

namespace likeness {
namespace {

/// Comparing every pair of methods holds all their distances at once.
constexpr std::size_t mostCorrelated = 32;

enum class Needs { Nothing, Several, Few, Candidates, Grid, Fusions, Sweep };
enum class Scope { Pooled, OneCollection };

struct StudyRecipe {
  TableKind kind;
  Table (*make)(const Inquiry&);
  Needs needs;
  Scope scope;
};

const std::vector<StudyRecipe>& recipes() {
  using enum Scope;
  using N = Needs;
  static const std::vector<StudyRecipe> all = {
      {{"results", Text::tr("every score of every method")}, tables::results, N::Nothing, Pooled},
      {{"intervals", Text::tr("bootstrap confidence intervals")}, tables::intervals, N::Nothing, Pooled},
      {{"curves", Text::tr("precision against recall")}, tables::curves, N::Nothing, Pooled},
      {{"per-class", Text::tr("scores of each class")}, tables::perClass, N::Nothing, OneCollection},
      {{"per-query", Text::tr("scores of each query")}, tables::perQuery, N::Nothing, OneCollection},
      {{"class-curves", Text::tr("a curve for each class")}, tables::classCurves, N::Nothing, OneCollection},
      {{"query-curves", Text::tr("a curve for each query")}, tables::queryCurves, N::Nothing, OneCollection},
      {{"confusion", Text::tr("what classes are mistaken for")},
       tables::confusion,
       N::Nothing,
       OneCollection},
      {{"tests", Text::tr("paired significance tests")}, tables::tests, N::Several, Pooled},
      {{"correlation", Text::tr("Spearman, Kendall and overlap")},
       tables::correlation,
       N::Few,
       OneCollection},
      {{"tiles", Text::tr("the data of Gregor's Fig. 3")}, tables::tiles, N::Few, OneCollection},
      {{"grid", Text::tr("descriptors by measures")}, tables::grid, N::Grid, Pooled},
      {{"significance", Text::tr("the grid's cells against their row's best")},
       tables::significance,
       N::Grid,
       Pooled},
      {{"standings", Text::tr("wins, top threes and pairwise wins")}, tables::standings, N::Grid, Pooled},
      {{"families", Text::tr("measures by family of descriptor")}, tables::families, N::Grid, Pooled},
      {{"descriptors", Text::tr("Goodall's Table 2")}, tables::descriptors, N::Grid, Pooled},
      {{"measures", Text::tr("Goodall's Table 4")}, tables::measures, N::Grid, Pooled},
      {{"class-best", Text::tr("the best method for each class")}, tables::classBest, N::Grid, OneCollection},
      {{"measure-fusions", Text::tr("two measures on one descriptor")},
       tables::measureFusions,
       N::Grid,
       Pooled},
      {{"fusions", Text::tr("Gregor's Fig. 2")}, tables::fusions, N::Fusions, Pooled},
      {{"normalizations", Text::tr("fusions under each normalisation")},
       tables::normalizations,
       N::Fusions,
       Pooled},
      {{"best-fusion", Text::tr("a search for the best combination")},
       tables::bestFusion,
       N::Candidates,
       OneCollection},
      {{"sweep", Text::tr("scores as one parameter changes")}, tables::sweep, N::Sweep, Pooled},
  };
  return all;
}

/// What the study lacks for such a table, if anything.
std::optional<Text> lackOf(const Study& study, Needs needs) {
  const auto unless = [](bool met, const Text& lack) { return met ? std::nullopt : std::optional(lack); };
  const std::size_t methods = detailedMethods(study).size();
  const bool allSingle = std::ranges::all_of(
      study.methods, [](const Method& method) { return method.terms.size() == 1 && !method.rerank; });
  switch (needs) {
    case Needs::Nothing: break;
    case Needs::Several: return unless(methods > 1, Text::tr("two methods or more"));
    case Needs::Few:
      return unless(methods > 1 && methods <= mostCorrelated,
                    Text::tr("from 2 to %1 methods").arg(mostCorrelated));
    case Needs::Candidates:
      return unless(methods > 0 && allSingle && !study.rerank,
                    Text::tr("descriptors, or methods of one term without re-ranking"));
    case Needs::Grid: return unless(!study.grid.descriptors.empty(), Text::tr("descriptors and measures"));
    case Needs::Fusions:
      return unless(canFuse(study.fusions) && !study.rerank,
                    Text::tr("from 2 to %1 descriptors, without re-ranking").arg(mostFusedDescriptors));
    case Needs::Sweep: return unless(!study.sweep.values.empty(), Text::tr("a parameter to sweep"));
  }
  return {};
}

const StudyRecipe& recipeOf(const std::string& id) {
  std::vector<std::string_view> ids;
  for (const StudyRecipe& recipe : recipes()) {
    if (recipe.kind.id == id) return recipe;
    ids.push_back(recipe.kind.id);
  }
  throw UsageError(Text::tr("There is no table \"%1\". The tables are %2.")
                       .arg(id)
                       .arg(fmt::to_string(fmt::join(ids, ", "))));
}

Table makeTable(const StudyRecipe& recipe, const Study& study, std::span<const Subject> subjects,
                const Progress& progress) {
  if (subjects.size() == 1) return recipe.make({study, subjects, progress});

  Table stacked;
  const auto stack = [&](const std::string& name, std::span<const Subject> some) {
    Table part = recipe.make({study, some, progress});
    for (tables::Row& row : part.rows) row.insert(row.begin(), name);
    part.rows = tables::joined(std::move(stacked.rows), part.rows);
    part.columns.insert(part.columns.begin(), tables::column("collection", Text::tr("Collection")));
    // A part has a last column of reasons only if it has something to explain.
    if (part.columns.size() < stacked.columns.size()) part.columns = stacked.columns;
    stacked = std::move(part);
  };
  for (const Subject& subject : subjects) stack(subject.name, {&subject, 1});
  if (recipe.scope == Scope::Pooled) stack("all", subjects);
  for (tables::Row& row : stacked.rows) row.resize(stacked.columns.size());
  if (stacked.emphasis == Table::Emphasis::BestInColumn) stacked.emphasis = Table::Emphasis::None;
  return stacked;
}

std::vector<std::pair<std::string, Cell>> factsOf(const Study& study, std::span<const Subject> subjects) {
  double models = 0;
  double queries = 0;
  double classes = 0;
  for (const Subject& subject : subjects) {
    models += subject.benchmark.labels.size();
    queries += subject.benchmark.labels.queries().size();
    classes += subject.benchmark.labels.classes().size();
  }
  std::vector<std::pair<std::string, Cell>> facts = {
      {"version", version()},
      {"models", models},
      {"queries", queries},
      {"classes", classes},
      {"protocol", std::string(protocolId(subjects.front().benchmark.protocol))},
      {"average", study.criterion.averaging == Averaging::ByQuery ? "query" : "class"}};
  if (!study.id.empty()) facts.emplace_back("study", study.id);
  // Elsewhere, a method's name and a column's heading say all this.
  if (study.tables != Study().tables) {
    facts.emplace_back("compared_by", std::string(scoreId(study.criterion.score)));
    facts.emplace_back("normalize",
                       std::string(normalizationIds[static_cast<std::size_t>(study.normalization)]));
    if (study.rerank) facts.emplace_back("rerank", "yes");
  }
  return facts;
}

}  // namespace

std::vector<TableKind> tableKinds() {
  std::vector<TableKind> kinds(recipes().size());
  std::ranges::transform(recipes(), kinds.begin(), &StudyRecipe::kind);
  return kinds;
}

std::vector<std::string> possibleTables(const Study& study) {
  std::vector<std::string> ids;
  for (const StudyRecipe& recipe : recipes())
    if (!lackOf(study, recipe.needs)) ids.emplace_back(recipe.kind.id);
  return ids;
}

void checkStudy(const Study& study) {
  for (const std::string& id : study.tables)
    if (const std::optional<Text> lack = lackOf(study, recipeOf(id).needs))
      throw UsageError(Text::tr("The table \"%1\" needs %2.").arg(id).arg(*lack));
  if (!study.sweep.values.empty()) sweepLayout(study);
}

std::vector<Extractor> extractorsOf(const Study& study) {
  std::vector<Method> methods = tables::joined(study.methods, methodsOf(study.grid));
  if (!study.sweep.values.empty())
    for (const Outcome& cell : sweepLayout(study).cells) methods.push_back(cell.method);
  return extractorsOf(methods);
}

Report runStudy(const Study& study, std::span<const Subject> subjects, const Progress& progress) {
  checkStudy(study);
  for (const Subject& subject : subjects) requireQueries(subject.benchmark.labels);
  Report report{factsOf(study, subjects), {}};
  for (const std::string& id : study.tables) {
    report.tables.push_back(makeTable(recipeOf(id), study, subjects, progress));
    report.tables.back().id = id;
  }
  return report;
}

}  // namespace likeness
