#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>

#include "core/formats/mesh_writer.h"
#include "core/formats/write_file.h"
#include "core/library/catalogue.h"
#include "core/library/location.h"
#include "core/library/real_size.h"
#include "core/samples/samples.h"
#include "tests/support/file_contents.h"
#include "tests/widgets/window_driver.h"
#include "widgets/catalogue/edit_dialog.h"
#include "widgets/catalogue/picture_row.h"
#include "widgets/catalogue/suggestions_view.h"
#include "widgets/charts/result_table.h"
#include "widgets/explore/facet_list.h"
#include "widgets/explore/filter_panel.h"
#include "widgets/state/explore_place.h"

using namespace likeness;
using namespace likeness::test;
namespace fs = std::filesystem;

namespace {

constexpr int findCount = 6 * sampleClassCount;

Sample artefact(std::size_t index) {
  return makeSample(index, {.triangles = 800});
}

/// As a German Excel saves it. The last row names no file.
std::string catalogueText() {
  std::string text = "\xEF\xBB\xBFInventory;File;Class;Culture;Year;Findspot\r\n";
  for (int index = 0; index < findCount; ++index) {
    const Sample each = artefact(index);
    text += fmt::format("A-{:03};{};{};{};{};{}\r\n", index, each.name, each.className, each.culture,
                        1900 + index, index % 2 == 0 ? "Thíra" : "=Pit <b>2</b>");
  }
  return text + "A-999;Lost vase;Amphora;Greek;1850;\r\n";
}

}  // namespace

class CuratorTest : public QObject {
  Q_OBJECT

  QTemporaryDir home_;
  fs::path finds_;
  std::unique_ptr<WindowDriver> user_;

  [[nodiscard]] fs::path inHome(const std::string& name) const {
    return toPath(home_.filePath(toQString(name)));
  }
  [[nodiscard]] const Collection& collection() const { return *user_->window.state().collection(); }
  [[nodiscard]] QString textOf(const QString& label) const { return user_->find<QLabel>(label).text(); }

  [[nodiscard]] Model named(const std::string& name) const {
    const auto model = std::ranges::find(collection().models(), name, &Model::name);
    return model == collection().models().end() ? Model() : *model;
  }

  [[nodiscard]] std::vector<Model> shown() const {
    std::vector<Model> models;
    for (const Card& card : user_->cards().cards())
      models.push_back(user_->cards().collection()->model(card.row));
    return models;
  }

  [[nodiscard]] std::vector<ModelId> shownIds() const {
    std::vector<ModelId> ids;
    for (const Model& model : shown()) ids.push_back(model.id);
    return ids;
  }

  void drop(const fs::path& path) {
    user_->drop(path);
    user_->settle();
  }

  void reopen() {
    user_.reset();
    Job::waitForAll();
    user_ = std::make_unique<WindowDriver>();
    drop(finds_);
  }

  void command(const QString& action) {
    user_->find<QAction>(action).trigger();
    user_->settle();
  }

  void pick(const QString& menuName, const QString& entry) {
    auto& menu = user_->find<QMenu>(menuName);
    menu.popup({});
    for (QAction* action : menu.actions()) {
      if (action->text() == entry) menu.setActiveAction(action);
    }
    QVERIFY2(menu.activeAction() != nullptr, qPrintable(entry));
    QTest::keyClick(&menu, Qt::Key_Return);
    user_->settle();
  }

  /// Over what the box holds.
  void type(const QString& box, const QString& text) {
    auto& line = user_->find<QLineEdit>(box);
    line.selectAll();
    text.isEmpty() ? QTest::keyClick(&line, Qt::Key_Delete) : QTest::keyClicks(&line, text);
    user_->settle();
  }

  void bound(const QString& box, const QString& text) {
    type(box, text);
    QTest::keyClick(&user_->find<QLineEdit>(box), Qt::Key_Return);
    user_->settle();
  }

  void confirm() {
    while (QWidget* completions = QApplication::activePopupWidget()) completions->close();
    user_->click("deed");
    user_->window.activateWindow();
  }

