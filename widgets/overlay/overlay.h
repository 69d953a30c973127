#pragma once

#include "core/retrieval/alignment.h"
#include "widgets/render/comparison.h"

namespace likeness {

struct OverlayOptions {
  bool trueSize = false;
  Mirroring mirroring = Mirroring::Forbidden;
};

/// Two models laid over each other, each coloured by its distance from the other.
struct Overlay {
  /// One pane, whose figures are the query and the match.
  Scene scene;
  /// In the query's unit: the deviations, and where the scale of colours ends.
  float mean = 0;
  float maximum = 0;
  float top = 0;
  /// See Comparison::size.
  float size = 0;
};

/// Slow: call it in a job.
Overlay overlayOf(const LoadedExhibit& query, const LoadedExhibit& match, const OverlayOptions& options,
                  const Progress& progress = {});

/// From pale at 0 to dark at 1, so that it reads without telling hues apart.
Colour deviationColour(float share);

}  // namespace likeness
