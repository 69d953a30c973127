#include "core/library/collection.h"

#include <tbb/task_group.h>

#include <QByteArray>
#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "core/library/indexer/jobs.h"
#include "core/library/indexer/load_mesh.h"
#include "core/library/store/cache.h"
#include "core/library/store/hash.h"

namespace likeness {
namespace {

/// No descriptor's key starts like this, and no imported name holds a slash.
constexpr std::string_view importedPrefix = "imported/";

/// Runs `use` on the model's mesh. Errors name the model.
template <class Use>
auto withMesh(const std::filesystem::path& folder, const Model& model, const ReadOptions& options,
              const Progress& progress, const Use& use) {
  try {
    LoadedMesh loaded = loadMesh(folder / model.path, options, progress.quiet());
    return use(loaded);
  } catch (const Error& error) {
    throw Error(Text::tr("%1: %2").arg(model.path).arg(error.what()));
  }
}

/// What is cached under a model's content must come from that content.
const Mesh& unchangedMesh(const LoadedMesh& loaded, const Model& model) {
  if (loaded.content == model.content) return loaded.file->mesh;
  throw Error(Text::tr("The file has changed since it was indexed. Update the library."));
}

/// One job for each distinct content that `isDone` denies.
std::vector<FileJob> jobsFor(const Collection& collection, const std::function<bool(std::size_t)>& isDone,
                             const std::function<Write(std::size_t)>& work) {
  std::vector<FileJob> jobs;
  std::unordered_set<ContentHash> seen;
  for (std::size_t row = 0; row < collection.size(); ++row) {
    if (isDone(row) || !seen.insert(collection.model(row).content).second) continue;
    std::error_code reportedByTheJob;
    jobs.push_back({file_size(collection.fileOf(row), reportedByTheJob), [work, row] { return work(row); }});
  }
  return jobs;
}

Blob compressed(const Thumbnail& thumbnail) {
  const auto bytes = std::as_bytes(std::span(thumbnail.pixels));
  constexpr int quickest = 1;
  return toBlob(qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), quickest));
}

Thumbnail uncompressed(const Blob& blob) {
  if (blob.empty()) return {};
  const QByteArray bytes = qUncompress(reinterpret_cast<const uchar*>(blob.data()), std::ssize(blob));
  auto pixels = fromBlob<std::array<std::uint8_t, 4>>(std::as_bytes(std::span(bytes)));
  return {static_cast<int>(std::sqrt(pixels.size())), std::move(pixels)};
}

Features importedVectors(Database& database, const std::vector<Model>& models, const std::string& key) {
  const std::string name = key.substr(importedPrefix.size(), key.rfind('/') - importedPrefix.size());
  Features vectors;
  for (const Model& model : models) {
    Rows rows =
        database.query("SELECT data FROM imported_vectors WHERE name = ? AND model = ?", name, model.id);
    if (!rows.next()) {
      throw Error(Text::tr("The features \"%1\" have no vector for %2. Import them again, for every model.")
                      .arg(name)
                      .arg(model.path));
    }
    vectors.push_back(toBlob(rows.blob(0)));
  }
  return vectors;
}

/// Empty unless every model's is cached.
std::optional<Features> cachedFeatures(Database& database, const std::vector<Model>& models,
                                       const std::string& key) {
  std::unordered_multimap<ContentHash, std::size_t> rows(models.size());
  for (std::size_t row = 0; row < models.size(); ++row) rows.emplace(models[row].content, row);
  Features features(models.size());
  std::size_t found = 0;
  visitFeatures(database, key, [&](ContentHash content, std::span<const std::byte> data) {
    for (auto [each, end] = rows.equal_range(content); each != end; ++each, ++found) {
      features[each->second] = toBlob(data);
    }
  });
  return found == models.size() ? std::optional(std::move(features)) : std::nullopt;
}

}  // namespace

Text LabelSource::description() const {
  switch (kind) {
    case Kind::File: return Text::tr("Classes were taken from %1.").arg(file);
    case Kind::Folders: return Text::tr("Classes were taken from the names of the folders.");
    case Kind::None: break;
  }
  return Text::tr("The folder offers no classes: it has no labels.csv, .cla file or class folders.");
}

