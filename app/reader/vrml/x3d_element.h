#pragma once

#include <map>
#include <string>
#include <vector>

namespace likeness::reader {

struct X3dElement {
  std::string type;
  std::map<std::string, std::string, std::less<>> attributes;
  std::vector<X3dElement> children;

  /// Empty if it is absent.
  std::string_view operator[](std::string_view name) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::string_view() : found->second;
  }

  /// Null if there is none.
  [[nodiscard]] const X3dElement* child(std::string_view childType) const;
  /// Those of an attribute.
  [[nodiscard]] std::vector<double> numbers(std::string_view name) const;
};

/// The document's root, with each ProtoInstance replaced by the node that it stands for.
X3dElement readX3d(std::string_view xml);

}  // namespace likeness::reader
