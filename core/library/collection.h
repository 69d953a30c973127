#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/descriptors/feature_source.h"
#include "core/formats/mesh_file.h"
#include "core/geometry/thumbnail.h"
#include "core/library/model.h"

namespace likeness {

class Store;

/// Where a library takes the classes of new models from.
struct LabelSource {
  enum class Kind { None, File, Folders };
  Kind kind = Kind::None;
  /// Relative to the collection's folder.
  std::string file;

  /// A sentence that says so.
  [[nodiscard]] Text description() const;
};

/// What holds for a whole collection.
struct CollectionInfo {
  std::filesystem::path folder;
  /// The generated samples, which depict no real objects.
  bool synthetic = false;
  LabelSource labelSource;
  Unit unit = Unit::Unknown;
  std::optional<UpAxis> chosenUp;
  /// The axis that most models stand along.
  UpAxis guessedUp = UpAxis::PlusY;
  std::vector<std::string> excluded;
  /// The names of the models' fields, in the catalogue's order.
  std::vector<std::string> fieldNames;
  /// The headers of the catalogues that were imported, those for file, class and notes included.
  std::vector<std::string> catalogueColumns;
  /// The column by which the last catalogue named its models.
  std::string catalogueKey;
  /// The names under which feature vectors were imported.
  std::vector<std::string> importedFeatures;
  /// Sorted by path.
  std::vector<SkippedFile> skipped;
  /// Models whose files are gone, excluded or unreadable for now. They keep all that the user typed.
  std::vector<Model> absent;
};

/// A plain search needs no fields, notes or sizes, and a large library takes a while to read them.
enum class Snapshot { Whole, FilesAndClasses };

/// A library's models at one moment, sorted by path. It never changes, any thread may use it, and it may
/// outlive its Library. What takes a Progress may read files, so keep that off the GUI thread.
class Collection final : public FeatureSource, public std::enable_shared_from_this<Collection> {
public:
  /// `Library::collection` makes these.
  Collection(std::shared_ptr<Store> store, std::vector<Model> models, CollectionInfo info);

  [[nodiscard]] const CollectionInfo& info() const { return info_; }
  [[nodiscard]] const std::vector<Model>& models() const { return models_; }
  [[nodiscard]] const Model& model(std::size_t row) const { return models_[row]; }
  [[nodiscard]] std::vector<std::string> paths() const;
  /// What `Labels` is made from.
  [[nodiscard]] std::vector<std::string> labels() const;

  [[nodiscard]] std::optional<std::size_t> rowOfId(ModelId id) const;
  [[nodiscard]] std::optional<std::size_t> rowOfPath(std::string_view relativePath) const;
  /// The model that a file on disk is, by whatever route it is named.
  [[nodiscard]] std::optional<std::size_t> rowOfFile(const std::filesystem::path& file) const;
  [[nodiscard]] std::filesystem::path fileOf(std::size_t row) const;

  /// Equal for snapshots that have the same shapes in the same rows, as before and after an edit. A Ranker
  /// made for one then serves the other.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

  /// Throws Error, naming the file.
  [[nodiscard]] Mesh mesh(std::size_t row, const ReadOptions& options = {},
                          const Progress& progress = {}) const;

  /// Drawn the first time that it is asked for, then kept in the library. Throws Error.
  [[nodiscard]] Thumbnail thumbnail(std::size_t row, const Progress& progress = {}) const;
  /// Equal keys mean equal thumbnails, in any snapshot: a key for a cache of pictures.
  [[nodiscard]] std::uint64_t thumbnailKey(std::size_t row) const;
  /// Draws all those that are not kept yet.
  void requireThumbnails(const Progress& progress = {}) const;

  [[nodiscard]] std::size_t size() const override { return models_.size(); }
  [[nodiscard]] std::uint64_t contentOf(std::size_t row) const override { return models_[row].content; }
  void require(std::span<const Extractor> extractors, const Progress& progress) const override;
  [[nodiscard]] std::shared_ptr<const Features> features(const Extractor& extractor,
                                                         const Progress& progress) const override;
  [[nodiscard]] FeatureReader reader(const Extractor& extractor, const Progress& progress) const override;
  [[nodiscard]] Extractor imported(const std::string& name) const override;
  /// The oldest results make way once there are too many.
  [[nodiscard]] Blob derived(const std::string& key, const std::function<Blob()>& compute) const override;
  [[nodiscard]] Blob recall(const std::string& key) const override;
  void keep(const std::string& key, const Blob& result) const override;

private:
  void keep(const std::string& key, std::uint64_t fingerprint, const Blob& result) const;
  /// Changes once in a while as models come and go: on average, when about half of them have.
  [[nodiscard]] std::uint64_t era() const;

  std::shared_ptr<Store> store_;
  std::vector<Model> models_;
  CollectionInfo info_;
  std::vector<std::pair<ModelId, std::size_t>> rowsById_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace likeness
