#include "core/library/indexer/indexer.h"

#include <algorithm>

#include "core/base/version.h"
#include "core/library/details.h"
#include "core/library/indexer/adoption.h"
#include "core/library/indexer/identity.h"
#include "core/library/indexer/jobs.h"
#include "core/library/indexer/load_mesh.h"
#include "core/library/indexer/shards.h"
#include "core/library/names.h"
#include "core/library/sample_collection.h"
#include "core/library/store/cache.h"
#include "core/library/store/hash.h"
#include "core/library/store/schema.h"
#include "core/library/store/snapshot.h"
#include "core/retrieval/duplicates/twins.h"

namespace likeness {
namespace {

template <class Files>
auto* findByPath(const Files& sorted, const std::string& path) {
  const auto found = std::ranges::lower_bound(sorted, path, {}, &Files::value_type::path);
  return found != sorted.end() && found->path == path ? &*found : nullptr;
}

class Indexer {
public:
  Indexer(std::shared_ptr<Store> store, const UpdateOptions& options, Progress progress)
      : store_(std::move(store)),
        folder_(store_->folder()),
        options_(options),
        progress_(std::move(progress)) {}

  UpdateReport run(std::span<const FileRecord> readElsewhere) {
    survey();
    notePresence();
    identities_.emplace(records_, folder_);

    std::vector<FileJob> jobs;
    for (const ListedFile& file : listing_.meshes) {
      if (isCurrent(findByPath(records_, file.path), file)) continue;
      if (const FileRecord* known = findByPath(readElsewhere, file.path); isCurrent(known, file)) {
        jobs.push_back({0, [this, known] { return recording(*known); }});
      } else {
        jobs.push_back({file.size, [this, &file] { return read(file); }});
      }
    }
    const auto announce = [this] { options_.onArrival(readSnapshot(store_)); };
    runJobs(*store_, std::move(jobs), Text::tr("Indexing"), progress_,
            options_.onArrival ? std::function<void()>(announce) : nullptr);
    TypedEntries typed(*store_, listing_, records_);
    settleIdentities(typed);
    handOverToCopies(typed);
    report_.vanished = vanished_.size();
    return std::move(report_);
  }

private:
  /// Compares the library with the folder, and changes neither.
  void survey() {
    std::vector<Extractor> extractors = options_.extractors;
    // Evaluation warns about duplicates, and should not have to read every mesh again for that.
    extractors.push_back(invariantsExtractor());
    if (options_.details) extractors.push_back(detailsExtractor());
    std::vector<std::string> excluded;
    store_->read([&](Database& database) {
      records_ = readRecords(database);
      checkShard(database, options_.shard, records_);
      cached_.emplace(database, extractors);
      excluded = unpackList(readEntry(database, attribute::collection, attribute::excluded));
      Rows rows = database.query("SELECT content FROM cache_contents");
      while (rows.next()) parsed_.insert(rows.hash(0));
    });
    listing_ = scanFolder(folder_, excluded, progress_);
    if (options_.shard) {
      shardListing_ = listingSignature(listing_);
      std::erase_if(listing_.meshes,
                    [&](const auto& file) { return !belongsTo(*options_.shard, file.path); });
    }
  }

  /// Records which files have vanished or come back, and the classes that the folder offers.
  void notePresence() {
    std::vector<const FileRecord*> flipped;
    for (FileRecord& record : records_) {
      const bool missing = findByPath(listing_.meshes, record.path) == nullptr;
      if (std::exchange(record.missing, missing) == missing) continue;
      flipped.push_back(&record);
      if (missing && record.content != 0) vanished_.insert(record.id);
    }

    const std::map<std::string_view, std::string> wanted{
        {state::folder, folder_.string()},
        {state::synthetic, isSampleCollection(folder_) ? "yes" : ""},
        {state::shard, options_.shard ? shardName(*options_.shard) : ""},
        {state::shardListing, ""}};
    bool adopting =
        std::ranges::any_of(listing_.meshes, [this](const auto& file) { return awaitsLabel(file); });
    const bool stateDiffers = store_->read([&](Database& database) {
      adopting = !options_.shard && (adopting || Adoption::isStale(database, listing_));
      return std::ranges::any_of(
          wanted, [&](const auto& each) { return readState(database, each.first) != each.second; });
    });
    if (flipped.empty() && !adopting && !stateDiffers) return;

    if (adopting) adoption_ = Adoption(folder_, listing_);
    store_->write([&](Database& database) {
      for (const auto& [key, value] : wanted) writeState(database, key, value);
      for (const FileRecord* record : flipped) {
        database.run("UPDATE models SET missing = ? WHERE id = ? AND path = ?", std::int64_t{record->missing},
                     record->id, record->path);
      }
      database.run("DELETE FROM models WHERE missing AND content = 0");
      report_.notices = adoption_.begin(database, records_);
    });
  }

  /// Whether the file is about to become a model for the first time.
  [[nodiscard]] bool awaitsLabel(const ListedFile& file) const {
    const FileRecord* record = findByPath(records_, file.path);
    return file.problem.empty() && isNew(record) && !isCurrent(record, file);
  }

  static bool isNew(const FileRecord* record) { return record == nullptr || record->content == 0; }

  [[nodiscard]] bool isKnown(ContentHash content) const {
    return parsed_.contains(content) && cached_->hasAll(content);
  }

  [[nodiscard]] bool isCurrent(const FileRecord* record, const ListedFile& file) const {
    if (record == nullptr) return false;
    if (!file.problem.empty()) return record->problem == file.problem;
    if (record->stamp != stampFor(*record, file)) return false;
    return record->problem.empty() ? isKnown(record->content) : !options_.retrySkipped;
  }

