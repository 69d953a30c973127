#include "core/base/labels.h"

#include <algorithm>
#include <map>

namespace likeness {
namespace {

/// Where each level of a label ends.
std::vector<std::size_t> levelEnds(std::string_view label) {
  std::vector<std::size_t> ends;
  for (auto at = label.find(labelSeparator); at != std::string_view::npos;
       at = label.find(labelSeparator, at + labelSeparator.size()))
    ends.push_back(at);
  ends.push_back(label.size());
  return ends;
}

}  // namespace

std::string_view leafOf(std::string_view label) {
  const auto at = label.rfind(labelSeparator);
  return at == std::string_view::npos ? label : label.substr(at + labelSeparator.size());
}

Labels::Labels(std::vector<std::string> labels) : labels_(std::move(labels)), classOf_(labels_.size()) {
  std::map<std::string_view, std::vector<std::size_t>> members;
  for (std::size_t row = 0; row < labels_.size(); ++row)
    if (!labels_[row].empty() && leafOf(labels_[row]) != "-1") members[labels_[row]].push_back(row);
  std::erase_if(members, [](const auto& entry) { return entry.second.size() < smallestClass; });

  std::map<std::string_view, int> leafUses;
  for (const auto& entry : members) ++leafUses[leafOf(entry.first)];

  for (const auto& [label, rows] : members) {
    for (const std::size_t row : rows) classOf_[row] = classes_.size();
    const std::string_view name = leafUses[leafOf(label)] == 1 ? leafOf(label) : label;
    classes_.push_back({std::string(name), std::string(label), rows, queries_.size()});
    queries_.insert(queries_.end(), rows.begin(), rows.end());
  }
}

std::size_t Labels::depth() const {
  std::size_t deepest = 1;
  for (const std::string& label : labels_) deepest = std::max(deepest, levelEnds(label).size());
  return deepest;
}

Labels Labels::atLevel(std::size_t level) const {
  std::vector<std::string> cut = labels_;
  for (std::string& label : cut) {
    const std::vector<std::size_t> ends = levelEnds(label);
    label.resize(ends[std::clamp<std::size_t>(level, 1, ends.size()) - 1]);
  }
  return Labels(std::move(cut));
}

}  // namespace likeness
