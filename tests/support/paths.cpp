#include "tests/support/paths.h"

#include <cstdlib>

namespace likeness::test {

std::filesystem::path dataPath(std::string_view relative) {
  return std::filesystem::path(LIKENESS_TEST_DATA) / relative;
}

std::optional<std::filesystem::path> realCollection(std::string_view name) {
  const char* root = std::getenv("LIKENESS_DATA");
  if (root == nullptr) return std::nullopt;
  return std::filesystem::path(root) / name;
}

}  // namespace likeness::test
