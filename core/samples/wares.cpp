#include "core/samples/wares.h"

#include <algorithm>

namespace likeness::samples {
namespace {

constexpr Colour terracotta = {206, 120, 68};
constexpr Colour buff = {224, 192, 142};
constexpr Colour glaze = {78, 64, 60};
constexpr Colour umber = {122, 70, 48};

enum class Decoration { Plain, Frieze, Banded, Dipped };

struct Tradition {
  std::string_view culture;
  std::string_view period;
  std::string_view material;
  Colour ground;
  Decoration decoration = Decoration::Plain;
  Colour slip = glaze;
};

std::vector<Tradition> traditionsOf(Craft craft) {
  using enum Decoration;
  const Tradition attic = {"Greek", "Classical", "Terracotta", terracotta, Frieze};
  const Tradition corinthian = {"Greek", "Archaic", "Terracotta", buff, Banded, umber};
  const Tradition redSlip = {"Roman", "Imperial", "Terracotta", {186, 92, 62}};
  const Tradition cypriot = {"Cypriot", "Archaic", "Terracotta", {226, 206, 172}, Banded, {150, 72, 52}};
  const Tradition bronze = {"Etruscan", "Classical", "Bronze", {112, 142, 120}};
  switch (craft) {
    case Craft::Vase:
      return {attic,
              attic,
              corinthian,
              cypriot,
              bronze,
              redSlip,
              {"Greek", "Hellenistic", "Terracotta", terracotta, Dipped},
              {"Etruscan", "Archaic", "Terracotta", {214, 156, 104}, Frieze, umber}};
    case Craft::Perfume:
      return {attic,
              corinthian,
              corinthian,
              cypriot,
              {"Egyptian", "Late Period", "Faience", {88, 168, 170}, Banded, {48, 92, 128}},
              {"Egyptian", "Late Period", "Alabaster", {228, 212, 180}}};
    case Craft::Household:
      return {redSlip,
              bronze,
              {"Roman", "Republican", "Terracotta", {208, 160, 116}},
              {"Greek", "Hellenistic", "Terracotta", terracotta, Dipped, umber}};
    case Craft::Masonry:
      return {{"Greek", "Classical", "Marble", {222, 216, 202}},
              {"Greek", "Archaic", "Limestone", {208, 186, 146}},
              {"Roman", "Imperial", "Marble", {206, 200, 196}}};
    case Craft::Metalwork: break;
  }
  return {{"Atlantic", "Late Bronze Age", "Bronze", {104, 138, 116}},
          {"Urnfield", "Late Bronze Age", "Bronze", {164, 124, 72}},
          {"Nordic", "Late Bronze Age", "Bronze", {126, 122, 84}}};
}

std::vector<Paint::Band> bandsOf(const Tradition& tradition, Random& random) {
  const Colour slip = tradition.slip;
  const float low = random.uniform(0.26F, 0.36F);
  const float high = random.uniform(0.62F, 0.72F);
  switch (tradition.decoration) {
    case Decoration::Frieze:
      return {{-1, low, slip}, {low + 0.025F, low + 0.04F, slip}, {high + 0.1F, 2, slip}};
    case Decoration::Banded:
      return {{low - 0.1F, low, slip},
              {high - 0.14F, high - 0.12F, slip},
              {high - 0.09F, high, slip},
              {0.93F, 2, slip}};
    case Decoration::Dipped: return {{high, 2, slip}};
    case Decoration::Plain: break;
  }
  return {};
}

}  // namespace

Ware chooseWare(Craft craft, Random& random) {
  const std::vector<Tradition> traditions = traditionsOf(craft);
  const Tradition& tradition = traditions[random.below(traditions.size())];
  Colour ground = tradition.ground;
  const float firing = random.uniform(0.92F, 1.06F);
  for (std::uint8_t& channel : ground)
    channel = static_cast<std::uint8_t>(std::min(channel * firing, 255.0F));
  return {tradition.culture, tradition.period, tradition.material, {ground, bandsOf(tradition, random)}};
}

}  // namespace likeness::samples