  void select(const std::vector<ModelId>& models) {
    for (const ModelId model : models) {
      const QModelIndex index = user_->cards().indexOf(model);
      user_->grid().scrollTo(index);
      QTest::mouseClick(user_->grid().viewport(), Qt::LeftButton,
                        model == models.front() ? Qt::NoModifier : Qt::ControlModifier,
                        user_->grid().visualRect(index).center());
    }
    user_->settle();
  }

  void importCatalogue() {
    drop(inHome("catalogue.csv"));
    confirm();
  }

  void relabel(const std::vector<ModelId>& models, const std::string& label) {
    user_->window.state().edit({}, setLabel(models, label));
    user_->settle();
  }

private Q_SLOTS:
  void initTestCase() {
    QCoreApplication::setOrganizationName("likeness");
    qputenv("XDG_CONFIG_HOME", inHome("config").c_str());
    qputenv("XDG_DATA_HOME", inHome("data").c_str());
    writeFile(inHome("catalogue.csv"), catalogueText());

    // Each case starts from a copy of this library, and so reads no mesh twice.
    finds_ = inHome("finds");
    fs::create_directories(finds_ / "store");
    for (int index = 0; index < findCount; ++index) {
      const Sample each = artefact(index);
      writeFile(finds_ / (index == findCount - 1 ? "store" : "") / (each.name + ".ply"), toPly(each.mesh));
    }
    reopen();
    user_->window.state().library().backUp(inHome("fresh.likeness"));
    cleanup();
  }

  void init() {
    QSettings().clear();
    fs::remove_all(libraryInFolder(finds_).parent_path());
    fs::copy_file(inHome("fresh.likeness"), libraryInDataFolder(finds_),
                  fs::copy_options::overwrite_existing);
    reopen();
  }

  void cleanup() {
    user_.reset();
    Job::waitForAll();
  }

