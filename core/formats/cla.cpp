#include "core/formats/cla.h"

#include <QRegularExpression>
#include <QStringList>
#include <map>
#include <optional>

#include "core/base/labels.h"
#include "core/formats/text_file.h"

namespace likeness {
namespace {

/// Each model repeats its class's ancestors, so without a limit a short file could fill the memory.
constexpr std::size_t longestLabel = 2000;

std::optional<std::size_t> countIn(const QString& word) {
  bool valid = false;
  const std::size_t count = word.toUInt(&valid);
  return valid ? std::optional(count) : std::nullopt;
}

/// Takes a file's lines one by one: "PSB 1", the numbers of classes and models, and then for each class
/// "name parent count" and its ids.
class Parser {
public:
  explicit Parser(std::filesystem::path path) : path_(std::move(path)) {}

  void take(std::size_t line, const QStringList& words) {
    line_ = line;
    if (!hasSignature_) {
      if (words.front().compare(u"PSB", Qt::CaseInsensitive) != 0)
        fail(Text::tr("A classification must start with \"PSB 1\"."));
      hasSignature_ = true;
    } else if (!total_) {
      if (words.size() == 2) total_ = countIn(words.back());
      if (!total_) fail(Text::tr("Expected the number of classes and the number of models."));
    } else if (words.size() >= 3 && (listed_ == declared_ || !countIn(words.front()))) {
      startClass(words);
    } else {
      for (const QString& id : words) entries_.push_back({id.toStdString(), label_, line});
      listed_ += words.size();
      if (label_.empty()) fail(Text::tr("Expected a class, its parent and its number of models."));
    }
  }

  std::vector<ClaEntry> finish() {
    endClass();
    if (!total_) fail(Text::tr("The file ends before its first class."));
    if (entries_.size() < *total_) {
      fail(Text::tr("The file ends after %1 of the %2 models that its header counts.")
               .arg(entries_.size())
               .arg(*total_));
    }
    return std::move(entries_);
  }

private:
  [[noreturn]] void fail(const Text& cause) const { throw errorAt(path_, line_, cause); }

  void endClass() const {
    if (listed_ == declared_) return;
    throw errorAt(path_, classLine_,
                  Text::tr("The class %1 should have %2 models, but %3 follow it.")
                      .arg(leafOf(label_))
                      .arg(declared_)
                      .arg(listed_));
  }

  void startClass(QStringList words) {
    endClass();
    const std::optional<std::size_t> count = countIn(words.takeLast());
    if (!count) fail(Text::tr("A class's line must end with its number of models."));
    const std::string parent = words.takeLast().toStdString();
    const std::string name = words.join(u' ').toStdString();

    label_.clear();
    if (parent != "0")
      label_.append(labels_.try_emplace(parent, parent).first->second).append(labelSeparator);
    label_ += name;
    if (label_.size() > longestLabel)
      fail(Text::tr("The class and its ancestors have names of over %1 letters in all.").arg(longestLabel));
    labels_[name] = label_;
    classLine_ = line_;
    declared_ = *count;
    listed_ = 0;
  }

  std::filesystem::path path_;
  std::size_t line_ = 1;
  bool hasSignature_ = false;
  std::optional<std::size_t> total_;
  std::map<std::string, std::string> labels_;
  std::vector<ClaEntry> entries_;

  // The class being read.
  std::string label_;
  std::size_t classLine_ = 0;
  std::size_t declared_ = 0;
  std::size_t listed_ = 0;
};

}  // namespace

std::vector<ClaEntry> readCla(const std::filesystem::path& path) {
  static const QRegularExpression lineBreak(QStringLiteral("\r\n?|\n"));
  const QStringList lines = QString::fromStdString(readTextFile(path)).split(lineBreak);
  Parser parser(path);
  for (qsizetype index = 0; index < lines.size(); ++index) {
    const QString line = lines[index].simplified();
    if (!line.isEmpty() && !line.startsWith(u'#')) parser.take(index + 1, line.split(u' '));
  }
  return parser.finish();
}

}  // namespace likeness
