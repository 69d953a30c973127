#include "core/formats/model_names.h"

#include <QDir>
#include <algorithm>
#include <filesystem>

#include "core/formats/text_file.h"

namespace likeness {
namespace {

enum Reading { Whole, End, EndWithoutExtension, ReadingsInOneCase };

/// The name as it is, and folded. macOS decomposes accents, and Windows has backslashes.
std::array<std::string, 2> spellingsOf(std::string_view name) {
  const QString clean = QDir::cleanPath(
      QString::fromUtf8(name).trimmed().normalized(QString::NormalizationForm_C).replace(u'\\', u'/'));
  return {clean.toStdString(), foldedText(clean.toStdString())};
}

/// The path, then what is left as its folders are taken off one by one.
std::vector<std::string_view> endsOf(std::string_view path) {
  std::vector<std::string_view> ends = {path};
  for (auto slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1))
    ends.push_back(path.substr(slash + 1));
  return ends;
}

}  // namespace

void ModelNames::Index::add(std::string_view name, std::size_t row) {
  entries_.push_back({std::hash<std::string_view>()(name), row, name});
}

void ModelNames::Index::sort() {
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.hash, entry.row); });
}

std::vector<std::size_t> ModelNames::Index::rowsOf(std::string_view name) const {
  std::vector<std::size_t> rows;
  for (const Entry& entry :
       std::ranges::equal_range(entries_, std::hash<std::string_view>()(name), {}, &Entry::hash)) {
    if (entry.name == name) rows.push_back(entry.row);
  }
  return rows;
}

ModelNames::ModelNames(std::vector<std::string> paths) : paths_(std::move(paths)) {
  for (std::size_t row = 0; row < paths_.size(); ++row) exact_.add(paths_[row], row);
  exact_.sort();
}

void ModelNames::indexReadings() {
  spellings_.resize(paths_.size());
  std::ranges::transform(paths_, spellings_.begin(), spellingsOf);
  for (std::size_t row = 0; row < paths_.size(); ++row) {
    Index* readings = readings_.data();
    for (const std::string& path : spellings_[row]) {
      const std::size_t extension = std::filesystem::path(path).extension().string().size();
      readings[Whole].add(path, row);
      for (const std::string_view end : endsOf(path)) {
        readings[End].add(end, row);
        readings[EndWithoutExtension].add(end.substr(0, end.size() - extension), row);
      }
      readings += ReadingsInOneCase;
    }
  }
  for (Index& index : readings_) index.sort();
}

std::vector<std::size_t> ModelNames::find(std::string_view name) {
  constexpr std::size_t longestPath = 4096;
  if (name.size() > longestPath) return {};
  if (auto rows = exact_.rowsOf(name); !rows.empty()) return rows;
  if (spellings_.empty()) indexReadings();
  const std::array<std::string, 2> spellings = spellingsOf(name);
  for (std::size_t reading = 0; reading < readings_.size(); ++reading) {
    if (auto rows = readings_[reading].rowsOf(spellings[reading / ReadingsInOneCase]); !rows.empty())
      return rows;
  }
  // The name may start above the collection's folder.
  for (std::size_t spelling = 0; spelling < spellings.size(); ++spelling) {
    const Index& whole = readings_[spelling * ReadingsInOneCase + Whole];
    for (const std::string_view end : endsOf(spellings[spelling]))
      if (auto rows = whole.rowsOf(end); !rows.empty()) return rows;
  }
  return {};
}

}  // namespace likeness
