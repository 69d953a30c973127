#pragma once

#include <cstddef>
#include <exception>

#include "core/formats/mesh/raw_mesh.h"

namespace likeness {

/// What likeness-reader answers. A mesh is followed by a RawMesh, and a refusal by its message.
enum class ReaderReply : std::uint8_t { Mesh, Refusal, OutOfMemory };

/// One end of the socket between a program and its likeness-reader. Both are built together, so values travel
/// as they lie in memory. `pass` sends or receives, so that each message's layout is written once.
class Channel {
public:
  enum class Direction { Send, Receive };
  /// The other end has gone.
  struct Closed : std::exception {};

  /// `progress` can cancel any wait.
  Channel(int socket, Direction direction, Progress progress = {})
      : socket_(socket), direction_(direction), progress_(std::move(progress)) {}

  template <class Value>
    requires std::is_trivially_destructible_v<Value>
  void pass(Value& value) {
    passBytes(&value, sizeof(Value));
  }

  template <class List>
    requires requires(List list) { list.resize(0); }
  void pass(List& list) {
    using Item = List::value_type;
    std::size_t size = list.size();
    pass(size);
    list.resize(size);
    if constexpr (std::is_trivially_destructible_v<Item>) {
      passBytes(list.data(), size * sizeof(Item));
    } else {
      for (Item& item : list) pass(item);
    }
  }

  void pass(std::filesystem::path& path);
  void pass(Material& material);
  void pass(RawMesh& raw);

  /// Sends what the other end receives as a string.
  void send(std::string_view text);

private:
  void passBytes(void* bytes, std::size_t size);

  int socket_;
  Direction direction_;
  Progress progress_;
};

}  // namespace likeness
