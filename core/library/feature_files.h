#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/library/library.h"

// Feature vectors that other programs made or will use.
namespace likeness {

struct FeatureImport {
  std::size_t length = 0;
  /// The names of rows that belong to no model, and were left out.
  std::vector<std::string> unmatched;
};

/// Whether the name ends in ".csv", ".tsv" or ".txt".
bool isTextTable(const std::filesystem::path& file);

/// Makes the vectors in a .npy or CSV file a descriptor called `name`. `ids` lists their models' files, one a
/// line; a CSV whose first column names them needs none. Every model must have a vector. Throws Error.
FeatureImport importFeatureFile(Library& library, const Collection& collection, const std::string& name,
                                const std::filesystem::path& file, const std::filesystem::path& ids = {});

/// A CSV whose first column names the models if `isTextTable`, and a NumPy file otherwise.
void writeFeatureFile(const std::filesystem::path& file, const Collection& collection, const Matrix& vectors);

}  // namespace likeness
