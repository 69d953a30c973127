#include "app/reader/vrml/x3d_element.h"

#include "app/reader/scene.h"
#include "app/reader/xml.h"
#include "core/formats/mesh/text_scanner.h"

namespace likeness::reader {
namespace {

class PrototypeExpander {
public:
  /// A prototype's fields by name: each is a `field` or a `fieldValue` element.
  using Arguments = std::map<std::string, X3dElement, std::less<>>;

  void expand(X3dElement& element, const Arguments& arguments, std::size_t depth) {
    checkNesting(depth);
    checkInstances(++elements_);
    if (element.type == "ProtoDeclare") {
      const std::string name(element["name"]);
      prototypes_[name] = std::exchange(element, {});
      return;
    }
    for (X3dElement& child : element.children) expand(child, arguments, depth + 1);
    if (const X3dElement* links = element.child("IS")) connect(element, X3dElement(*links), arguments);
    if (element.type == "ProtoInstance" && element["USE"].empty()) instantiate(element, depth);
  }

private:
  static void connect(X3dElement& element, const X3dElement& links, const Arguments& arguments) {
    for (const X3dElement& link : links.children) {
      const auto found = arguments.find(link["protoField"]);
      if (found == arguments.end()) continue;
      X3dElement given = found->second;
      const std::string field(link["nodeField"]);
      if (element.type == "ProtoInstance") {
        given.type = "fieldValue";
        given.attributes["name"] = field;
        element.children.push_back(std::move(given));
        continue;
      }
      if (!given["value"].empty()) element.attributes[field] = given["value"];
      element.children.insert(element.children.end(), given.children.begin(), given.children.end());
    }
  }

  void instantiate(X3dElement& instance, std::size_t depth) {
    const auto declared = prototypes_.find(instance["name"]);
    const X3dElement* body = declared == prototypes_.end() ? nullptr : declared->second.child("ProtoBody");
    if (body == nullptr) return;

    Arguments arguments;
    if (const X3dElement* fields = declared->second.child("ProtoInterface")) {
      for (const X3dElement& field : fields->children) {
        X3dElement& value = arguments[std::string(field["name"])] = field;
        expand(value, {}, depth + 1);
      }
    }
    for (const X3dElement& field : instance.children) arguments[std::string(field["name"])] = field;
    X3dElement copy = *body;
    expand(copy, arguments, depth + 1);
    // Only a body's first node is shown.
    const auto shown =
        std::ranges::find_if(copy.children, [](const X3dElement& child) { return !child.type.empty(); });
    if (shown == copy.children.end()) return;
    if (!instance["DEF"].empty()) shown->attributes["DEF"] = instance["DEF"];
    instance = std::move(*shown);
  }

  Arguments prototypes_;
  std::uint64_t elements_ = 0;
};

}  // namespace

const X3dElement* X3dElement::child(std::string_view childType) const {
  const auto found = std::ranges::find(children, childType, &X3dElement::type);
  return found == children.end() ? nullptr : &*found;
}

std::vector<double> X3dElement::numbers(std::string_view name) const {
  std::string list((*this)[name]);
  std::ranges::replace(list, ',', ' ');
  std::vector<double> values;
  try {
    for (TextScanner text(list); text.findWord();) values.push_back(text.real());
  } catch (const Error&) {
    throw damaged(Text::tr("the %1 of a %2 is not a list of numbers").arg(name).arg(type));
  }
  return values;
}

X3dElement readX3d(std::string_view xml) {
  std::vector<X3dElement> open(1);
  parseXml(
      xml,
      [&](const XmlTag& tag) {
        X3dElement& element = open.emplace_back();
        element.type = tag.name();
        tag.forEachAttribute(
            [&](std::string_view name, std::string_view value) { element.attributes.emplace(name, value); });
      },
      [&] {
        open[open.size() - 2].children.push_back(std::move(open.back()));
        open.pop_back();
      });
  X3dElement root = std::move(open.front().children.front());
  if (root.type != "X3D")
    throw Error(Text::tr("It is XML, but not X3D: its root element is “%1”.").arg(root.type));
  PrototypeExpander().expand(root, {}, 0);
  return root;
}

}  // namespace likeness::reader