  void goesThroughADaysWork() {
    // Import.
    command("importCatalogue");
    user_->answerDialog(inHome("catalogue.csv"));
    QCOMPARE(user_->find<QComboBox>("keyColumn").currentText(), "File");
    QCOMPARE(std::ssize(user_->find<ResultTable>("matched").table().rows), findCount);
    const auto leftOut = user_->find<ResultTable>("unmatched").table().rows;
    QCOMPARE(leftOut.size(), 1U);
    QVERIFY(leftOut[0][0] == Cell("Lost vase") && leftOut[0][1] == Cell(findCount + 2.0));
    QVERIFY(named("Hydria 1").label.empty());
    confirm();
    QCOMPARE(named("Hydria 1").label, "Hydria");
    QVERIFY(
        textOf("passingRemark").endsWith(QString("Models changed: %1. Rows left out: 1.").arg(findCount)));

    // Search by shape and a word. The list is full, although the unfiltered one has others in it.
    const auto isGreek = [](const Model& model) { return model.fields.at("Culture") == "Greek"; };
    select({named("Amphora 1").id});
    user_->click("findSimilar");
    QVERIFY(!std::ranges::all_of(shown(), isGreek));
    type("words", "greek");
    const auto greeks =
        std::ranges::count_if(collection().models(), isGreek) - (isGreek(named("Amphora 1")) ? 1 : 0);
    QCOMPARE(std::ssize(shown()), std::min<std::ptrdiff_t>(greeks, ExplorePlace::usualCount));
    QVERIFY(std::ranges::all_of(shown(), isGreek));
    QCOMPARE(shown().front().label, "Amphora");

    // Refine: another class is liked, and its other members rise.
    const std::vector<Model> before = shown();
    const Model liked = *std::ranges::find_if(before.rbegin(), before.rend(), [&](const Model& model) {
      return std::ranges::count(before, model.label, &Model::label) > 1;
    });
    const auto bestPlace = [&] {
      const std::vector<Model> now = shown();
      return std::ranges::find_if(
                 now, [&](const Model& each) { return each.label == liked.label && each.id != liked.id; }) -
             now.begin();
    };
    const auto placeBefore = bestPlace();
    select({liked.id});
    user_->click("like");
    QCOMPARE(textOf("title"), "Similar to “Amphora 1” and 1 more");
    QVERIFY(user_->find<QLabel>("percentages").isVisible());
    QVERIFY(bestPlace() < placeBefore);
    const ModelId rejected = shown().front().id;
    user_->click("unlike");
    for (const ModelId judged : {liked.id, rejected}) QVERIFY(!user_->cards().indexOf(judged).isValid());
    QVERIFY(std::ranges::all_of(shown(), isGreek));
    pick("savedSearches", "Save This Search…");
    user_->find<QInputDialog>().setTextValue("Greek jars");
    user_->find<QInputDialog>().accept();
    user_->settle();

    // Reclassify two, undo, and reclassify one.
    const std::vector<Model> results = shown();
    select({results[0].id, results[1].id});
    user_->click("editEntry");
    type("class", "Pelike");
    confirm();
    for (const int i : {0, 1}) QCOMPARE(named(results[i].name).label, "Pelike");
    command("undo");
    for (const int i : {0, 1}) QCOMPARE(named(results[i].name).label, results[i].label);
    select({results[1].id});
    user_->click("editEntry");
    type("class", "Stamnos");
    QTest::keyClicks(&user_->find<QPlainTextEdit>("notes"), "Rim restored");
    confirm();

    // Export.
    pick("exportList", "Table (CSV)…");
    user_->answerDialog(inHome("results.csv"));
    const CsvTable table = readCsv(inHome("results.csv"));
    QCOMPARE(table.rows.size(), results.size() + 1);
    QCOMPARE(table.rows[2].cells[3], results[1].path);
    QCOMPARE(table.rows[2].cells[4], "Stamnos");
    pick("exportList", "Contact Sheet (PDF)…");
    user_->answerDialog(inHome("results.pdf"));
    const QByteArray pdf = bytesOf(inHome("results.pdf"));
    QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
    // The query and the two marked models come first.
    QCOMPARE(pdf.count("/SMask ") - pdf.count("/SMask /None"), std::ssize(results) + 3);
    command("exportCatalogue");
    user_->answerDialog(inHome("exported.csv"));
    QVERIFY(bytesOf(inHome("exported.csv")).contains("Inventory,File,Class,Culture,Year,Findspot,notes"));
    QVERIFY(bytesOf(inHome("exported.csv")).contains("'=Pit"));

    // Reopen, as a colleague who has only the folder.
    const std::vector<ModelId> refined = shownIds();
    command("keepInFolder");
    fs::remove(libraryInDataFolder(finds_));
    reopen();
    QCOMPARE(named(results[0].name).label, results[0].label);
    QCOMPARE(named(results[1].name).label, "Stamnos");
    QCOMPARE(named(results[1].name).notes, "Rim restored");
    pick("savedSearches", "Greek jars");
    QCOMPARE(user_->find<QLineEdit>("words").text(), "greek");
    QCOMPARE(shownIds(), refined);
    drop(inHome("exported.csv"));
    QVERIFY(textOf("importSummary").contains("No model will change."));
  }

  void importsByAnotherKeyAndUndoes() {
    importCatalogue();
    writeFile(inHome("update.csv"), "File,Inventory,Culture\n" + artefact(1).name + ",A-000,\n");
    drop(inHome("update.csv"));
    auto& key = user_->find<QComboBox>("keyColumn");
    QTest::keyClick(&key, Qt::Key_Down);
    user_->settle();
    QCOMPARE(key.currentText(), "Inventory");
    QVERIFY(user_->find<ResultTable>("matched").table().rows.at(0)[0] == Cell(named(artefact(0).name).path));
    user_->find<QCheckBox>("blanksErase").click();
    user_->settle();
    QVERIFY(textOf("importSummary").contains("Values erased: 1."));
    confirm();
    QVERIFY(!named(artefact(0).name).fields.contains("Culture"));
    command("undo");
    QCOMPARE(named(artefact(0).name).fields.at("Culture"), artefact(0).culture);
  }

  void refusesACatalogueThatNamesNoModel() {
    writeFile(inHome("other.csv"), "Title,Price\nOdyssey,12\n");
    drop(inHome("other.csv"));
    QVERIFY(!user_->find<QPushButton>("deed").isEnabled());
    QVERIFY(user_->find<TaskDialog>().findChild<Banner*>()->text().contains("names any model"));
  }

