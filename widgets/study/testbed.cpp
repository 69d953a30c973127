#include "widgets/study/testbed.h"

#include <algorithm>

#include "core/evaluation/copied_queries.h"
#include "core/formats/label_file.h"

namespace likeness {

std::optional<std::size_t> Testbed::classLabelled(const std::string& label) const {
  const auto& classes = labels().classes();
  const auto found = std::ranges::find(classes, label, &Labels::Class::label);
  return found == classes.end() ? std::nullopt : std::optional<std::size_t>(found - classes.begin());
}

bool Testbed::scoresAs(const Testbed& other) const {
  return collection->fingerprint() == other.collection->fingerprint() && labels() == other.labels() &&
         benchmark.protocol == other.benchmark.protocol;
}

Testbed loadTestbed(const std::shared_ptr<const Collection>& collection, const Grading& grading) {
  LabelFile file = grading.labelFile.empty()
                       ? LabelFile{collection->labels(), {}}
                       : readLabelFile(collection->info().folder / grading.labelFile, collection->paths());
  const Labels finest(std::move(file.labels));
  Testbed testbed{collection,
                  {collection, grading.level == 0 ? finest : finest.atLevel(grading.level), grading.protocol},
                  {},
                  file.missing.size()};
  for (std::size_t level = 1; level <= finest.depth(); ++level) {
    testbed.levelSizes.push_back(finest.atLevel(level).classes().size());
  }
  testbed.copied = copiedQueries(testbed.benchmark);
  return testbed;
}

}  // namespace likeness
