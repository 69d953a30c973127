#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace likeness::test {

struct CliResult {
  /// -1 if the program did not start, crashed or hung.
  int status = -1;
  QString out;
  QString err;

  [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// The tests are built beside it. They need an application object, as QTEST_GUILESS_MAIN makes.
inline QString cliPath() {
  return QCoreApplication::applicationDirPath() + "/likeness-cli";
}

/// Runs the real program to its end.
inline CliResult runCli(const QStringList& arguments, const QString& workingDirectory = {}) {
  QProcess process;
  process.setWorkingDirectory(workingDirectory);
  process.start(cliPath(), arguments);
  const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
  return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
          QString::fromUtf8(process.readAllStandardError())};
}

}  // namespace likeness::test
