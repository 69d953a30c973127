#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/library/collection.h"
#include "core/library/real_size.h"

namespace likeness {

/// Something about each model that a filter can ask for by name.
class Field {
public:
  /// A catalogue's field comes before a built-in one of the same name. Throws UsageError, listing the names.
  Field(const Collection& collection, const std::string& name);

  static bool isMeasurement(std::string_view name);
  [[nodiscard]] bool isMeasurement() const { return kind_ == Kind::Size || kind_ == Kind::Triangles; }

  /// Empty for a measurement.
  [[nodiscard]] std::string_view text(const Model& model) const;
  /// What joins the levels of a class or a folder. Empty for the rest.
  [[nodiscard]] std::string_view separator() const;

  /// For each row. Sizes are in the unit of a bare bound, or in the file's own where that is unknown.
  /// Throws UsageError if the catalogue's commas could be read in two ways.
  [[nodiscard]] std::vector<std::optional<double>> numbers() const;

  struct Bound {
    /// In the unit of `numbers`.
    double value = 0;
    /// It was given with a unit, so it says nothing of a model whose unit is unknown.
    bool real = false;
  };
  /// Throws UsageError.
  [[nodiscard]] Bound bound(const std::string& text) const;

private:
  enum class Kind { Catalogue, Label, Name, File, Folder, Notes, Triangles, Size };

  [[nodiscard]] std::vector<std::optional<double>> catalogueNumbers() const;
  [[nodiscard]] double bareUnit() const;

  const Collection* collection_;
  std::string name_;
  Kind kind_ = Kind::Catalogue;
  Dimension dimension_ = Dimension::Height;
};

}  // namespace likeness
