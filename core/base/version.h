#pragma once

namespace likeness {

/// The product's version, such as "1.2.0".
const char* version();

}  // namespace likeness