Collection::Collection(std::shared_ptr<Store> store, std::vector<Model> models, CollectionInfo info)
    : store_(std::move(store)), models_(std::move(models)), info_(std::move(info)) {
  for (std::size_t row = 0; row < models_.size(); ++row) {
    rowsById_.emplace_back(models_[row].id, row);
    // Imported vectors go by id, so identical copies that swap rows must count as a change.
    fingerprint_ = hashIntegers(fingerprint_, models_[row].content, models_[row].id);
  }
  std::ranges::sort(rowsById_);
}

std::vector<std::string> Collection::paths() const {
  std::vector<std::string> paths(size());
  std::ranges::transform(models_, paths.begin(), &Model::path);
  return paths;
}

std::vector<std::string> Collection::labels() const {
  std::vector<std::string> labels(size());
  std::ranges::transform(models_, labels.begin(), &Model::label);
  return labels;
}

std::optional<std::size_t> Collection::rowOfId(ModelId id) const {
  const auto found = std::ranges::lower_bound(rowsById_, std::pair(id, std::size_t{0}));
  return found != rowsById_.end() && found->first == id ? std::optional(found->second) : std::nullopt;
}

std::optional<std::size_t> Collection::rowOfPath(std::string_view relativePath) const {
  const auto found = std::ranges::lower_bound(models_, relativePath, std::less(), &Model::path);
  if (found == models_.end() || found->path != relativePath) return std::nullopt;
  return found - models_.begin();
}

std::optional<std::size_t> Collection::rowOfFile(const std::filesystem::path& file) const {
  std::error_code error;
  const std::filesystem::path whole = absolute(file, error);
  // The file's own name comes first, so that a link inside the folder is itself and not its target.
  for (const auto& route : {weakly_canonical(whole.parent_path(), error) / whole.filename(),
                            whole.lexically_normal(), weakly_canonical(whole, error)}) {
    if (const auto row = rowOfPath(route.lexically_relative(info_.folder).string())) return row;
  }
  // The collection may reach the file through a link of its own.
  for (std::size_t row = 0; row < size(); ++row) {
    if (models_[row].path.ends_with(whole.filename().native()) && equivalent(fileOf(row), whole, error)) {
      return row;
    }
  }
  return std::nullopt;
}

std::filesystem::path Collection::fileOf(std::size_t row) const {
  return info_.folder / models_[row].path;
}

Mesh Collection::mesh(std::size_t row, const ReadOptions& options, const Progress& progress) const {
  return withMesh(info_.folder, models_[row], options, progress,
                  [](LoadedMesh& loaded) { return std::move(loaded.file->mesh); });
}

std::uint64_t Collection::thumbnailKey(std::size_t row) const {
  const Model& model = models_[row];
  return hashBytes(std::as_bytes(std::span(model.up.data(), 3)),
                   hashIntegers(model.content, Thumbnail::version));
}

Thumbnail Collection::thumbnail(std::size_t row, const Progress& progress) const {
  const Model& model = models_[row];
  Thumbnail picture = uncompressed(store_->thumbnail(model.content, thumbnailKey(row)));
  if (picture.size > 0) return picture;
  picture = withMesh(info_.folder, model, {.appearance = true}, progress, [&](const LoadedMesh& loaded) {
    return renderThumbnail(unchangedMesh(loaded, model), model.up);
  });
  store_->keepThumbnail(model.content, thumbnailKey(row), compressed(picture));
  return picture;
}

void Collection::requireThumbnails(const Progress& progress) const {
  const auto isKept = [&](std::size_t row) {
    return !store_->thumbnail(models_[row].content, thumbnailKey(row)).empty();
  };
  const auto draw = [&](std::size_t row) {
    std::ignore = thumbnail(row, progress);
    return Write();
  };
  runJobs(*store_, jobsFor(*this, isKept, draw), Text::tr("Drawing thumbnails"), progress);
}

