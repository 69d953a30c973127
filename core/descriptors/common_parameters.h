#pragma once

#include "core/base/parameters.h"

// Parameters that mean the same to several descriptors. Equal values let them share their intermediates.
namespace likeness {

inline Parameter binsParameter(int defaultValue) {
  return Parameter::integer("bins", Text::tr("Bins"), defaultValue, 2, 1024);
}

inline Parameter bandsParameter(int defaultValue) {
  return Parameter::integer("bands", Text::tr("Harmonic bands"), defaultValue, 1, 32);
}

inline Parameter imageParameter() {
  return Parameter::integer("resolution", Text::tr("Pixels along an image's side"), 128, 32, 1024);
}

inline Parameter depthFrequencyParameter(int defaultValue) {
  return Parameter::integer("frequency", Text::tr("Highest frequency of a depth image"), defaultValue, 1, 15);
}

inline Parameter contourParameter(int defaultValue) {
  return Parameter::integer("coefficients", Text::tr("Coefficients for each outline"), defaultValue, 2, 128);
}

inline Parameter raysParameter() {
  return Parameter::integer("rays", Text::tr("Rays along a cube's edge"), 32, 16, 128);
}

inline Parameter gridParameter(int defaultValue, int minimum = 2) {
  return Parameter::integer("cells", Text::tr("Cells along an edge"), defaultValue, minimum, 32);
}

}  // namespace likeness
