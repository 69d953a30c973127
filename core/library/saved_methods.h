#pragma once

#include <map>
#include <string>

#include "core/library/library.h"
#include "core/retrieval/method.h"

namespace likeness {

/// Throws UsageError for a name that is empty or reads as a method itself.
void saveMethod(Library& library, const std::string& name, const Method& method);
void removeMethod(Library& library, const std::string& name);
std::map<std::string, Method> savedMethods(const Library& library);

/// The method saved under this name, or else what `parseMethod` reads. Throws UsageError.
Method resolveMethod(const Library& library, const std::string& text);

}  // namespace likeness
