#pragma once

#include "core/base/matrix.h"

namespace likeness {

/// An uninitialised matrix that asks for huge pages where the system has them. Touching megabytes for the
/// first time, a small page at a time, can cost more than computing what goes into them.
Matrix largeMatrix(std::size_t rows, std::size_t columns);

}  // namespace likeness
