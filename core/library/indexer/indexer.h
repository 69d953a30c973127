#pragma once

#include <memory>
#include <span>

#include "core/library/store/records.h"
#include "core/library/update.h"

namespace likeness {

/// Does the work of `Library::update`. A file that is still as one of `readElsewhere` (sorted by path)
/// describes it is not read again.
UpdateReport runIndexer(const std::shared_ptr<Store>& store, const UpdateOptions& options,
                        const Progress& progress, std::span<const FileRecord> readElsewhere = {});

}  // namespace likeness
