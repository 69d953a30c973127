#pragma once

#include "core/library/store/store.h"

namespace likeness {

/// Throws Error if the library is that of another folder, which still holds its files, and the store's folder
/// is no copy of that one.
void checkOwnership(Store& store);

}  // namespace likeness
