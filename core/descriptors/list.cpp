#include "core/descriptors/descriptor.h"

// The one list of descriptors. Each name is a function that returns a Descriptor, in a file of this folder.
// clang-format off
#define LIKENESS_DESCRIPTORS(ITEM) \
  ITEM(depthBuffer) \
  ITEM(silhouette) \
  ITEM(fineDistribution) \
  ITEM(shadingHarmonics) \
  ITEM(coarseCords) \
  ITEM(rayHarmonics) \
  ITEM(icosahedralRays) \
  ITEM(voxelOrbits) \
  ITEM(voxelGrid) \
  ITEM(sectorVolumes) \
  ITEM(voxelSpectrum) \
  ITEM(shellHarmonics) \
  ITEM(rayMoments) \
  ITEM(principalMoments) \
  ITEM(complexHarmonics) \
  ITEM(desire) \
  ITEM(shapeSpectrum) \
  ITEM(coarseDistribution) \
  ITEM(cordLengths) \
  ITEM(firstCordAngles) \
  ITEM(secondCordAngles) \
  ITEM(fineCords) \
  ITEM(areaVolume)
// clang-format on

namespace likeness {

#define LIKENESS_DECLARE(name) Descriptor name##Descriptor();
LIKENESS_DESCRIPTORS(LIKENESS_DECLARE)

std::span<const Descriptor> descriptors() {
#define LIKENESS_MAKE(name) name##Descriptor(),
  static const std::vector<Descriptor> all = {LIKENESS_DESCRIPTORS(LIKENESS_MAKE)};
  return all;
}

}  // namespace likeness
