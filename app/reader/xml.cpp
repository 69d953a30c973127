#include "app/reader/xml.h"

#include <expat.h>

#include <numeric>

#include "app/reader/scene.h"

namespace likeness::reader {
namespace {

struct Parse {
  XML_Parser parser;
  const std::function<void(const XmlTag&)>& onStart;
  const std::function<void()>& onEnd;
  std::size_t depth = 0;
  std::exception_ptr failure = nullptr;

  /// An exception must not pass through Expat's C frames.
  template <class Step>
  static void guarded(void* data, const Step& step) {
    Parse& parse = *static_cast<Parse*>(data);
    try {
      if (!parse.failure) step(parse);
    } catch (...) {
      parse.failure = std::current_exception();
      XML_StopParser(parse.parser, XML_FALSE);
    }
  }
};

void XMLCALL start(void* data, const char* name, const char** attributes) {
  Parse::guarded(data, [&](Parse& parse) {
    checkNesting(++parse.depth);
    parse.onStart(XmlTag(name, attributes));
  });
}

void XMLCALL end(void* data, const char*) {
  Parse::guarded(data, [](Parse& parse) {
    --parse.depth;
    parse.onEnd();
  });
}

/// Markup and numbers are ASCII in every code page, so Latin-1 stands in for those that Expat lacks.
int XMLCALL readAsLatin1(void*, const char*, XML_Encoding* encoding) {
  std::iota(std::begin(encoding->map), std::end(encoding->map), 0);
  return XML_STATUS_OK;
}

}  // namespace

void parseXml(std::string_view text, const std::function<void(const XmlTag&)>& onStart,
              const std::function<void()>& onEnd) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                       XML_ParserFree);
  Parse parse{parser.get(), onStart, onEnd};
  XML_SetUserData(parser.get(), &parse);
  XML_SetElementHandler(parser.get(), start, end);
  XML_SetUnknownEncodingHandler(parser.get(), readAsLatin1, nullptr);

  do {
    // Large, because Expat starts a token afresh with each chunk, and X3D keeps a whole mesh in one tag.
    const std::string_view chunk = text.substr(0, 128U << 20U);
    text.remove_prefix(chunk.size());
    if (XML_Parse(parser.get(), chunk.data(), static_cast<int>(chunk.size()), text.empty()) == XML_STATUS_OK)
      continue;
    if (parse.failure) std::rethrow_exception(parse.failure);
    const XML_Error error = XML_GetErrorCode(parser.get());
    if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN) throw cutOff();
    throw damaged(Text::tr("line %1 of its XML: %2")
                      .arg(XML_GetCurrentLineNumber(parser.get()))
                      .arg(XML_ErrorString(error)));
  } while (!text.empty());
}

}  // namespace likeness::reader
