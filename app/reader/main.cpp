// likeness-reader parses, for likeness and likeness-cli, the formats that need a large library. It serves
// requests on the socket that is its standard input, until that closes.

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/reader/confinement.h"
#include "app/reader/formats.h"
#include "core/formats/reader/channel.h"
#include "core/language/language.h"

namespace likeness::reader {
namespace {

RawMesh parse(const ParseRequest& request) {
  const Allowance allowance;
  Allowance::extend(request.bytes.size());
  Scene scene(request);
  const std::string extension = scene.extension();
  if (extension == ".gltf" || extension == ".glb") {
    readGltf(scene);
  } else if (extension == ".3mf") {
    read3mf(scene);
  } else if (extension == ".dae" || extension == ".fbx" || extension == ".3ds") {
    readWithAssimp(scene);
  } else {
    readVrml(scene);
  }
  return std::move(scene).flatten();
}

void serveOneFile(Channel& in, Channel& out) {
  ParseRequest request;
  std::string bytes;
  in.pass(request.path);
  in.pass(request.options);
  in.pass(bytes);
  request.bytes = bytes;

  ReaderReply reply = ReaderReply::Refusal;
  RawMesh raw;
  std::string refusal;
  try {
    raw = parse(request);
    reply = ReaderReply::Mesh;
  } catch (const Error& error) {
    refusal = error.what();
  } catch (const std::bad_alloc&) {
    reply = ReaderReply::OutOfMemory;
  } catch (const std::exception& error) {
    refusal = damaged(error.what()).what();
  }
  out.pass(reply);
  if (reply == ReaderReply::Mesh) out.pass(raw);
  if (reply == ReaderReply::Refusal) out.pass(refusal);
}

}  // namespace
}  // namespace likeness::reader

int main() {
  using namespace likeness;
  installLanguage();
  if (struct stat input{}; fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
    fmt::print(stderr, "{}\n",
               Text::tr("Likeness starts this program itself. To read a mesh, run likeness-cli info.").str());
    return 2;
  }
  reader::confine();
  Channel in(STDIN_FILENO, Channel::Direction::Receive);
  Channel out(STDIN_FILENO, Channel::Direction::Send);
  try {
    for (;;) reader::serveOneFile(in, out);
  } catch (const Channel::Closed&) {
    return 0;
  }
}
