#include <cmath>

#include "core/samples/artefacts.h"
#include "core/samples/pot.h"

namespace likeness::samples {

void makeKylix(Workshop& shop) {
  const float mouth = shop.between(0.95F, 1.3F);
  const float stem = shop.between(0.36F, 0.52F);
  const float fullness = shop.between(0.25F, 0.36F);
  Pot pot(shop,
          {.footRadius = mouth * shop.between(0.38F, 0.46F),
           .wall = {at(shop.between(0.1F, 0.14F), stem), at(0.58F * mouth, std::lerp(stem, 1.0F, fullness)),
                    at(0.88F * mouth, std::lerp(stem, 1.0F, fullness + 0.38F)), at(mouth, 0.98F)},
           .lipOverhang = 0.01F,
           .lipHeight = 0.02F,
           .thickness = 0.05F});
  pot.add(LoopHandle{.height = std::lerp(stem, 1.0F, 0.58F),
                     .span = 0.42F * mouth,
                     .reach = mouth * shop.between(0.42F, 0.52F),
                     .rise = shop.between(0.16F, 0.28F),
                     .thickness = 0.07F},
          {0, 180});
}

void makeKantharos(Workshop& shop) {
  const float mouth = shop.between(0.29F, 0.36F);
  const float stem = shop.between(0.22F, 0.33F);
  const float keel = stem + shop.between(0.12F, 0.16F);
  const float rim = shop.between(0.7F, 0.78F);
  Pot pot(shop, {.footRadius = shop.between(0.16F, 0.21F),
                 .wall = {at(0.04F, stem), at(0.56F * mouth, stem + 0.05F), corner(0.8F * mouth, keel),
                          at(0.79F * mouth, std::lerp(keel, rim, 0.5F)), at(mouth, rim)}});
  pot.add(StrapHandle{.top = rim - 0.01F,
                      .bottom = keel - 0.02F,
                      .reach = mouth + shop.between(0.18F, 0.25F),
                      .arch = 0.99F - rim,
                      .width = 0.065F,
                      .thickness = 0.024F},
          {0, 180});
}

void makeBowl(Workshop& shop) {
  const float mouth = shop.between(0.85F, 1.3F);
  const float base = mouth * shop.between(0.32F, 0.45F);
  const float flare = shop.between(0.9F, 1.03F);
  const Pot pot(
      shop,
      {.footRadius = base + 0.05F,
       .wall = {at(base, 0.1F), at(0.8F * flare * mouth, 0.38F), at(flare * mouth, 0.72F), at(mouth, 0.94F)},
       .lipOverhang = shop.between(0.015F, 0.1F),
       .lipHeight = 0.06F,
       .thickness = 0.055F},
      {.share = 1});
}

}  // namespace likeness::samples
