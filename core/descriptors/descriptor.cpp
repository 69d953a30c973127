#include "core/descriptors/descriptor.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"

namespace likeness {
namespace {

struct FamilyNames {
  std::string_view id;
  Text name;
};

FamilyNames namesOf(Family family) {
  const std::array<FamilyNames, 6> names = {{{"view", Text::tr("View")},
                                             {"surface", Text::tr("Surface")},
                                             {"extent", Text::tr("Extent")},
                                             {"volume", Text::tr("Volume")},
                                             {"moments", Text::tr("Moments")},
                                             {"hybrid", Text::tr("Hybrid")}}};
  return names.at(static_cast<std::size_t>(family));
}

}  // namespace

std::string_view familyId(Family family) {
  return namesOf(family).id;
}

Text familyName(Family family) {
  return namesOf(family).name;
}

ParameterValues Descriptor::values(const Settings& settings) const {
  try {
    return {parameters, settings};
  } catch (const UsageError& error) {
    throw UsageError(Text::tr("Descriptor %1: %2").arg(id).arg(error.what()));
  }
}

int Descriptor::length(const Settings& settings) const {
  return size(values(settings));
}

Extractor Descriptor::extractor(const Settings& settings) const {
  const ParameterValues chosen = values(settings);
  // Defaults are spelt out too, so that changing one cannot revive stale features.
  std::string key = fmt::format("{}/{}", id, version);
  for (const Parameter& parameter : parameters) {
    key += fmt::format(";{}={}", parameter.id, parameter.format(chosen[parameter.id]));
  }
  return {key,
          [function = compute, chosen](Analysis& analysis) { return toBlob(function(analysis, chosen)); }};
}

const Descriptor* findDescriptor(std::string_view id) {
  const auto all = descriptors();
  const auto found = std::ranges::find(all, id, &Descriptor::id);
  return found == all.end() ? nullptr : &*found;
}

const Descriptor& descriptor(std::string_view id) {
  if (const Descriptor* found = findDescriptor(id)) return *found;
  std::vector<std::string_view> ids;
  for (const Descriptor& known : descriptors()) ids.emplace_back(known.id);
  throw UsageError(Text::tr("There is no descriptor \"%1\". Choose from: %2.")
                       .arg(id)
                       .arg(fmt::to_string(fmt::join(ids, ", "))));
}

Matrix toMatrix(const Features& features) {
  const std::size_t bytes = features.empty() ? 0 : features.front().size();
  Matrix matrix(features.size(), bytes / sizeof(float));
  for (std::size_t row = 0; row < features.size(); ++row) {
    if (features[row].size() != bytes || bytes % sizeof(float) != 0) {
      throw Error(Text::tr("The feature vectors are not all of one length."));
    }
    std::copy_n(features[row].data(), bytes, std::as_writable_bytes(rowOf(matrix, row)).data());
  }
  return matrix;
}

}  // namespace likeness
