#pragma once

#include "core/formats/mesh/parsers.h"

namespace likeness {

/// Has the program likeness-reader parse the file, so that a library's crash or hang costs one file.
/// Processes are kept for later calls, one for each thread that reads at the same time.
RawMesh parseInReader(const ParseRequest& request);

}  // namespace likeness
