#include <sys/resource.h>
#include <unistd.h>

#include <QJsonArray>
#include <QScopeGuard>
#include <QTest>
#include <csignal>
#include <future>

#include "core/library/location.h"
#include "core/library/saved_methods.h"
#include "core/library/store/database.h"
#include "core/library/user_data.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;
namespace fs = std::filesystem;

namespace {

/// Permissions mean nothing to root, so under root a test runs as nobody while this lives.
[[nodiscard]] auto asOrdinaryUser() {
  constexpr uid_t nobody = 65534;
  const uid_t user = geteuid();
  if (user == 0 && seteuid(nobody) != 0) qFatal("Cannot give up root's rights");
  return qScopeGuard([user] {
    if (seteuid(user) != 0) qFatal("Cannot regain root's rights");
  });
}

/// While this lives no file can grow past `bytes`, as on a full disk.
[[nodiscard]] auto withDiskFullAt(rlim_t bytes) {
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit limit{bytes, before.rlim_max};
  setrlimit(RLIMIT_FSIZE, &limit);
  return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

void useDataFolderIn(const ScratchCollection& scratch) {
  qputenv("XDG_DATA_HOME", (scratch.root / "data").c_str());
}

/// The folder's usual library, with a note on a.obj.
Library annotated(const ScratchCollection& scratch) {
  useDataFolderIn(scratch);
  Library library(scratch.folder);
  library.update();
  library.apply(setNotes(idOf(library, "a.obj"), "chipped"));
  return library;
}

}  // namespace

class KeepingTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void entriesOutliveAnUnpluggedDrive() {
    const ScratchCollection scratch({"a.obj"});
    annotated(scratch);
    fs::rename(scratch.folder, scratch.root / "away");
    Library library(scratch.folder);
    QVERIFY_THROWS_EXCEPTION(Error, library.update());
    QCOMPARE(modelAt(library, "a.obj").notes, "chipped");

    fs::create_directory(scratch.folder);  // An empty mount point.
    QCOMPARE(library.update().vanished, 1U);
    QCOMPARE(userData(library)["absent"].toArray()[0].toObject()["notes"].toString(), "chipped");
    fs::rename(scratch.root / "away", scratch.folder);
    library.update();
    QCOMPARE(modelAt(library, "a.obj").notes, "chipped");
  }

  void noLibraryIsMadeForAMistypedFolder() {
    const ScratchCollection scratch;
    useDataFolderIn(scratch);
    QVERIFY_THROWS_EXCEPTION(Error, Library(scratch.root / "scnas"));
    QVERIFY(!hasLibrary(scratch.root / "scnas"));
    QCOMPARE(Library(scratch.folder / "../scans/").file(), Library(scratch.folder).file());
  }

  void aMovedCollectionIsFoundAgain() {
    const ScratchCollection scratch({"a.obj", "b.obj"});
    annotated(scratch);
    const fs::path moved = scratch.root / "archive";
    QVERIFY(!formerFolderOf(scratch.folder));
    fs::rename(scratch.folder, moved);
    Library(moved).saveDocument("search", "meanwhile", "{}");
    QVERIFY(!formerFolderOf(scratch.root / "data"));
    QCOMPARE(formerFolderOf(moved), scratch.folder);

    const auto setAside = relocateLibrary(scratch.folder, moved);
    Library library(moved);
    QCOMPARE(library.update().added, 0U);
    QCOMPARE(modelAt(library, "a.obj").notes, "chipped");
    QCOMPARE(Library(moved, setAside.value()).documents("search").size(), 1U);
  }

