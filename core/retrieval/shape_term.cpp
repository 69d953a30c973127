#include "core/retrieval/shape_term.h"

#include "core/retrieval/shape/indexed_shapes.h"

namespace likeness {

std::shared_ptr<const Term> prepareShapeTerm(const FeatureSource& source, const Progress& progress) {
  if (source.isLarge())
    return std::make_shared<const IndexedShapes>(source, "index/1/" + shapeTermKey(), progress);

  const auto features = source.features(shapeExtractor(), progress);
  const auto matcher = std::make_shared<const ShapeMatcher>(
      source.derived("whitening/" + shapeTermKey(), [&] { return ShapeMatcher::fit(*features, progress); }));
  const Blob scales = source.derived("scales/" + shapeTermKey(),
                                     [&] { return toBlob(matcher->scales(*features, progress)); });
  return std::make_shared<const LoadedShapes>(features, matcher, fromBlob<ShapeMatcher::ShapeScales>(scales));
}

std::string shapeTermKey() {
  // The number rises whenever matching gives other results from the same features.
  return shapeExtractor().key + "/matched/2";
}

}  // namespace likeness
