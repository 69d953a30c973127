#include <tbb/global_control.h>

#include <QTest>
#include <future>

#include "core/base/random.h"
#include "core/library/indexer/memory_budget.h"
#include "core/library/sample_collection.h"
#include "core/library/store/cache.h"
#include "core/library/store/schema.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;
namespace fs = std::filesystem;

namespace {

/// Indexes the collection, and gives each model its path as its notes.
Library annotated(const ScratchCollection& scratch) {
  Library library = scratch.indexed();
  for (const std::string& path : library.collection()->paths())
    library.apply(setNotes(idOf(library, path), path));
  return library;
}

Strings notesIn(const Library& library) {
  const auto collection = library.collection();
  Strings notes(collection->size());
  std::ranges::transform(collection->models(), notes.begin(), &Model::notes);
  return notes;
}

}  // namespace

class IndexerTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void listsMeshesAndSkipsBadOnes() {
    const ScratchCollection scratch(
        {"b.obj", "A.OBJ", "δ/c.ply", ".hidden.obj", "__MACOSX/b.obj", ".git/x.obj"});
    put(scratch.folder / "readme.txt", "text");
    put(scratch.folder / "bad.off", "OFF\n3 1 0\n");
    const auto collection = scratch.indexed().collection();
    QCOMPARE(collection->paths(), (Strings{"A.OBJ", "b.obj", "δ/c.ply"}));
    QCOMPARE(collection->model(2).name, "c");
    QCOMPARE(collection->model(1).summary->volume, 3.0);
    QCOMPARE(collection->info().skipped.size(), 1U);
    QCOMPARE(collection->info().skipped[0].path, "bad.off");
    QVERIFY(!collection->info().skipped[0].reason.empty());
  }

  void describesOnlyWhatIsNew() {
    const ScratchCollection scratch({"a.obj", "b.obj", "c.obj"});
    HeightExtractor height;
    QCOMPARE(scratch.open().update({.extractors = {height.get()}}).added, 3U);
    QCOMPARE(height.calls, 3);

    scratch.addBox("a.obj", 7);
    scratch.move("b.obj", "old/b2.obj");
    fs::remove(scratch.folder / "c.obj");
    scratch.addBox("d.obj", 9);
    Library library = scratch.open();
    const UpdateReport report = library.update({.extractors = {height.get()}});
    QCOMPARE((std::array{report.added, report.changed, report.moved, report.vanished}),
             (std::array<std::size_t, 4>{1, 1, 1, 1}));
    QCOMPARE(height.heightsIn(*library.collection()), (std::vector<float>{7, 9, 3}));
    QCOMPARE(height.calls, 5);
  }

  void noticesARewriteThatKeepsSizeAndTime() {
    const ScratchCollection scratch({"a.ply"});
    Library library = scratch.indexed();
    const auto modified = fs::last_write_time(scratch.folder / "a.ply");
    scratch.addBox("a.ply", 5);
    fs::last_write_time(scratch.folder / "a.ply", modified);
    QCOMPARE(library.update().changed, 1U);
  }

  void neverCachesFeaturesOfAChangedFile() {
    const ScratchCollection scratch({"a.obj"});
    Library library = scratch.indexed();
    scratch.addBox("a.obj", 5);
    HeightExtractor height;
    QVERIFY(errorOf([&] { std::ignore = height.heightsIn(*library.collection()); }).contains("a.obj"));
    library.update();
    QCOMPARE(height.heightsIn(*library.collection()), std::vector<float>{5});
  }

  void resumesAfterCancellation() {
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    const ScratchCollection scratch({"x/a.obj", "x/b.obj", "x/c.obj", "x/d.obj", "x/e.obj"});
    HeightExtractor height;
    std::stop_source stop;
    const Progress progress(stop.get_token(), [&](const auto& report) {
      if (report.done == 2) stop.request_stop();
    });
    Library library = scratch.open();
    QVERIFY_THROWS_EXCEPTION(Cancelled, library.update({.extractors = {height.get()}}, progress));
    QCOMPARE(library.collection()->size(), 2U);

    std::size_t announced = 0;
    library.update(
        {.extractors = {height.get()}, .onArrival = [&](const auto& now) { announced = now->size(); }});
    QCOMPARE(announced, 5U);
    QCOMPARE(height.calls, 5);
    QCOMPARE(library.collection()->labels(), Strings(5, "x"));
  }

  void aFailingExtractorCostsOneFileOnce() {
    const ScratchCollection scratch({"a.obj", "b.obj"});
    Library library = scratch.open();
    library.update({.extractors = {{"picky", [](Analysis& analysis) {
                                      if (bounds(analysis.mesh()).sizes().y() > 2)
                                        throw std::range_error("tall");
                                      return Blob();
                                    }}}});
    QCOMPARE(library.collection()->paths(), Strings{"a.obj"});
    library.update();
    QCOMPARE(library.collection()->size(), 2U);
  }

  void identicalCopiesKeepTheirOwnNotes() {
    const ScratchCollection scratch;
    for (const char* name : {"x/a.obj", "x/b.obj", "x/c.obj"}) scratch.addBox(name, 2);
    Library library = scratch.indexed();
    for (const std::string name : {"a", "b", "c"})
      library.apply(setNotes(idOf(library, "x/" + name + ".obj"), name));
    scratch.move("x", "y");
    scratch.move("y/a.obj", "y/z.obj");
    library.update();
    QCOMPARE(modelAt(library, "y/z.obj").notes, "a");
    QCOMPARE(modelAt(library, "y/b.obj").notes, "b");
    QCOMPARE(modelAt(library, "y/c.obj").notes, "c");
  }

  void notesFollowSwapsAndRenumbering() {
    const ScratchCollection scratch({"1.obj", "2.obj", "3.obj"});
    Library library = annotated(scratch);
    for (int i = 3; i > 0; --i) scratch.move(fmt::format("{}.obj", i), fmt::format("{}.obj", i + 1));
    scratch.addBox("1.obj", 9);
    const UpdateReport report = library.update();
    QCOMPARE((std::array{report.added, report.changed, report.moved}), (std::array<std::size_t, 3>{1, 0, 3}));
    QCOMPARE(notesIn(library), (Strings{"", "1.obj", "2.obj", "3.obj"}));

    scratch.move("2.obj", "spare");
    scratch.move("3.obj", "2.obj");
    scratch.move("spare", "3.obj");
    library.update();
    QCOMPARE(notesIn(library), (Strings{"", "2.obj", "1.obj", "3.obj"}));

    scratch.move("3.obj", "2.obj");
    scratch.move("4.obj", "3.obj");
    QCOMPARE(library.update().notices.size(), 1U);
    QCOMPARE(notesIn(library), (Strings{"", "1.obj", "3.obj"}));
    QCOMPARE(library.collection()->info().absent.at(0).notes, "2.obj");
  }

  void aRescanKeepsItsNotesBesideABackup() {
    const ScratchCollection scratch({"b.obj"});
    Library library = annotated(scratch);
    for (const float height : {8.0F, 9.0F}) {
      scratch.move("b.obj", "b_old.obj");
      scratch.addBox("b.obj", height);
      QVERIFY(QString::fromStdString(library.update().notices.at(0)).contains("b_old.obj"));
      QCOMPARE(notesIn(library), (Strings{"b.obj", ""}));
    }
    scratch.addBox("b_new.obj", 10);
    library.update();
    scratch.move("b_new.obj", "b.obj");
    library.update();
    QCOMPARE(notesIn(library), (Strings{"b.obj", ""}));
  }

  void anUneditedCopyInheritsFromItsOriginal() {
    const ScratchCollection scratch({"old/a.obj", "old/b.obj"});
    Library library = annotated(scratch);
    const auto id = idOf(library, "old/a.obj");
    fs::copy(scratch.folder / "old", scratch.folder / "new");
    library.update();
    library.apply(setNotes(idOf(library, "new/b.obj"), "its own"));
    fs::remove_all(scratch.folder / "old");
    QCOMPARE(library.update().moved, 1U);
    QCOMPARE(notesIn(library), (Strings{"old/a.obj", "its own"}));
    QCOMPARE(idOf(library, "new/a.obj"), id);
    QCOMPARE(library.collection()->labels(), Strings(2, "new"));
    QCOMPARE(library.collection()->info().absent.size(), 1U);
    QVERIFY(library.update().notices.empty());
  }

  void aLibraryServesCopiesButNoOtherCollection() {
    const ScratchCollection scratch({"a.obj", "b.obj"});
    const Library library = annotated(scratch);
    const ScratchCollection other;
    for (const char* name : {"x.obj", "a.obj"}) {
      other.addBox(name, 9);
      QVERIFY(errorOf([&] { Library(other.folder, scratch.file).update(); }).contains("other models"));
    }
    QCOMPARE(notesIn(library), (Strings{"a.obj", "b.obj"}));

    fs::copy(scratch.folder, scratch.root / "copy");
    Library(scratch.root / "copy", scratch.file).update();
    scratch.move("a.obj", "x/a.obj");
    scratch.move("b.obj", "x/b.obj");
    QCOMPARE(scratch.open().update().moved, 2U);
  }

  void aNameThatIsNoUtf8IsSkippedForThatReason() {
    const ScratchCollection scratch({"caf\xe9.obj"});
    const auto collection = scratch.indexed().collection();
    fs::remove_all(scratch.folder);  // Nor can Qt remove such a file.
    QVERIFY(collection->info().skipped.at(0).reason.find("UTF-8") != std::string::npos);
  }

  void notesFollowAnySequenceOfChanges() {
    Strings paths{"0.obj", "1.obj", "2.obj", "3.obj", "4.obj", "5.obj"};
    const ScratchCollection scratch(paths);
    Library library = scratch.indexed();
    for (const std::string& path : paths) library.apply(setNotes(idOf(library, path), path));
    const Strings notes = paths;

    Random random(5);
    for (int step = 0; step < 30; ++step) {
      std::string& path = paths[random.below(paths.size())];
      const fs::path file = scratch.folder / path;
      const std::string contents = contentsOf(file);
      const std::size_t change = random.below(5);
      if (change == 0) {  // Rescanned, perhaps into another format.
        fs::remove(file);
        path = fs::path(path).replace_extension(random.below(2) == 0 ? ".obj" : ".ply");
        scratch.addBox(path, static_cast<float>(10 + step));
      } else if (change == 1) {  // Broken for a while.
        put(file, "<html>");
        library.update();
        put(file, contents);
      } else {  // Moved: at once, by way of elsewhere, or seen while it was half copied.
        fs::remove(file);
        path = fmt::format("{}/{}-{}", random.below(3), step, fs::path(path).filename().string());
        if (change == 3) put(scratch.folder / path, "");
        if (change > 2) library.update();
        put(scratch.folder / path, contents);
      }
      library.update();
      for (std::size_t i = 0; i < paths.size(); ++i) QCOMPARE(modelAt(library, paths[i]).notes, notes[i]);
      QVERIFY(library.collection()->info().absent.empty());
    }
  }

  void partsAreNoModelsButCountAsContent() {
    const ScratchCollection scratch;
    const auto part = [&](int size) {
      put(scratch.folder / "parts/body.wrl",
          fmt::format("#VRML V2.0 utf8\nShape {{ geometry Box {{ size {} 1 1 }} }}", size));
    };
    put(scratch.folder / "pot.wrl", "#VRML V2.0 utf8\nInline { url \"parts/body.wrl\" }");
    part(2);
    Library library = scratch.indexed();
    QCOMPARE(library.collection()->paths(), Strings{"pot.wrl"});
    part(30);
    library.update();
    QCOMPARE(modelAt(library, "pot.wrl").summary->extents.x(), 30.0);
    QCOMPARE(modelAt(library, "pot.wrl").metresPerUnit, 1.0);
    fs::remove(scratch.folder / "pot.wrl");
    library.update();
    QCOMPARE(library.collection()->paths(), Strings{"parts/body.wrl"});
  }

  void followsLinksButNoLoops() {
    const ScratchCollection scratch({"z/a.obj"});
    put(scratch.root / "elsewhere/b.obj", toObj(lopsided()));
    put(scratch.root / "neighbour/c.obj", toObj(lopsided()));
    for (const auto& [target, link] : {std::pair("..", "up"),
                                       {"..", "z/up"},
                                       {"z", "alias"},
                                       {"../elsewhere", "more"},
                                       {"../scans", "../elsewhere/back"},
                                       {"loop.obj", "loop.obj"}}) {
      fs::create_symlink(target, scratch.folder / link);
    }
    const auto collection = scratch.indexed().collection();
    QCOMPARE(collection->paths(), (Strings{"more/b.obj", "z/a.obj"}));
    QCOMPARE(collection->info().skipped.at(0).path, "loop.obj");
    QCOMPARE(collection->rowOfFile(scratch.root / "elsewhere/b.obj"), 0U);
    QCOMPARE(collection->rowOfFile(scratch.folder / "alias/a.obj"), 1U);
    QVERIFY(!collection->rowOfFile(scratch.root / "neighbour/c.obj"));
  }

  void excludedModelsKeepTheirEntries() {
    const ScratchCollection scratch({"a.obj", "b_LOW.obj", "drafts [1]/c.obj"});
    Library library = scratch.indexed();
    library.apply(setNotes(idOf(library, "drafts [1]/c.obj"), "kept"));
    const Edits undo = library.apply(setExcluded(Strings{"drafts [1]/", "*_low.obj"}));
    fs::copy(scratch.folder / "drafts [1]/c.obj", scratch.folder / "copy.obj");
    library.update();
    QCOMPARE(library.collection()->paths(), (Strings{"a.obj", "copy.obj"}));
    library.apply(undo);
    library.update();
    QCOMPARE(modelAt(library, "drafts [1]/c.obj").notes, "kept");
  }

  void adoptsTheBestLabelsAndSaysWhich() {
    const ScratchCollection scratch({"pots/jars/m1.obj", "pots/jars/m2.obj", "pots/lone/m3.obj", "m4.obj"});
    const auto adopt = [&](const std::string& source) {
      fs::remove(scratch.file);
      Library library = scratch.open();
      const Strings notices = library.update().notices;
      return notices.at(0).find(source) == std::string::npos ? notices : library.collection()->labels();
    };
    QCOMPARE(adopt("folders"), (Strings{"", "pots > jars", "pots > jars", "pots"}));
    put(scratch.folder / "a.cla", "PSB 1\n1 2\nall 0 2\n1\n2\n");
    put(scratch.folder / "c/b.cla", "PSB 1\n2 3\none 0 1\n1\ntwo 0 2\n2\n4\n");
    QCOMPARE(adopt("c/b.cla"), (Strings{"two", "one", "two", ""}));
    put(scratch.folder / "labels.csv", "file,class,Site\nm4.obj,cup,Argos\n");
    QCOMPARE(adopt("labels.csv"), (Strings{"cup", "", "", ""}));
    QCOMPARE(modelAt(scratch.open(), "m4.obj").fields.at("Site"), "Argos");
  }

  void adoptionOnlyFillsGaps() {
    const ScratchCollection scratch({"a.obj", "b.obj", "c.obj"});
    put(scratch.folder / "labels.csv", "file,class\na.obj,\"cup\n");
    Library library = scratch.open();
    QVERIFY(QString::fromStdString(library.update().notices.at(0)).contains("labels.csv"));
    put(scratch.folder / "labels.csv", "file,class\na.obj,cup\nb.obj,cup\n");
    library.update();
    library.apply(setLabel(idOf(library, "a.obj"), "mine"));
    library.apply(setLabel(idOf(library, "b.obj"), ""));

    put(scratch.folder / "labels.csv", "file,class\na.obj,jug\nb.obj,jug\nc.obj,jug\nd.obj,jug\n");
    scratch.addBox("d.obj", 9);
    QVERIFY(QString::fromStdString(library.update().notices.at(0)).contains("differ: 2"));
    QCOMPARE(library.collection()->labels(), (Strings{"mine", "", "jug", "jug"}));
  }

  void derivedDataLastsUntilTheShapesChange() {
    const ScratchCollection scratch({"a.obj"});
    Library library = scratch.indexed();
    int computed = 0;
    const auto value = [&] {
      return fromBlob<int>(
          scratch.open().collection()->derived("key", [&] { return toBlob(std::array{++computed}); }))[0];
    };
    QCOMPARE(value(), 1);
    library.apply(setLabel(idOf(library, "a.obj"), "cup"));
    QCOMPARE(value(), 1);
    scratch.addBox("a.obj", 8);
    library.update();
    QCOMPARE(value(), 2);
  }

  void derivedDataIsBounded() {
    const ScratchCollection scratch;
    Database database = openLibraryFile(scratch.file, Database::Access::Create);
    const auto keptAfter = [&](const std::string& key, std::size_t size) {
      writeDerived(database, key, 1, Blob(size), {.bytes = 100, .count = 3});
      std::string kept;
      for (const char* each : {"a", "b", "c", "d", "e", "f"})
        kept += readDerived(database, each, 1) ? each : "";
      return kept;
    };
    for (const char* key : {"a", "b", "c"}) keptAfter(key, 20);
    QCOMPARE(keptAfter("d", 20), "bcd");
    QCOMPARE(keptAfter("e", 70), "de");
    QCOMPARE(keptAfter("f", 500), "f");
  }

  void thumbnailsAreKeptAndFollowTheUpAxis() {
    const ScratchCollection scratch({"a.obj", "b.obj"});
    const Thumbnail drawn = scratch.indexed().collection()->thumbnail(1);
    QCOMPARE(drawn.size, 256);
    Library library = scratch.open();
    fs::rename(scratch.folder, scratch.root / "away");
    QVERIFY(library.collection()->thumbnail(1).pixels == drawn.pixels);
    QVERIFY_THROWS_EXCEPTION(Error, std::ignore = library.collection()->thumbnail(0));

    fs::rename(scratch.root / "away", scratch.folder);
    const UpAxis other =
        nearestAxis(modelAt(library, "b.obj").up) == UpAxis::PlusY ? UpAxis::PlusZ : UpAxis::PlusY;
    library.apply(setCollectionUp(other));
    QVERIFY(library.collection()->thumbnail(1).pixels != drawn.pixels);
  }

  void largeMeshesTakeTurns() {
    MemoryBudget budget(1000);
    std::stop_source stop;
    stop.request_stop();
    const Progress impatient(stop.get_token());

    MemoryBudget::Claim huge = budget.claim(5000, impatient);
    QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = budget.claim(400, impatient));
    std::ignore = budget.claim(10, impatient);
    auto waiting = std::async(std::launch::async, [&] { return budget.claim(400, {}); });
    huge.reset();
    const std::array held{waiting.get(), budget.claim(600, impatient)};
    QVERIFY(held[0] && held[1]);
    QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = budget.claim(100, impatient));
  }

  void sampleCollectionBringsItsCatalogue() {
    const ScratchCollection scratch;
    writeSampleCollection(scratch.folder, {}, 13, {.triangles = 500});
    const auto collection = scratch.indexed().collection();
    QVERIFY(collection->info().synthetic);
    QCOMPARE(collection->size(), 13U);
    QCOMPARE(collection->info().fieldNames, (Strings{"Culture", "Period", "Material"}));
    QCOMPARE(collection->model(0).metresPerUnit, 0.01);

    const ScratchCollection occupied({"mine.obj"});
    QVERIFY_THROWS_EXCEPTION(Error, writeSampleCollection(occupied.folder));
  }
};

QTEST_GUILESS_MAIN(IndexerTest)
#include "indexer_test.moc"
