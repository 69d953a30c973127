#include "core/formats/model_names.h"

#include <QDir>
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

ModelNames::ModelNames(std::span<const std::string> paths) {
  for (std::size_t row = 0; row < paths.size(); ++row) {
    exact_[paths[row]].push_back(row);
    Index* readings = readings_.data();
    for (const std::string& path : spellingsOf(paths[row])) {
      const std::size_t extension = std::filesystem::path(path).extension().string().size();
      readings[Whole][path].push_back(row);
      for (const std::string_view end : endsOf(path)) {
        readings[End][std::string(end)].push_back(row);
        readings[EndWithoutExtension][std::string(end.substr(0, end.size() - extension))].push_back(row);
      }
      readings += ReadingsInOneCase;
    }
  }
}

std::vector<std::size_t> ModelNames::find(std::string_view name) const {
  constexpr std::size_t longestPath = 4096;
  if (name.size() > longestPath) return {};
  if (const auto found = exact_.find(std::string(name)); found != exact_.end()) return found->second;
  const std::array<std::string, 2> spellings = spellingsOf(name);
  for (std::size_t reading = 0; reading < readings_.size(); ++reading) {
    const auto found = readings_[reading].find(spellings[reading / ReadingsInOneCase]);
    if (found != readings_[reading].end()) return found->second;
  }
  // The name may start above the collection's folder.
  for (std::size_t spelling = 0; spelling < spellings.size(); ++spelling) {
    const Index& whole = readings_[spelling * ReadingsInOneCase + Whole];
    for (const std::string_view end : endsOf(spellings[spelling]))
      if (const auto found = whole.find(std::string(end)); found != whole.end()) return found->second;
  }
  return {};
}

}  // namespace likeness
