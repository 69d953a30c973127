#pragma once

#include <cstdint>

namespace likeness::reader {

/// From now on the kernel denies this process any socket and any other program.
void confine();

/// While it lives, the process is held to the time and memory that the file being read deserves. Past the
/// time a signal ends it; past the memory, allocations fail.
class Allowance {
public:
  Allowance();
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance();

  /// For each stretch of bytes that the file turns out to hold: its own, a part's, or what was unpacked.
  static void extend(std::uint64_t bytes);
};

}  // namespace likeness::reader