  void asksForTheKeyWhenTwoColumnsDisagree() {
    writeFile(inHome("tied.csv"), "Parallel,Scan\n" + artefact(0).name + ',' + artefact(1).name + '\n');
    drop(inHome("tied.csv"));
    QVERIFY(!user_->find<QPushButton>("deed").isEnabled());
    QCOMPARE(user_->find<ResultTable>("unmatched").table().rows.size(), 1U);
    QTest::keyClick(&user_->find<QComboBox>("keyColumn"), Qt::Key_Down);
    user_->settle();
    confirm();
    QCOMPARE(named(artefact(1).name).fields.at("Parallel"), artefact(0).name);
  }

  void filtersByFacetsAndRanges() {
    importCatalogue();
    QVERIFY(user_->window.findChild<FacetList*>("Inventory") == nullptr);
    type("words", "THIRA");
    QCOMPARE(user_->cards().rowCount(), findCount / 2);

    auto& cultures = user_->find<FacetList>("Culture");
    const QTreeWidgetItem* greek = cultures.findItems("Greek", Qt::MatchExactly).at(0);
    const QString promised = greek->text(1);
    const QString another = cultures.topLevelItem(0)->text(1);
    user_->click(cultures, cultures.indexFromItem(greek));
    QCOMPARE(user_->cards().rowCount(), promised.toInt());
    QCOMPARE(cultures.topLevelItem(0)->text(1), another);
    user_->click("clearFilter");
    QCOMPARE(greek->checkState(0), Qt::Unchecked);

    user_->click("Year heading");
    bound("Year from", "1910");
    bound("Year to", "1919");
    QCOMPARE(user_->cards().rowCount(), 10);
    user_->click("clearFilter");

    user_->window.state().edit({}, setCollectionUnit(Unit::Centimetre));
    user_->settle();
    user_->click("Size heading");
    bound("height from", "30");
    QCOMPARE(user_->find<QLineEdit>("height from").text(), "30 cm");
    const auto tall = std::ranges::count_if(
        collection().models(), [](const Model& model) { return sizeOf(model, Dimension::Height) >= 0.3; });
    QVERIFY(tall > 0 && tall < findCount);
    QCOMPARE(user_->cards().rowCount(), tall);
    bound("area from", "1");
    QCOMPARE(user_->cards().rowCount(), tall);
    bound("height from", "tall");
    QVERIFY(std::ranges::any_of(user_->window.findChildren<Banner*>(),
                                [](const Banner* each) { return each->text().contains("not a height"); }));
    bound("height from", "");
    QCOMPARE(user_->cards().rowCount(), findCount);
  }

  void keepsConditionsThatHaveNoControl() {
    importCatalogue();
    const Filter filter{parseCondition("Inventory~a-00"),
                        {Condition::Test::Equals, "Culture", {"GREEK", "Martian"}}};
    FilterPanel panel;
    panel.setFilter(filter);
    panel.showChoices(filterChoices(collection(), filter));
    QVERIFY(panel.filter() == filter);
    for (const char* value : {"Greek", "Martian"}) {
      QCOMPARE(
          panel.findChild<FacetList*>("Culture")->findItems(value, Qt::MatchExactly).at(0)->checkState(0),
          Qt::Checked);
    }
  }

  void editsOnlyWhatWasTouched() {
    importCatalogue();
    const std::vector<Model> before{named("Amphora 1"), named("Hydria 1")};
    select({before[0].id, before[1].id});
    user_->click("editEntry");
    user_->click("addField");
    type("newValue", "Case 4");
    confirm();
    QCOMPARE(user_->find<EditDialog>().findChild<Banner*>()->text(), "A field needs a name.");
    type("newField", "Location");
    auto& unit = user_->find<QComboBox>("unit");
    unit.setCurrentIndex(unit.findData("mm"));
    confirm();
    for (Model model : before) {
      model.fields["Location"] = "Case 4";
      QVERIFY(named(model.name).fields == model.fields);
      QCOMPARE(named(model.name).label, model.label);
      QVERIFY(named(model.name).chosenUnit == Unit::Millimetre);
    }
    QCOMPARE(user_->grid().selectionModel()->selectedIndexes().size(), 2);
  }

