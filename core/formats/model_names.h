#pragma once

#include <array>
#include <string>
#include <string_view>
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
  explicit ModelNames(std::vector<std::string> paths);
  ModelNames(const ModelNames&) = delete;
  ModelNames& operator=(const ModelNames&) = delete;

  /// The rows that fit best. More than one means that the name is ambiguous.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name);

private:
  /// Names and their rows, sorted by hash: a map would allocate a million times for a large library.
  class Index {
  public:
    /// The name must outlive the index.
    void add(std::string_view name, std::size_t row);
    void sort();
    [[nodiscard]] std::vector<std::size_t> rowsOf(std::string_view name) const;

  private:
    struct Entry {
      std::size_t hash;
      std::size_t row;
      std::string_view name;
    };
    std::vector<Entry> entries_;
  };

  void indexReadings();

  std::vector<std::string> paths_;
  std::vector<std::array<std::string, 2>> spellings_;
  /// By their bytes, since two files' names may differ only in the form of an accent.
  Index exact_;
  /// From the strictest reading to the loosest. Filled when a name is first met that is not simply a path.
  std::array<Index, 6> readings_;
};

}  // namespace likeness
