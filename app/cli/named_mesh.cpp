#include "app/cli/named_mesh.h"

#include "app/cli/console.h"
#include "core/base/error.h"

namespace likeness::cli {

MeshFile readNamedMesh(const std::filesystem::path& file, const Progress& progress) try {
  MeshFile read = readMesh(file, {}, progress);
  for (const std::string& warning : read.warnings) warn(Text::tr("%1: %2").arg(file.string()).arg(warning));
  return read;
} catch (const Error& error) {
  throw Error(Text::tr("%1: %2").arg(file.string()).arg(error.what()));
}

}  // namespace likeness::cli
