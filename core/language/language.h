#pragma once

#include <QString>
#include <array>

namespace likeness {

struct Language {
  const char* code;
  /// In the language itself, so that whoever reads no other can find it.
  const char* name;
};

/// The first is that of the sources. Each other has a file in translations/.
inline constexpr std::array languages{Language{"en", "English"},
                                      Language{"de", "Deutsch (maschinell übersetzt)"},
                                      Language{"fr", "Français (traduction automatique)"}};

/// Makes tr() and Text::tr() speak the first of these that Likeness knows: `chosen`, the language in the
/// variable LIKENESS_LANGUAGE, those of the system, and English. Child processes inherit it.
///
/// Call it before any other thread runs, and after making the application object if there is one.
void installLanguage(const QString& chosen = {});

}  // namespace likeness