  void searchesBySeveralExamplesAndWithdrawsOne() {
    importCatalogue();
    select({named("Amphora 1").id});
    user_->click("findSimilar");
    const std::vector<ModelId> byOne = shownIds();
    user_->window.state().navigation().back();
    user_->settle();
    select({named("Amphora 1").id, named("Hydria 1").id});
    user_->click("findSimilar");
    const std::vector<Model> byBoth = shown();
    for (const char* label : {"Amphora", "Hydria"}) {
      QVERIFY(std::ranges::count(std::span(byBoth).first(8), label, &Model::label) > 0);
    }
    auto& examples = user_->find<PictureRow>("examples");
    user_->click(examples, examples.model()->index(1, 0));
    QCOMPARE(shownIds(), byOne);
  }

  void excludesASubfolderUntilUndone() {
    command("exclude");
    user_->find<QListWidget>("subfolders").item(0)->setCheckState(Qt::Checked);
    confirm();
    QCOMPARE(user_->cards().rowCount(), findCount - 1);
    command("undo");
    QCOMPARE(user_->cards().rowCount(), findCount);
  }

  void seeksAModelInAnotherCollection() {
    fs::create_directories(inHome("loans"));
    for (std::size_t i = 0; i < sampleClassCount; ++i)
      writeFile(inHome("loans") / fmt::format("loan {}.ply", i), toPly(artefact(i).mesh));
    select({named(artefact(3).name).id});
    pick("modelMenu", "Seek in Another Collection…");
    user_->answerDialog(inHome("loans"));
    QCOMPARE(shown().at(0).name, "loan 3");
    QTest::mouseClick(user_->find<Banner>("notice").findChild<QPushButton*>(), Qt::LeftButton);
    user_->settle();
    QCOMPARE(user_->cards().rowCount(), findCount);
    QCOMPARE(user_->cards().model(user_->grid().currentIndex()).name, artefact(3).name);
  }

  void suggestsAClassForADroppedOrUnlabelledModel() {
    importCatalogue();
    const Sample acquisition = artefact(findCount + 1);
    writeFile(inHome("new.ply"), toPly(acquisition.mesh));
    drop(inHome("new.ply"));
    QCOMPARE(textOf("suggestedClass"), toQString(acquisition.className));
    QVERIFY(user_->find<PictureRow>("support").model()->rowCount() > 0);

    user_->window.state().navigation().back();
    relabel({named("Hydria 1").id}, "");
    select({named("Hydria 1").id});
    user_->click("acceptSuggestion");
    QCOMPARE(named("Hydria 1").label, "Hydria");
    QVERIFY(user_->find<SuggestionsView>().isHidden());
  }

  void acceptsInBulkAndListsTheMisfiled() {
    importCatalogue();
    std::vector<ModelId> firsts(sampleClassCount);
    for (std::size_t i = 0; i < sampleClassCount; ++i) firsts[i] = named(artefact(i).name).id;
    relabel(firsts, "");
    user_->window.state().navigation().switchTo("classify");
    user_->settle();
    auto& proposals = *qobject_cast<CardModel*>(user_->find<QAbstractItemView>("proposals").model());
    const auto sure = std::ranges::count(proposals.cards(), Mark::Hit, &Card::mark);
    QVERIFY(sure > 0);
    user_->click("acceptConfident");
    std::ptrdiff_t accepted = 0;
    for (std::size_t i = 0; i < sampleClassCount; ++i)
      accepted += named(artefact(i).name).label == artefact(i).className ? 1 : 0;
    QCOMPARE(accepted, sure);
    command("undo");
    command("undo");

    relabel({named("Hydria 1").id}, "Amphora");
    user_->find<QTabBar>("proposalLists").setCurrentIndex(1);
    user_->click(user_->find<QAbstractItemView>("proposals"), proposals.indexOf(named("Hydria 1").id));
    user_->click("acceptSelected");
    QCOMPARE(named("Hydria 1").label, "Hydria");
    QVERIFY(!proposals.indexOf(named("Hydria 1").id).isValid());
  }
};

QTEST_MAIN(CuratorTest)
#include "curator_test.moc"
