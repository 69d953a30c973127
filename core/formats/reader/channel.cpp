#include "core/formats/reader/channel.h"

#include <poll.h>
#include <sys/socket.h>

#include <cerrno>

namespace likeness {

void Channel::pass(std::filesystem::path& path) {
  std::string text = path.string();
  pass(text);
  path = text;
}

void Channel::pass(Material& material) {
  pass(material.colour);
  pass(material.textureFile);
  pass(material.embeddedTexture);
}

void Channel::pass(RawMesh& raw) {
  const auto passAll = [this](auto&... values) { (pass(values), ...); };
  MeshFile& file = raw.file;
  Appearance& look = file.mesh.appearance;
  passAll(raw.positions, raw.polygons, raw.triangleColours, raw.lines);
  passAll(file.mesh.triangles, file.metresPerUnit, file.up, file.warnings, file.parts);
  passAll(look.vertexColours, look.textureCoordinates, look.triangleMaterials, look.materials);
}

void Channel::send(std::string_view text) {
  std::size_t size = text.size();
  pass(size);
  passBytes(const_cast<char*>(text.data()), size);
}

void Channel::passBytes(void* bytes, std::size_t size) {
  const bool sending = direction_ == Direction::Send;
  for (char* at = static_cast<char*>(bytes); size > 0;) {
    progress_.check();
    const ssize_t count = sending ? ::send(socket_, at, size, MSG_DONTWAIT | MSG_NOSIGNAL)
                                  : recv(socket_, at, size, MSG_DONTWAIT);
    if (count > 0) {
      at += count;
      size -= count;
    } else if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
      pollfd ready{.fd = socket_, .events = static_cast<short>(sending ? POLLOUT : POLLIN), .revents = 0};
      poll(&ready, 1, 100);
    } else {
      throw Closed();
    }
  }
}

}  // namespace likeness
