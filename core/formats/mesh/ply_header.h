#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace likeness {

enum class PlyType { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float32, Float64 };

constexpr std::size_t sizeOf(PlyType type) {
  constexpr std::size_t sizes[] = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
  return sizes[static_cast<int>(type)];
}

/// What a property means to us. Those before `Corners` are single numbers.
enum class PlyRole { X, Y, Z, Red, Green, Blue, U, V, Texture, Corners, CornerTexture, Unused };

struct PlyProperty {
  PlyRole role = PlyRole::Unused;
  PlyType type = PlyType::Int8;
  bool isList = false;
  PlyType countType = PlyType::UInt8;
};

struct PlyElement {
  enum class Kind { Vertices, Faces, Strips, Unused };

  Kind kind = Kind::Unused;
  std::uint64_t count = 0;
  std::vector<PlyProperty> properties;

  /// Null if there is none.
  [[nodiscard]] const PlyProperty* find(PlyRole role) const;
};

struct PlyHeader {
  enum class Encoding { Ascii, LittleEndian, BigEndian };

  Encoding encoding = Encoding::Ascii;
  std::vector<PlyElement> elements;
  std::vector<std::string> textures;
  /// Where the data starts.
  std::size_t size = 0;
};

/// Without `appearance`, colours and texture coordinates count as unused.
PlyHeader readPlyHeader(std::string_view bytes, bool appearance);

}  // namespace likeness
