#include "core/base/untranslated.h"

namespace likeness {
namespace {

thread_local int untranslatedScopes = 0;

}  // namespace

Untranslated::Untranslated() {
  ++untranslatedScopes;
}

Untranslated::~Untranslated() {
  --untranslatedScopes;
}

bool Untranslated::isActive() {
  return untranslatedScopes > 0;
}

}  // namespace likeness
