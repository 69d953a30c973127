// A libFuzzer harness for the parser that LIKENESS_FUZZ_FORMAT names. scripts/fuzz builds and runs it.

#include <cstdlib>

#include "core/formats/mesh/parsers.h"
#include "tests/support/mesh_promises.h"

using namespace likeness;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto parse = [] {
    const char* name = std::getenv("LIKENESS_FUZZ_FORMAT");
    const std::string_view format = name != nullptr ? name : "obj";
    return format == "off" ? parseOff : format == "ply" ? parsePly : format == "stl" ? parseStl : parseObj;
  }();
  const ParseRequest request{.bytes = {reinterpret_cast<const char*>(data), size},
                             .path = "no-such-folder/mesh",
                             .options = {.appearance = size % 2 == 1},
                             .progress = {}};
  try {
    if (!test::keepsPromises(finishMesh(parse(request), {}).mesh)) std::abort();
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
