#include <map>

#include "app/reader/formats.h"
#include "app/reader/unpack.h"
#include "app/reader/vrml/world.h"
#include "app/reader/vrml/x3d.h"
#include "core/formats/mesh/companions.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

class VrmlReader {
public:
  explicit VrmlReader(Scene& scene) : scene_(scene) {}

  void read() {
    const World world = parse(scene_.request().bytes, scene_.request().path);
    scene_.setUnit(world.metresPerUnit);
    scene_.setUp(UpAxis::PlusY);
    place(world, scene_.request().path, Transform::Identity(), 0);
  }

private:
  /// The content decides the format, since each is found under the others' extensions.
  World parse(std::string_view bytes, const std::filesystem::path& path) {
    std::string unpacked;
    if (isGzip(bytes)) bytes = unpacked = gunzip(bytes);
    std::string storage;
    const std::string_view text = plainText(bytes, storage);
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    if (!text.substr(start).starts_with('<')) return readWorld(prepareVrml(text, scene_), path, scene_);

    const TranslatedX3d x3d = translateX3d(isUtf16(bytes) ? bytes : text.substr(start));
    World world = readWorld(prepareVrml(x3d.vrml, scene_), path, scene_);
    world.metresPerUnit = x3d.metresPerUnit;
    return world;
  }

  const World& included(const std::filesystem::path& path) {
    try {
      if (!worlds_.contains(path)) worlds_.emplace(path, parse(scene_.readPart(path).view(), path));
    } catch (const Error& error) {
      throw Error(
          Text::tr("Its part “%1” cannot be read. %2").arg(path.filename().string()).arg(error.what()));
    }
    return worlds_.at(path);
  }

  void place(const World& world, const std::filesystem::path& path, const Transform& transform, int depth) {
    scene_.visit(depth);
    for (const auto& [part, where] : world.parts) scene_.place(part, transform * where);
    for (const World::Inline& file : world.inlines) {
      std::filesystem::path& found = paths_[&file];
      if (found.empty()) {
        const auto url = std::ranges::find_if(
            file.urls, [&](const std::string& name) { return findCompanion(path, name).has_value(); });
        found = Scene::findPart(path, url != file.urls.end() ? *url : file.urls.front());
      }
      const World& inner = included(found);
      place(inner, found,
            transform * file.transform * Eigen::Scaling(inner.metresPerUnit / world.metresPerUnit),
            depth + 1);
    }
  }

  Scene& scene_;
  std::map<std::filesystem::path, World> worlds_;
  std::map<const World::Inline*, std::filesystem::path> paths_;
};

}  // namespace

void readVrml(Scene& scene) {
  startCoin();
  VrmlReader(scene).read();
}

}  // namespace likeness::reader
