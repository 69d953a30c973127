#pragma once

#include <filesystem>
#include <functional>

#include "core/base/matrix.h"

namespace likeness {

/// Reads a NumPy array of floats, integers or booleans, in either byte order and either layout. An array of
/// one dimension becomes one row. Throws Error, also for a value that is not a finite float32.
Matrix readNpy(const std::filesystem::path& path);

/// Writes float32 in C order, atomically.
void writeNpy(const std::filesystem::path& path, const Matrix& matrix);

/// The same for an array that need not fit in memory. `band` gives one or more of its rows at a time.
void writeNpy(const std::filesystem::path& path, std::size_t rows, std::size_t columns,
              const std::function<Matrix(std::size_t firstRow)>& band);

/// Reads N × N distances from a NumPy file or, failing its signature, from the bare float32 values of a
/// Princeton Shape Benchmark `.matrix`. Infinite distances are allowed, and NaN only on the diagonal. A row
/// that float32 cannot hold exactly is replaced by its ranks, so that no ties arise. Throws Error.
Matrix readDistanceMatrix(const std::filesystem::path& path);

/// Writes a PSB matrix if the name ends in ".matrix", and a NumPy file otherwise.
void writeDistanceMatrix(const std::filesystem::path& path, const Matrix& distances);

}  // namespace likeness
