#include "core/samples/artefacts.h"
#include "core/samples/pot.h"

namespace likeness::samples {

void makeLekythos(Workshop& shop) {
  const float body = shop.between(0.135F, 0.185F);
  const float shoulder = shop.between(0.6F, 0.69F);
  const float neck = shop.between(0.03F, 0.038F);
  const float mouth = shop.between(0.075F, 0.095F);
  Pot pot(shop,
          {.footRadius = body * shop.between(0.68F, 0.8F),
           .wall = {at(0.04F, 0.055F), at(0.72F * body, 0.17F), at(0.95F * body, 0.38F),
                    corner(body, shoulder), at(1.7F * neck, shoulder + 0.05F), at(neck, shoulder + 0.11F),
                    corner(1.05F * neck, 0.89F), at(0.8F * mouth, 0.93F), at(mouth, 0.99F)},
           .thickness = 0.012F},
          {.share = 0.92F});
  pot.add(StrapHandle{.top = 0.85F,
                      .bottom = shoulder + 0.008F,
                      .reach = body * shop.between(0.95F, 1.05F),
                      .arch = 0.02F,
                      .width = 0.04F,
                      .thickness = 0.018F},
          {0});
}

void makeAryballos(Workshop& shop) {
  const float body = shop.between(0.41F, 0.5F);
  const float shoulder = shop.between(0.76F, 0.82F);
  const float neck = shop.between(0.07F, 0.09F);
  const float disc = shop.between(0.25F, 0.33F);
  const float lip = shop.between(0.06F, 0.1F);
  Pot pot(shop,
          {.wall = {at(0, 0), at(0.25F * body, 0.008F), at(0.75F * body, 0.16F * shoulder),
                    at(body, 0.52F * shoulder), at(0.72F * body, 0.87F * shoulder),
                    corner(1.1F * neck, shoulder), at(neck, 0.99F - lip)},
           .lipOverhang = disc - neck,
           .lipHeight = lip,
           .thickness = 0.028F},
          {.share = 0.92F});
  pot.add(StrapHandle{.top = 0.99F - 0.55F * lip,
                      .bottom = 0.86F * shoulder,
                      .reach = disc + 0.07F,
                      .width = shop.between(0.16F, 0.22F),
                      .thickness = 0.04F},
          {0});
}

void makeAlabastron(Workshop& shop) {
  const float body = shop.between(0.15F, 0.21F);
  const float widest = shop.between(0.2F, 0.32F);
  const float taper = shop.between(0.62F, 0.88F);
  const float neck = shop.between(0.05F, 0.065F);
  Pot pot(shop, {.wall = {at(0, 0), at(0.3F * body, 0.008F), at(0.8F * body, 0.09F), at(body, widest),
                          at(taper * body, 0.68F), at(0.8F * taper * body, 0.82F), at(neck, 0.89F),
                          at(neck, 0.96F)},
                 .lipOverhang = shop.between(0.07F, 0.11F),
                 .lipHeight = 0.035F});
  if (shop.chance(0.6F)) {
    pot.add(StrapHandle{.top = 0.77F,
                        .bottom = 0.69F,
                        .reach = taper * body + 0.025F,
                        .width = 0.03F,
                        .thickness = 0.02F},
            {0, 180});
  }
}

}  // namespace likeness::samples