  void aLibraryKeptInTheFolderTravelsWithIt() {
    const ScratchCollection scratch({"a.obj"});
    Library library = annotated(scratch);
    Library elsewhere(scratch.folder);
    const auto id = idOf(library, "a.obj");
    library.keepInFolder();
    library.apply(setLabel(id, "cup"));
    QVERIFY(errorOf([&] { elsewhere.apply(setLabel(id, "would be lost")); }).contains("moved"));

    fs::copy(scratch.folder, scratch.root / "colleague", fs::copy_options::recursive);
    Library theirs(scratch.root / "colleague");
    theirs.update();
    QVERIFY(theirs.isKeptInFolder());
    QCOMPARE(modelAt(theirs, "a.obj").notes, "chipped");
    QCOMPARE(theirs.collection()->labels(), Strings{"cup"});
  }

  void readOnlyFoldersWork() {
    const auto user = asOrdinaryUser();
    const ScratchCollection scratch({"a.obj"});
    annotated(scratch).keepInFolder();
    const fs::path shared = libraryInFolder(scratch.folder);
    const std::string before = contentsOf(shared);
    const auto allowWriting = [&](fs::perm_options how) {
      for (const fs::path& path : {shared, shared.parent_path(), scratch.folder}) {
        fs::permissions(path, fs::perms::owner_write, how);
      }
    };
    allowWriting(fs::perm_options::remove);
    const QScopeGuard restore([&] { allowWriting(fs::perm_options::add); });

    Library library(scratch.folder);
    library.update();
    library.apply(setLabel(idOf(library, "a.obj"), "cup"));
    QCOMPARE(modelAt(Library(scratch.folder), "a.obj").label, "cup");
    QCOMPARE(modelAt(library, "a.obj").notes, "chipped");
    QVERIFY(contentsOf(shared) == before);
  }

  void unreadableFilesAndFoldersAreListedUntilTheyOpen() {
    const auto user = asOrdinaryUser();
    const ScratchCollection scratch({"a.obj", "b.obj", "locked/c.obj"});
    Library library = annotated(scratch);
    const auto id = idOf(library, "locked/c.obj");
    for (const char* path : {"a.obj", "locked"}) fs::permissions(scratch.folder / path, fs::perms::none);
    library.update();
    const auto collection = library.collection();
    for (const char* path : {"a.obj", "locked"}) fs::permissions(scratch.folder / path, fs::perms::owner_all);
    QCOMPARE(collection->paths(), Strings{"b.obj"});
    QCOMPARE(collection->info().skipped.size(), 2U);
    QCOMPARE(collection->info().skipped[1].path, "locked/");

    library.update();
    QVERIFY(library.collection()->info().skipped.empty());
    QCOMPARE(modelAt(library, "a.obj").notes, "chipped");
    QCOMPARE(idOf(library, "locked/c.obj"), id);
  }

  void aFileThatChangesDuringAnUpdateIsReadAgain() {
    const ScratchCollection scratch({"a.obj"});
    Library library = scratch.open();
    library.update({.extractors = {{"meddler", [&](Analysis&) {
                                      scratch.addBox("a.obj", 6);
                                      return Blob();
                                    }}}});
    QCOMPARE(library.update().changed, 1U);
    QCOMPARE(modelAt(library, "a.obj").summary->extents.y(), 6.0);
  }

  void strangeFilesAreRefusedUntouched_data() {
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("message");
    QTest::newRow("newer") << "newer" << "newer version";
    QTest::newRow("foreign") << "foreign" << "not a Likeness library";
    QTest::newRow("text") << "text" << "damaged";
    QTest::newRow("cut off") << "cut off" << "damaged";
    QTest::newRow("overwritten") << "overwritten" << "damaged";
  }

  void strangeFilesAreRefusedUntouched() {
    QFETCH(QString, kind);
    QFETCH(QString, message);
    const ScratchCollection scratch({"a.obj"});
    std::ignore = scratch.indexed();
    std::string bytes = contentsOf(scratch.file);
    if (kind == "newer") Database(scratch.file, Database::Access::Read).script("PRAGMA user_version = 2");
    if (kind == "foreign") Database(scratch.file, Database::Access::Read).script("PRAGMA application_id = 0");
    if (kind == "text") put(scratch.file, "my notes");
    if (kind == "cut off") put(scratch.file, bytes.substr(0, bytes.size() / 2));
    if (kind == "overwritten") put(scratch.file, bytes.replace(16384, 65536, 65536, 'x'));

    const std::string before = contentsOf(scratch.file);
    QVERIFY(errorOf([&] { scratch.open().update(); }).contains(message));
    QVERIFY(contentsOf(scratch.file) == before);
  }

