#include "app/cli/output_files.h"

#include "core/base/error.h"
#include "core/library/feature_files.h"

namespace likeness::cli {

void refuseToReplace(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs) {
  for (const std::filesystem::path& input : inputs) {
    std::error_code absent;
    if (std::filesystem::equivalent(input, output, absent))
      throw UsageError(Text::tr("--output would replace the input %1.").arg(input.string()));
  }
}

void refuseTextName(const std::filesystem::path& output) {
  if (!isTextTable(output)) return;
  throw UsageError(
      Text::tr("Distances are written as a NumPy array, not as text. Give %1 the extension .npy.")
          .arg(output.string()));
}

}  // namespace likeness::cli
