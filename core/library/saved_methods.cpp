#include "core/library/saved_methods.h"

#include "core/base/error.h"
#include "core/library/names.h"

namespace likeness {
namespace {

constexpr std::string_view methodKind = "method";

bool readsAsMethod(const std::string& text) try {
  parseMethod(text);
  return true;
} catch (const UsageError&) {
  return false;
}

}  // namespace

void saveMethod(Library& library, const std::string& name, const Method& method) {
  if (folded(name).empty()) throw UsageError(Text::tr("A saved method needs a name."));
  if (readsAsMethod(name)) {
    throw UsageError(Text::tr("\"%1\" is a method already. Choose another name.").arg(name));
  }
  library.saveDocument(methodKind, name, methodName(method));
}

void removeMethod(Library& library, const std::string& name) {
  library.removeDocument(methodKind, name);
}

std::map<std::string, Method> savedMethods(const Library& library) {
  std::map<std::string, Method> methods;
  for (const auto& [name, text] : library.documents(methodKind)) {
    // A colleague's newer version may have saved a descriptor that this one lacks.
    if (readsAsMethod(text)) methods.emplace(name, parseMethod(text));
  }
  return methods;
}

Method resolveMethod(const Library& library, const std::string& text) {
  const auto saved = library.documents(methodKind);
  const auto found = saved.find(text);
  return parseMethod(found == saved.end() ? text : found->second);
}

}  // namespace likeness
