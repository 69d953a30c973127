#pragma once

namespace likeness {

/// While one lives, its thread writes English. Data for programs is made under it.
class Untranslated {
public:
  Untranslated();
  ~Untranslated();
  Untranslated(const Untranslated&) = delete;
  Untranslated& operator=(const Untranslated&) = delete;

  static bool isActive();
};

}  // namespace likeness
