#include "core/library/indexer/adoption.h"

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/base/labels.h"
#include "core/formats/label_file.h"
#include "core/library/catalogue.h"
#include "core/library/names.h"
#include "core/library/store/hash.h"
#include "core/library/store/schema.h"

namespace likeness {
namespace {

std::string stampOfLabelFiles(const FolderListing& listing) {
  std::uint64_t stamp = 0;
  for (const ListedFile& file : listing.labelFiles)
    stamp = hashText(file.path, hashIntegers(stamp, file.stamp));
  return std::to_string(stamp);
}

std::size_t classCount(const std::vector<std::string>& labels) {
  std::set<std::string_view> classes(labels.begin(), labels.end());
  classes.erase("");
  return classes.size();
}

/// Each model's nearest folder that holds several, with the folders above it as its ancestors.
std::vector<std::string> labelsFromFolders(const std::vector<std::string>& paths) {
  std::unordered_map<std::string_view, std::size_t> counts;
  for (const std::string& path : paths) {
    for (auto folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) ++counts[folder];
  }
  std::vector<std::string> labels;
  for (const std::string& path : paths) {
    std::string_view folder = folderOf(path);
    while (!folder.empty() && counts[folder] < 2) folder = folderOf(folder);
    std::string& label = labels.emplace_back();
    for (const char letter : folder) label += letter == '/' ? labelSeparator : std::string_view(&letter, 1);
  }
  return labels;
}

}  // namespace

Adoption::Adoption(const std::filesystem::path& folder, const FolderListing& listing)
    : stamp_(stampOfLabelFiles(listing)) {
  std::vector<std::string> paths;
  for (const ListedFile& file : listing.meshes) {
    if (file.problem.empty()) paths.push_back(file.path);
  }
  if (paths.empty()) return;

  try {
    const auto catalogue = std::ranges::find(listing.labelFiles, "labels.csv",
                                             [](const ListedFile& file) { return folded(file.path); });
    if (catalogue != listing.labelFiles.end()) {
      source_ = {LabelSource::Kind::File, catalogue->path};
      const LabelFile labels = readLabelFile(folder / source_.file, paths);
      offerLabels(paths, labels.labels);
      unmatched_ = labels.missing.size();
      offerOtherColumns(folder, paths);
      return;
    }
    LabelFile best;
    for (const ListedFile& file : listing.labelFiles) {
      LabelFile candidate = readLabelFile(folder / file.path, paths);
      if (classCount(candidate.labels) <= classCount(best.labels)) continue;
      best = std::move(candidate);
      source_ = {LabelSource::Kind::File, file.path};
    }
    if (best.labels.empty()) best.labels = labelsFromFolders(paths);
    offerLabels(paths, best.labels);
    unmatched_ = best.missing.size();
    if (source_.file.empty() && !offers_.empty()) source_.kind = LabelSource::Kind::Folders;
  } catch (const Error& error) {
    // A lesser source is not tried: its classes would stay after the file was mended.
    failure_ = Text::tr("No classes were taken from the folder. %1").arg(error.what()).str();
  }
}

void Adoption::offerOtherColumns(const std::filesystem::path& folder, const std::vector<std::string>& paths) {
  std::vector<Model> models(paths.size());
  for (std::size_t row = 0; row < paths.size(); ++row) {
    models[row].id = static_cast<ModelId>(row) + 1;
    models[row].path = paths[row];
  }
  const Collection unread(nullptr, std::move(models), {});
  for (Edit& edit : planCatalogueImport(unread, folder / source_.file).edits) {
    if (edit.attribute == attribute::label) continue;
    offers_[edit.model == attribute::collection ? "" : paths[edit.model - 1]].push_back(std::move(edit));
  }
}

void Adoption::offerLabels(const std::vector<std::string>& paths, const std::vector<std::string>& labels) {
  for (std::size_t row = 0; row < paths.size(); ++row) {
    // The Princeton Shape Benchmark's class for models that have none.
    if (labels[row].empty() || labels[row] == "-1") continue;
    offers_[paths[row]] = {{0, std::string(attribute::label), labels[row]}};
  }
}

bool Adoption::isStale(Database& database, const FolderListing& listing) {
  return readState(database, state::labelStamp) != stampOfLabelFiles(listing);
}

std::vector<std::string> Adoption::begin(Database& database, const std::vector<FileRecord>& records) const {
  if (!failure_.empty()) return {failure_};
  if (stamp_.empty()) return {};

  const bool fromFile = source_.kind == LabelSource::Kind::File;
  const bool changed = readState(database, state::labelStamp) != stamp_;
  const std::string name = fromFile ? source_.file : std::string(state::foldersAsLabels);
  const std::string former = readState(database, state::labelSource);
  if (fromFile && !changed && name == former) return {};  // The known models have had all that it offers.

  std::size_t disagreements = 0;
  fill(database, attribute::collection, "");
  for (const FileRecord& record : records) {
    const auto offer = offers_.find(record.path);
    if (offer == offers_.end() || record.content == 0) continue;
    fill(database, record.id, record.path);
    disagreements += std::ranges::any_of(offer->second, [&](const Edit& edit) {
      return readEntry(database, record.id, edit.attribute) != edit.value;
    });
  }

  std::vector<std::string> notices;
  if (source_.kind != LabelSource::Kind::None && former != name &&
      (former.empty() || (fromFile && disagreements == 0))) {
    writeState(database, state::labelSource, name);
    notices.push_back(source_.description().str());
  }
  if (fromFile && changed && unmatched_ > 0) {
    notices.push_back(Text::tr("Entries of %1 that name no model: %2.").arg(name).arg(unmatched_).str());
  }
  if (fromFile && changed && disagreements > 0) {
    const Text message = Text::tr(
        "Models about which %1 and the library differ: %2. The library keeps its own entries unless you "
        "import that file as a catalogue.");
    notices.push_back(message.arg(name).arg(disagreements).str());
  }
  writeState(database, state::labelStamp, stamp_);
  return notices;
}

bool Adoption::offers(const std::string& path, const Edit& entry) const {
  const auto offer = offers_.find(path);
  return offer != offers_.end() && std::ranges::any_of(offer->second, [&](const Edit& edit) {
           return edit.attribute == entry.attribute && edit.value == entry.value;
         });
}

void Adoption::fill(Database& database, ModelId model, const std::string& path) const {
  const auto offer = offers_.find(path);
  if (offer == offers_.end()) return;
  for (const Edit& edit : offer->second) {
    database.run("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", model, edit.attribute, edit.value);
  }
}

}  // namespace likeness
