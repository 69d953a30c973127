#pragma once

#include <memory>

#include "core/library/collection.h"

namespace likeness {

std::shared_ptr<const Collection> readSnapshot(const std::shared_ptr<Store>& store,
                                               Snapshot snapshot = Snapshot::Whole);

}  // namespace likeness
