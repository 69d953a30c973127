#pragma once

#include <stdexcept>
#include <string>

#include "core/base/text.h"

namespace likeness {

/// A failure whose message is fit to show: it names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
  explicit Error(const Text& message) : std::runtime_error(message.str()) {}
  /// For a message that is translated already.
  explicit Error(const std::string& message) : std::runtime_error(message) {}
};

/// The request itself is wrong, as with an unknown measure. The command line exits with status 2.
class UsageError : public Error {
public:
  using Error::Error;
};

/// Unwinds work that was cancelled. It is no Error, so code that skips a bad file lets it through.
class Cancelled : public std::exception {
public:
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

}  // namespace likeness
