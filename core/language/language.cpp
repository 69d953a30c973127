#include "core/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "core/base/text.h"
#include "core/base/untranslated.h"

// The macro works only outside every namespace.
static void linkTranslations() {
  Q_INIT_RESOURCE(translations);
}

namespace likeness {
namespace {

constexpr const char* languageVariable = "LIKENESS_LANGUAGE";

class OwnTranslator final : public QTranslator {
public:
  /// lupdate loses track of our namespace in some functions, and files their strings under the bare class.
  QString translate(const char* context, const char* source, const char* comment, int count) const override {
    constexpr std::string_view scope = "likeness::";
    QString text = QTranslator::translate(context, source, comment, count);
    if (!text.isNull() || context == nullptr || !std::string_view(context).starts_with(scope)) return text;
    return QTranslator::translate(context + scope.size(), source, comment, count);
  }
};

/// Never destroyed, since a thread may still want a word while the program ends.
OwnTranslator* ownTranslator = nullptr;
QTranslator* qtTranslator = nullptr;

std::string translateText(const char* source) {
  if (Untranslated::isActive()) return source;
  const QString text = ownTranslator->translate("likeness::Text", source, nullptr, -1);
  return text.isEmpty() ? source : text.toStdString();
}

QString firstKnown(const QStringList& wishes) {
  for (const QString& wish : wishes) {
    const QString code = QString(wish).replace('_', '-').section('-', 0, 0);
    for (const Language& language : languages) {
      if (code == language.code) return code;
    }
  }
  return languages.front().code;
}

}  // namespace

void installLanguage(const QString& chosen) {
  const QString code = firstKnown(QStringList{chosen, qEnvironmentVariable(languageVariable)} +
                                  QLocale::system().uiLanguages());
  qputenv(languageVariable, code.toUtf8());

  Text::setTranslator(nullptr);
  delete std::exchange(ownTranslator, nullptr);
  delete std::exchange(qtTranslator, nullptr);
  if (code == languages.front().code) return;

  linkTranslations();
  ownTranslator = new OwnTranslator;
  if (!ownTranslator->load(":/translations/likeness_" + code + ".qm")) return;
  Text::setTranslator(translateText);
  if (QCoreApplication::instance() == nullptr) return;

  QCoreApplication::installTranslator(ownTranslator);
  // Qt's dialogs stay in English where its own translations are not installed.
  qtTranslator = new QTranslator;
  if (qtTranslator->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(qtTranslator);
}

}  // namespace likeness
