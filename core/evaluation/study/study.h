#pragma once

#include <string>
#include <vector>

#include "core/base/table.h"
#include "core/evaluation/correlation.h"
#include "core/evaluation/fusion_study.h"

namespace likeness {

/// A collection that a study is run on.
struct Subject {
  std::string name;
  /// What its rows are called.
  std::vector<std::string> files;
  Benchmark benchmark;
  /// Distances from elsewhere. They are scored in place of any method, and need no source.
  std::shared_ptr<const Matrix> matrix = {};
};

/// Values to try for one parameter of the descriptors.
struct Sweep {
  std::string parameter;
  std::vector<std::string> values;
};

/// What to score, and which tables to make of it.
struct Study {
  /// Empty unless it is a paper's.
  std::string id = {};
  /// What its subjects are meant to be scored by.
  Protocol protocol = Protocol::Psb;
  /// Those that the detailed tables are about. With none, the grid's cells are.
  std::vector<Method> methods = {};
  GridAxes grid = {};
  /// Re-ranks every method, and the grid's cells.
  bool rerank = false;
  GridAxes fusions = {};
  /// The measure that descriptors are compared under, and the descriptor that measures are compared on.
  std::string referenceMeasure = {};
  std::string referenceDescriptor = {};
  /// Adds the Random baseline to the results and the curves.
  bool random = false;
  Sweep sweep = {};
  Criterion criterion = {};
  Normalization normalization = Normalization::Alpha;
  TileOptions tiles = {};
  /// The length of the lists whose overlap is measured.
  std::size_t topCount = 10;

  /// By id.
  std::vector<std::string> tables = {"results"};
  /// Those that programs get besides, which are too long to read.
  std::vector<std::string> dataTables = {};
};

// In these three, an axis that is left empty is the paper's, or that of `quickAxes`. They throw UsageError.

/// Descriptors by measures.
Study gridStudy(const GridAxes& axes);
/// Gregor et al. 2015: Fig. 1, Fig. 2, the data of Fig. 3, and the paper's questions.
Study gregorStudy(const GridAxes& axes = {});
/// Goodall et al. 2005: Tables 2 and 4, their curves, and the paper's questions.
Study goodallStudy(const GridAxes& axes = {});

struct TableKind {
  std::string_view id;
  Text explanation;
};

std::vector<TableKind> tableKinds();

/// The ids of the tables that the study has the makings of.
std::vector<std::string> possibleTables(const Study& study);

/// Throws UsageError for a table that the study cannot give, or a sweep that does not fit it.
void checkStudy(const Study& study);

/// The features that the study needs, so that an indexer can extract them while it has each mesh at hand.
std::vector<Extractor> extractorsOf(const Study& study);

/// With several subjects, each table has rows for each of them and, where scores can be pooled, for "all".
Report runStudy(const Study& study, std::span<const Subject> subjects, const Progress& progress = {});

}  // namespace likeness
