#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include "core/base/text.h"
#include "core/base/untranslated.h"
#include "core/language/language.h"
#include "tests/support/paths.h"

namespace likeness {
namespace {

QString projectFile(const QString& name) {
  return QString::fromStdString(test::dataPath("../..").lexically_normal()) + name;
}

struct Message {
  QString context;
  QString source;
  QString comment;
  bool plural = false;
  bool finished = true;
  QStringList forms;
};

QList<Message> messagesIn(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return {};
  QList<Message> messages;
  QString context;
  for (QXmlStreamReader xml(&file); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    const QString tag = xml.name().toString();
    if (tag == "name") context = xml.readElementText();
    if (tag == "message")
      messages.append({context, {}, {}, xml.attributes().hasAttribute("numerus"), true, {}});
    if (tag == "source") messages.last().source = xml.readElementText();
    if (tag == "comment") messages.last().comment = xml.readElementText();
    if (tag == "translation") messages.last().finished = !xml.attributes().hasAttribute("type");
    if (tag == "numerusform" || (tag == "translation" && !messages.last().plural))
      messages.last().forms << xml.readElementText();
  }
  return messages;
}

/// What a translation must carry over: placeholders, options, file patterns, and that it has a mnemonic.
QStringList fixedParts(const QString& text) {
  static const QRegularExpression part(R"(%L?[1-9n]|--[a-z][a-z-]*[a-z]|\*\.\w+|;;|&(?=\w)|…$)");
  QStringList parts;
  for (const QRegularExpressionMatch& match : part.globalMatch(text)) parts << match.captured();
  parts.sort();
  return parts;
}

/// Empty if there is none.
QString faultIn(const Message& message) {
  if (!message.finished || message.forms.contains(QString())) return "unfinished";
  if (message.forms.size() != (message.plural ? 2 : 1)) return "lacks a plural form";
  if (message.plural) return "has no singular in English: write one string for 1, and one for more";
  if (fixedParts(message.forms.first()) != fixedParts(message.source))
    return "must keep " + fixedParts(message.source).join(' ');
  return {};
}

}  // namespace

class TranslationsTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void initTestCase_data() {
    QTest::addColumn<QString>("code");
    for (const Language& language : std::span(languages).subspan(1))
      QTest::newRow(language.code) << language.code;
  }

  void cleanup() { installLanguage("en"); }

  void coversTheSourcesAsTheyAre() {
    QFETCH_GLOBAL(QString, code);
    const QTemporaryDir folder;
    const QString copy = folder.filePath("likeness_" + code + ".ts");
    QVERIFY(QFile::copy(projectFile("translations/likeness_" + code + ".ts"), copy));
    QProcess update;
    update.start(projectFile("scripts/update-translations"), {copy});
    QVERIFY(update.waitForFinished(120'000));
    const QByteArray said = update.readAll();
    // A class without Q_OBJECT looks for its strings under the name of its base.
    QVERIFY2(update.exitCode() == 0 && !said.contains("lacks Q_OBJECT"), said);

    const QList<Message> messages = messagesIn(copy);
    QVERIFY(messages.size() > 1000);
    int faults = 0;
    for (const Message& message : messages) {
      const QString fault = faultIn(message);
      if (fault.isEmpty()) continue;
      ++faults;
      qWarning().noquote() << message.context << '"' + message.source + '"' << fault;
    }
    QVERIFY2(faults == 0, "See docs/translations.md.");
  }

  void isCompiledIn() {
    QFETCH_GLOBAL(QString, code);
    installLanguage(code);
    const QList<Message> messages = messagesIn(projectFile("translations/likeness_" + code + ".ts"));
    QVERIFY(!messages.isEmpty());
    for (const Message& message : messages) {
      const QByteArray source = message.source.toUtf8();
      const QString shown =
          message.context.section("::", -1) == "Text"
              ? QString::fromStdString(Text::tr(source.constData()).str())
              : QCoreApplication::translate(message.context.toUtf8(), source, message.comment.toUtf8());
      QCOMPARE(shown, message.forms.value(0));
    }
  }

  void leavesDataInEnglish() {
    QFETCH_GLOBAL(QString, code);
    installLanguage(code);
    const auto words = [] { return Text::tr("rescaled by %1").arg(2.5).str(); };
    const std::string forPeople = words();
    QVERIFY(forPeople.find("2.5") != std::string::npos && !forPeople.starts_with("rescaled"));
    {
      const Untranslated forPrograms;
      QCOMPARE(words(), "rescaled by 2.5");
    }
    QCOMPARE(words(), forPeople);
  }
};

}  // namespace likeness

QTEST_GUILESS_MAIN(likeness::TranslationsTest)
#include "translations_test.moc"
