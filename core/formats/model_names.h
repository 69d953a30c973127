#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace likeness {

/// What the column that names the models may be called, likeliest first.
inline constexpr std::array<std::string_view, 6> fileColumnNames = {"file", "filename", "filepath",
                                                                    "path", "model",    "mesh"};

/// Finds models by what people call them in a list: the path, with either kind of slash or with folders above
/// the collection; else the end of the path; else that without its extension; else each in another case.
class ModelNames {
public:
  /// `paths` are relative to the collection's folder, in row order.
  explicit ModelNames(std::span<const std::string> paths);

  /// The rows that fit best. More than one means that the name is ambiguous.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

private:
  using Index = std::unordered_map<std::string, std::vector<std::size_t>>;

  /// By their bytes, since two files' names may differ only in the form of an accent.
  Index exact_;
  /// From the strictest reading to the loosest.
  std::array<Index, 6> readings_;
};

}  // namespace likeness
