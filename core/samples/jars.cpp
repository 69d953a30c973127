#include <algorithm>
#include <cmath>

#include "core/samples/artefacts.h"
#include "core/samples/pot.h"

namespace likeness::samples {

void makeAmphora(Workshop& shop) {
  const float belly = shop.between(0.25F, 0.33F);
  const float widest = shop.between(0.47F, 0.58F);
  const float neck = shop.between(0.085F, 0.12F);
  const float shoulder = shop.between(0.73F, 0.79F);
  const float base = shop.between(0.07F, 0.095F);
  // A neck amphora's neck is set off from the shoulder; a belly amphora is one curve.
  const bool setOff = shop.chance(0.6F);
  Pot pot(shop,
          {.footRadius = base + shop.between(0.045F, 0.075F),
           .wall = {at(base, 0.06F), at(0.7F * belly, 0.5F * widest), at(belly, widest),
                    at((setOff ? 0.8F : 0.76F) * belly, std::lerp(widest, shoulder, setOff ? 0.75F : 0.66F)),
                    setOff ? corner(1.08F * neck, shoulder) : at(1.25F * neck, shoulder + 0.01F),
                    at(neck, 0.87F), at(1.25F * neck, 0.95F)},
           .lipOverhang = shop.between(0.02F, 0.04F),
           .lipHeight = 0.05F});
  pot.add(StrapHandle{.top = shop.between(0.87F, 0.9F),
                      .bottom = std::lerp(widest, shoulder, 0.7F),
                      .reach = belly * shop.between(0.86F, 0.98F),
                      .arch = 0.02F},
          {0, 180});
}

void makeHydria(Workshop& shop) {
  const float belly = shop.between(0.33F, 0.4F);
  const float widest = shop.between(0.55F, 0.63F);
  const float neck = shop.between(0.09F, 0.12F);
  const float shoulder = shop.between(0.76F, 0.8F);
  const float base = shop.between(0.085F, 0.11F);
  Pot pot(shop, {.footRadius = base + shop.between(0.06F, 0.09F),
                 .wall = {at(base, 0.06F), at(0.72F * belly, 0.5F * widest), at(belly, widest),
                          at(0.82F * belly, shoulder - 0.055F), corner(1.2F * neck, shoulder),
                          at(neck, 0.88F), at(1.4F * neck, 0.965F)},
                 .lipOverhang = shop.between(0.04F, 0.07F),
                 .lipHeight = 0.035F,
                 .thickness = 0.022F});
  pot.add(LoopHandle{.height = widest - 0.01F,
                     .span = 0.17F,
                     .reach = shop.between(0.08F, 0.12F),
                     .rise = shop.between(0.05F, 0.11F),
                     .thickness = 0.034F},
          {0, 180});
  pot.add(StrapHandle{.top = 0.93F,
                      .bottom = shoulder - 0.06F,
                      .reach = belly * shop.between(0.9F, 1),
                      .arch = shop.between(0.02F, 0.07F),
                      .thickness = 0.036F},
          {270});
}

void makeKrater(Workshop& shop) {
  const float mouth = shop.between(0.45F, 0.54F);
  const float body = mouth * shop.between(0.68F, 0.76F);
  const float stem = shop.between(0.085F, 0.11F);
  const float foot = shop.between(0.13F, 0.2F);
  // A calyx krater flares from a low bulge that bears the handles; a bell krater has them under the rim.
  const bool calyx = shop.chance(0.45F);
  Pot pot(shop, {.footRadius = shop.between(0.2F, 0.25F),
                 .wall = {at(stem, foot), at(0.7F * body, foot + 0.12F),
                          calyx ? corner(0.86F * body, foot + 0.26F) : at(0.96F * body, foot + 0.36F),
                          at((calyx ? 1 : 1.03F) * body, 0.76F), at(0.8F * mouth + 0.01F, 0.88F),
                          at(mouth - 0.02F, 0.96F)},
                 .lipOverhang = 0.025F,
                 .lipHeight = 0.04F,
                 .thickness = 0.02F});
  pot.add(LoopHandle{.height = calyx ? foot + 0.17F : shop.between(0.64F, 0.7F),
                     .span = 0.2F,
                     .reach = shop.between(0.14F, 0.18F),
                     .rise = calyx ? 0.2F : 0.13F,
                     .thickness = 0.042F},
          {0, 180});
}

void makeOinochoe(Workshop& shop) {
  const float belly = shop.between(0.27F, 0.35F);
  const float widest = shop.between(0.34F, 0.47F);
  const float neck = shop.between(0.085F, 0.115F);
  const float base = belly * shop.between(0.45F, 0.58F);
  const float pinch = shop.between(0.18F, 0.3F);
  const auto trefoil = [pinch](const Vector3& p) -> Vector3 {
    const float rise = std::clamp((p.y() - 0.76F) / 0.16F, 0.0F, 1.0F);
    const float angle = std::atan2(p.z(), -p.x());
    const float lobes = 1 + pinch * rise * rise * std::cos(3 * angle) * (0.65F + 0.35F * std::cos(angle));
    return {p.x() * lobes, p.y() + 0.1F * rise * (lobes - 1), p.z() * lobes};
  };
  Pot pot(shop,
          {.footRadius = base + 0.025F,
           .wall = {at(base, 0.035F), at(0.86F * belly, 0.5F * widest), at(belly, widest),
                    at(0.74F * belly, std::lerp(widest, 0.68F, 0.72F)), corner(1.15F * neck, 0.68F),
                    at(neck, 0.78F), at(1.55F * neck, 0.9F)}},
          {.share = 0.92F, .reshape = trefoil});
  pot.add(StrapHandle{.top = 0.885F,
                      .bottom = std::lerp(widest, 0.68F, 0.55F),
                      .reach = belly * shop.between(1.05F, 1.18F),
                      .arch = shop.between(0.04F, 0.13F),
                      .width = 0.06F},
          {0});
}

}  // namespace likeness::samples