  [[nodiscard]] std::uint64_t stampFor(const FileRecord& record, const ListedFile& file) const {
    std::uint64_t stamp = file.stamp;
    for (const std::string& part : record.parts) stamp = hashIntegers(stamp, stampOf(folder_ / part));
    if (record.problem.empty()) return stamp;
    // A refusal holds until a newer version might read the file, or a part that it lacked might have arrived.
    return hashText(version(), hashIntegers(stamp, stampOf(folder_ / folderOf(file.path))));
  }

  /// Runs on any thread.
  Write read(const ListedFile& file) {
    FileRecord record{.path = file.path, .problem = file.problem};
    if (!file.problem.empty()) return recording(record);
    try {
      const LoadedMesh loaded = loadMesh(folder_ / file.path, {}, progress_.quiet(),
                                         [this](ContentHash content) { return isKnown(content); });
      Write features;
      if (loaded.file) {
        features = describing(loaded.content, *loaded.file);
        for (const auto& part : loaded.file->parts) record.parts.push_back(part.lexically_relative(folder_));
      }
      record.content = loaded.content;
      record.stamp = stampFor(record, file);
      return [features = std::move(features), identity = recording(record)](Database& database) {
        if (features) features(database);
        identity(database);
      };
    } catch (const Unreadable& error) {
      record.problem = error.what();
      // With no stamp it is tried again every time, so the same failure need not be written again.
      const FileRecord* known = findByPath(records_, file.path);
      if (known != nullptr && known->problem == record.problem) return {};
    } catch (const Error& error) {
      progress_.check();  // An interrupt also ends the reader's child process, which is not the file's fault.
      record.problem = error.what();
      record.stamp = stampFor(record, file);
    }
    return recording(record);
  }

  [[nodiscard]] Write describing(ContentHash content, const MeshFile& file) const try {
    return [content, features = cached_->extractRest(content, file.mesh, progress_),
            unit = file.metresPerUnit, warnings = packList(file.warnings)](Database& database) {
      database.run("REPLACE INTO cache_contents VALUES (?, ?, ?)", content, unit, warnings);
      features(database);
    };
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception& error) {
    // An update that asks for other features may well succeed.
    throw Unreadable(Text::tr("Its shape could not be described: %1").arg(error.what()));
  }

  /// Writes run one at a time, so they may touch the report.
  Write recording(FileRecord record) {
    record.id = 0;
    return [this, record = std::move(record)](Database& database) {
      const FileRecord* known = findByPath(records_, record.path);
      if (!record.problem.empty() || (known != nullptr && known->content == record.content)) {
        writeRecord(database, record);
      } else if (!isNew(known) || identities_->mightBeKnown(record)) {
        undecided_.push_back(record);
      } else {
        admit(database, record);
        ++report_.added;
      }
    };
  }

  void admit(Database& database, const FileRecord& arrival) {
    adoption_.fill(database, writeRecord(database, arrival), arrival.path);
  }

  void settleIdentities(TypedEntries& typed) {
    if (undecided_.empty() && !options_.shard) return;
    const std::vector<Move> moves = identities_->moves(undecided_, typed, report_.notices);
    store_->write([&](Database& database) {
      std::unordered_set<std::string> origins;
      std::unordered_set<std::string> targets;
      for (const auto& [from, to] : moveRecords(database, moves, report_.notices)) {
        origins.insert(from.path);
        targets.insert(to.path);
        vanished_.erase(from.id);
      }
      for (const FileRecord& arrival : undecided_) {
        admit(database, arrival);
        const bool added = isNew(findByPath(records_, arrival.path)) || origins.contains(arrival.path);
        ++(targets.contains(arrival.path) ? report_.moved : added ? report_.added : report_.changed);
      }
      dropOrphanedCache(database);
      writeState(database, state::shardListing, shardListing_);
    });
  }

  /// For a move that was made in two steps, with an update between the copying and the deleting.
  void handOverToCopies(TypedEntries& typed) {
    std::vector<Move> moves = identities_->heirs(*store_, typed);
    if (moves.empty()) return;
    std::map<ModelId, Edits> entries;
    for (const Move& move : moves) entries[move.from.id] = typed.of(move.from);
    store_->write([&](Database& database) {
      std::erase_if(moves,
                    [&](const Move& move) { return !bequeath(database, move, entries[move.from.id]); });
    });
    if (moves.empty()) return;
    for (const Move& move : moves) vanished_.erase(move.from.id);
    report_.moved += moves.size();
    const Text message =
        Text::tr("%1 is gone, so its identical copy %2 has taken over its entries. Such files in all: %3.");
    report_.notices.push_back(
        message.arg(moves.front().from.path).arg(moves.front().to.path).arg(moves.size()).str());
  }

  std::shared_ptr<Store> store_;
  const std::filesystem::path& folder_;
  const UpdateOptions& options_;
  Progress progress_;

  FolderListing listing_;
  std::string shardListing_;
  std::vector<FileRecord> records_;
  std::unordered_set<ContentHash> parsed_;
  std::optional<CachedFeatures> cached_;
  std::optional<Identities> identities_;
  Adoption adoption_;

  /// Changed files, and new ones that may be known models.
  std::vector<FileRecord> undecided_;
  std::unordered_set<ModelId> vanished_;
  UpdateReport report_;
};

}  // namespace

UpdateReport runIndexer(const std::shared_ptr<Store>& store, const UpdateOptions& options,
                        const Progress& progress, std::span<const FileRecord> readElsewhere) {
  const auto turn = store->takeTurn(Store::Work::Updating, progress);
  return Indexer(store, options, progress).run(readElsewhere);
}

}  // namespace likeness