void Collection::require(std::span<const Extractor> extractors, const Progress& progress) const {
  std::optional<CachedFeatures> cached;
  const auto look = [&] { store_->read([&](Database& database) { cached.emplace(database, extractors); }); };
  look();
  if (std::ranges::all_of(models_, [&](const Model& model) { return cached->hasAll(model.content); })) return;

  const auto turn = store_->takeTurn(Store::Work::Extracting, progress);
  look();
  const auto isCached = [&](std::size_t row) { return cached->hasAll(models_[row].content); };
  const auto extract = [&](std::size_t row) {
    return withMesh(info_.folder, models_[row], {}, progress, [&](const LoadedMesh& loaded) {
      return cached->extractRest(loaded.content, unchangedMesh(loaded, models_[row]), progress);
    });
  };
  runJobs(*store_, jobsFor(*this, isCached, extract), Text::tr("Describing shapes"), progress);
}

std::shared_ptr<const Features> Collection::features(const Extractor& extractor,
                                                     const Progress& progress) const {
  const auto load = [&](Database& database) -> std::optional<Features> {
    if (!extractor.extract) return importedVectors(database, models_, extractor.key);
    return cachedFeatures(database, models_, extractor.key);
  };
  // Another process may clear the cache at any moment.
  while (true) {
    if (auto features = store_->read(load)) return std::make_shared<const Features>(std::move(*features));
    require(std::span(&extractor, 1), progress);
  }
}

FeatureReader Collection::reader(const Extractor& extractor, const Progress& progress) const {
  if (!extractor.extract) return FeatureSource::reader(extractor, progress);
  return [self = shared_from_this(), extractor](std::span<const std::size_t> rows) {
    Features features;
    features.reserve(rows.size());
    while (true) {
      self->store_->read([&](Database& database) {
        for (const std::size_t row : rows.subspan(features.size())) {
          std::optional<Blob> feature = readFeature(database, extractor.key, self->contentOf(row));
          if (!feature) break;
          features.push_back(std::move(*feature));
        }
      });
      if (features.size() == rows.size()) return features;
      // Not kept: whoever needs many calls `require` first, which takes turns and shows its progress.
      const Model& model = self->model(rows[features.size()]);
      features.push_back(withMesh(self->info_.folder, model, {}, {}, [&](const LoadedMesh& loaded) {
        Analysis analysis(unchangedMesh(loaded, model));
        return extractor.extract(analysis);
      }));
    }
  };
}

Extractor Collection::imported(const std::string& name) const {
  const auto hash = store_->read(
      [&](Database& database) { return database.integer("SELECT hash FROM imports WHERE name = ?", name); });
  if (!hash) {
    throw UsageError(
        Text::tr("There is no descriptor \"%1\", and no features were imported under that name.").arg(name));
  }
  return {fmt::format("{}{}/{}", importedPrefix, name, *hash), {}};
}

Blob Collection::derived(const std::string& key, const std::function<Blob()>& compute) const {
  auto kept = store_->read([&](Database& database) { return readDerived(database, key, fingerprint_); });
  if (kept) return std::move(*kept);
  Blob result = compute();
  keep(key, fingerprint_, result);
  return result;
}

Blob Collection::recall(const std::string& key) const {
  return store_->read([&](Database& database) { return readDerived(database, key, era()); }).value_or(Blob());
}

void Collection::keep(const std::string& key, const Blob& result) const {
  keep(key, era(), result);
}

void Collection::keep(const std::string& key, std::uint64_t fingerprint, const Blob& result) const {
  // Loops that TBB has cancelled return early, and what was computed from them must not be kept.
  if (tbb::is_current_task_group_canceling()) throw Cancelled();
  store_->writeIfPossible([&](Database& database) { writeDerived(database, key, fingerprint, result); });
}

std::uint64_t Collection::era() const {
  // Any model is as likely as another to have the least or the greatest hash.
  ContentHash least = -1;
  ContentHash greatest = 0;
  for (const Model& model : models_) {
    least = std::min(least, model.content);
    greatest = std::max(greatest, model.content);
  }
  return hashIntegers(least, greatest, std::bit_width(size()));
}

}  // namespace likeness