  void aBackupTakesThePlaceOfADamagedLibrary() {
    const ScratchCollection scratch({"a.obj"});
    annotated(scratch).backUp(scratch.root / "backup");
    const fs::path file = libraryOf(scratch.folder);
    put(file, "what is left");
    QVERIFY_THROWS_EXCEPTION(Error, restoreLibrary(scratch.folder / "a.obj", file));
    QCOMPARE(contentsOf(restoreLibrary(scratch.root / "backup", file).value()), "what is left");
    QCOMPARE(modelAt(Library(scratch.folder), "a.obj").notes, "chipped");
  }

  void aFullDiskLosesNothing() {
    const ScratchCollection scratch({"a.obj"});
    Library library = annotated(scratch);
    const auto id = idOf(library, "a.obj");
    put(scratch.root / "backup", "the last good one");
    scratch.addBox("b.obj", 5);
    const UpdateOptions bulky{.extractors = {{"bulky", [](Analysis&) { return Blob(1 << 20); }}}};
    {
      const auto full = withDiskFullAt(fs::file_size(library.file()));
      QVERIFY_THROWS_EXCEPTION(Error, library.apply(setNotes(id, std::string(1 << 20, 'x'))));
      QVERIFY_THROWS_EXCEPTION(Error, library.update(bulky));
      QCOMPARE(library.collection()->derived("key", [] { return Blob(1 << 20); }).size(), 1U << 20U);
    }
    {
      const auto full = withDiskFullAt(50'000);
      QVERIFY_THROWS_EXCEPTION(Error, library.backUp(scratch.root / "backup"));
    }
    QCOMPARE(contentsOf(scratch.root / "backup"), "the last good one");
    QCOMPARE(modelAt(Library(scratch.folder), "a.obj").notes, "chipped");
    QCOMPARE(library.update(bulky).added, 1U);
  }

  void twoConnectionsWorkAtOnce() {
    const ScratchCollection scratch({"a.obj", "b.obj", "c.obj"});
    const auto work = [&](const std::string& field) {
      Library library = scratch.indexed();
      for (int i = 1; i <= 10; ++i) library.apply(setField(idOf(library, "a.obj"), field, std::to_string(i)));
    };
    auto other = std::async(std::launch::async, work, "theirs");
    work("ours");
    other.get();
    QCOMPARE(scratch.open().collection()->size(), 3U);
    QCOMPARE(modelAt(scratch.open(), "a.obj").fields,
             (std::map<std::string, std::string>{{"ours", "10"}, {"theirs", "10"}}));
  }

  void backupsAndRebuildsKeepAllThatWasTyped() {
    const ScratchCollection scratch({"a.obj"});
    Library library = annotated(scratch);
    library.apply(setField(idOf(library, "a.obj"), "x'); DROP TABLE entries; --", "'\"\n"));
    library.apply(setCollectionUnit(Unit::Inch));
    saveMethod(library, "Outline", parseMethod("sil:l1"));
    const QJsonObject typed = userData(library);
    QCOMPARE(typed["saved"]["method"]["Outline"].toString(), "sil:l1");
    QCOMPARE(typed["models"][0]["fields"].toObject().size(), 1);

    library.backUp(scratch.root / "backup");
    QVERIFY_THROWS_EXCEPTION(UsageError, library.backUp(library.file()));
    QCOMPARE(userData(Library(scratch.folder, scratch.root / "backup")), typed);
    library.clearCache();
    QVERIFY(!modelAt(library, "a.obj").summary);
    library.update();
    QVERIFY(modelAt(library, "a.obj").summary);
    QCOMPARE(userData(library), typed);
  }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keeping_test.moc"
