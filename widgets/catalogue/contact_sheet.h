#pragma once

#include <QString>
#include <filesystem>
#include <memory>
#include <vector>

#include "widgets/state/card_model.h"

namespace likeness {

/// Some models in order, and what they are.
struct CardList {
  QString title;
  /// How they were chosen.
  QString subtitle;
  std::shared_ptr<const Collection> collection;
  std::vector<Card> cards;
};

/// A PDF with each model's picture, name, class, size and fields. It replaces the file whole or not at all,
/// and may be called from any thread. Throws Error.
void writeContactSheet(const std::filesystem::path& file, const CardList& list,
                       const Progress& progress = {});

}  // namespace likeness
