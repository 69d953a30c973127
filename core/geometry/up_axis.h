#pragma once

namespace likeness {

/// The direction in a file's coordinates that points up when the object stands as it should.
/// Libraries store these numbers.
enum class UpAxis { PlusX = 0, PlusY = 1, PlusZ = 2, MinusX = 3, MinusY = 4, MinusZ = 5 };

}  // namespace likeness
