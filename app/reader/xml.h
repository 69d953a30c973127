#pragma once

#include <functional>
#include <string_view>

namespace likeness::reader {

/// A start tag, valid during the call that it is given to. Names come without their namespace prefix.
class XmlTag {
public:
  XmlTag(const char* name, const char** attributes) : name_(name), attributes_(attributes) {}

  [[nodiscard]] std::string_view name() const { return local(name_); }

  /// Empty if it is absent.
  std::string_view operator[](std::string_view attribute) const {
    for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
      if (local(pair[0]) == attribute) return pair[1];
    }
    return "";
  }

  void forEachAttribute(const std::function<void(std::string_view name, std::string_view value)>& use) const {
    for (const char** pair = attributes_; *pair != nullptr; pair += 2) use(pair[0], pair[1]);
  }

private:
  static std::string_view local(std::string_view name) { return name.substr(name.find(':') + 1); }

  const char* name_;
  const char** attributes_;
};

/// Streams the elements to the callbacks, which may throw. External entities and DTDs are never loaded.
void parseXml(std::string_view text, const std::function<void(const XmlTag&)>& onStart,
              const std::function<void()>& onEnd);

}  // namespace likeness::reader
