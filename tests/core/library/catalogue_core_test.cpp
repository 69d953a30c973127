#include "core/library/catalogue.h"

#include <QTest>

#include "core/base/random.h"
#include "core/library/feature_files.h"
#include "core/library/real_size.h"
#include "core/library/saved_methods.h"
#include "core/library/saved_searches.h"
#include "core/library/user_data.h"
#include "core/retrieval/terms.h"
#include "tests/core/library/scratch_collection.h"

using namespace likeness;
using namespace likeness::test;

namespace {

/// Boxes a, b, c and d, which are 2, 3, 4 and 5 high.
struct Museum : ScratchCollection {
  Museum() : ScratchCollection({"a.obj", "b.obj", "east/c.obj", "west/d.obj"}) {
    library.apply(setCollectionUp(UpAxis::PlusY));
  }

  [[nodiscard]] CatalogueImport plan(std::string_view csv, const CatalogueOptions& options = {}) const {
    put(root / "in.csv", csv);
    return planCatalogueImport(*library.collection(), root / "in.csv", options);
  }

  Edits import(std::string_view csv, const CatalogueOptions& options = {}) {
    return library.apply(plan(csv, options).edits);
  }

  [[nodiscard]] std::string exported() const { return csvText(catalogueTable(*library.collection())); }

  /// The names of the models that pass, joined.
  [[nodiscard]] std::string where(const Strings& conditions) const {
    Filter filter;
    std::ranges::transform(conditions, std::back_inserter(filter), parseCondition);
    const auto collection = library.collection();
    const std::vector<bool> admitted = admittedRows(*collection, filter);
    std::string names;
    for (std::size_t row = 0; row < admitted.size(); ++row)
      names += admitted[row] ? collection->model(row).name : "";
    return names;
  }

  Library library = indexed();
};

constexpr std::string_view finds =
    "file,class,Culture,Year,notes\n"
    "a.obj,vessel > amphora,Grèce,-520,Großer Henkel\n"
    "b.obj,vessel > hydria,GRECE,-480,\n"
    "east/c.obj,vessel > amphora,Roman,100,\n"
    "west/d.obj,lamp,,undated,\n";

}  // namespace

class CatalogueTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void exportsTheColumnsThatCameIn() {
    Museum museum;
    const std::string csv = "Site,Scan,Empty,Class\nArgos,a,,cup\n,b,,\nThebes,c,,jug\n,d,,\n";
    museum.import("Finds of 2019\n\n" + csv);
    QCOMPARE(museum.exported(), csv);
    QCOMPARE(modelAt(museum.library, "east/c.obj").label, "jug");

    museum.move("a.obj", "renamed.obj");
    museum.library.update();
    QVERIFY(museum.exported().starts_with("Site,Scan,Empty,Class\n"));
    QVERIFY(museum.plan(museum.exported()).edits.empty());
    museum.addBox("new.obj", 9);
    museum.library.update();
    QVERIFY(museum.exported().starts_with("Site,Scan,Empty,Class,file\n"));
  }

  void findsModelsByAFieldThatTheyHave() {
    Museum museum;
    museum.import("file;Inventory\na.obj;K 17\nb.obj;K 18\n");
    museum.import("Weight,inventory\n3,K 18\n");
    QCOMPARE(modelAt(museum.library, "b.obj").fields.at("Weight"), "3");
    QCOMPARE(museum.library.collection()->info().fieldNames, (Strings{"Weight", "Inventory"}));
  }

  void takesTheKeyColumnThatIsChosen() {
    Museum museum;
    museum.import("file,twin\na.obj,b.obj\n", {.keyColumn = "Twin"});
    QCOMPARE(modelAt(museum.library, "b.obj").fields.at("file (other)"), "a.obj");
    QVERIFY(modelAt(museum.library, "a.obj").fields.empty());
  }

  void aRowCounterIsNotTakenForTheKey() {
    Museum museum;
    for (int i = 1; i <= 3; ++i) museum.addBox(fmt::format("{}.ply", i), static_cast<float>(10 + i));
    museum.library.update();
    QCOMPARE(museum.plan("No,Scan,Culture\n1,3.ply,Greek\n2,1.ply,Roman\n3,typo.ply,Punic\n").keyColumn, 1U);
    QCOMPARE(museum.plan("No,Scan\n1,1\n2,2\n").unmatched.size(), 0U);

    const std::string tied = "No,Scan,Culture\n1,3,Greek\n2,1,Roman\n";
    QVERIFY(museum.plan(tied).edits.empty());
    QVERIFY(QString::fromStdString(museum.plan(tied).unmatched.at(0).reason).contains("\"No\" and \"Scan\""));
    museum.import(tied, {.keyColumn = "Scan"});
    QCOMPARE(modelAt(museum.library, "3.ply").fields.at("Culture"), "Greek");
    QCOMPARE(museum.plan(tied).keyColumn, 1U);
  }

  void aHeaderMayHaveEmptyCells() {
    using Fields = std::map<std::string, std::string>;
    const auto fieldsAfter = [](const char* csv, const CatalogueOptions& options = {}) {
      Museum museum;
      museum.import(csv, options);
      return modelAt(museum.library, "b.obj").fields;
    };
    QCOMPARE(fieldsAfter(",Scan,Site\n0,b.obj,Argos\n1,a.obj,Thebes\n"),
             (Fields{{"Scan", "b.obj"}, {"Site", "Argos"}}));
    QCOMPARE(fieldsAfter("Finds,,,\nScan,Site,,\na,Thebes,x,y\nb,Argos,,z\n"),
             (Fields{{"Scan", "b"}, {"Site", "Argos"}, {"Column 4", "z"}}));
    QCOMPARE(fieldsAfter("file,Site,,\nb.obj,Argos,rare,\n"),
             (Fields{{"Site", "Argos"}, {"Column 3", "rare"}}));
    for (const char* key : {"", "Column 1"}) {
      QCOMPARE(fieldsAfter(",Site\nb.obj,Argos\n", {.keyColumn = key}),
               (Fields{{"Column 1", "b.obj"}, {"Site", "Argos"}}));
    }
  }

  void categoryIsTheClassWhereNoOtherColumnIs() {
    Museum museum;
    const std::string csv = "file,Category\na.obj,cup\nb.obj,jug\neast/c.obj,\nwest/d.obj,\n";
    museum.import(csv);
    QCOMPARE(modelAt(museum.library, "a.obj").label, "cup");
    QVERIFY(museum.library.collection()->info().fieldNames.empty());
    QCOMPARE(museum.exported(), csv);

    museum.import("file,Class,Category\na.obj,kylix,pottery\n");
    museum.import("file,Category\na.obj,ceramics\n");
    QCOMPARE(modelAt(museum.library, "a.obj").label, "kylix");
    QCOMPARE(modelAt(museum.library, "a.obj").fields.at("Category"), "ceramics");
  }

  void aClaImportsAsClasses() {
    const ScratchCollection scratch({"m1.obj", "2.obj", "m3.obj"});
    Library library = scratch.indexed();
    put(scratch.root / "new.cla", "PSB 1\n3 3\npot 0 0\njar pot 2\n1\n2\n-1 0 1\n3\n");
    library.apply(planCatalogueImport(*library.collection(), scratch.root / "new.cla").edits);
    QCOMPARE(library.collection()->labels(), (Strings{"pot > jar", "pot > jar", ""}));
  }

  void unitsMayBeSpeltOut() {
    for (const Unit unit : allUnits) QCOMPARE(parseUnit(unitName(unit).str()), unit);
    QCOMPARE(parseUnit("Centimeter"), Unit::Centimetre);
    QCOMPARE(parseUnit("in."), Unit::Inch);
    QVERIFY(!parseUnit("ms"));
  }

  void listsTheRowsThatItCannotPlace() {
    Museum museum;
    museum.addBox("west/c.obj", 9);
    museum.library.update();
    const CatalogueImport plan =
        museum.plan("file,Site\na.obj,1\nnone.obj,2\nc.obj,3\na.obj,4\n,5\na.obj,1\n");
    std::vector<std::size_t> lines;
    lines.reserve(plan.unmatched.size());
    for (const auto& row : plan.unmatched) lines.push_back(row.line);
    QCOMPARE(lines, (std::vector<std::size_t>{3, 4, 5, 6}));
    museum.library.apply(plan.edits);
    QCOMPARE(modelAt(museum.library, "a.obj").fields.at("Site"), "1");
  }

  void refusesWhatItCannotRead() {
    Museum museum;
    const auto refusal = [&](const char* csv) { return errorOf([&] { museum.import(csv); }); };
    QVERIFY(refusal("file,Site,site\na.obj,1,2\n").contains("two columns"));
    QVERIFY(refusal("a.obj,Argos\nb.obj,Thebes\n").contains("no header"));
    QVERIFY(refusal("x,y\n1,2\n").contains("No column"));
    QVERIFY(refusal("file,model unit\na.obj,cubits\n").contains("cubits"));
  }

  void blanksAndLostZerosEraseNothingUnasked() {
    Museum museum;
    museum.import("file,class,Number\na.obj,cup,1998.10\nb.obj,jug,007\n");
    const std::string saved = "file,class,Number\na.obj,,1998.1\nb.obj,jug,7\n";
    QVERIFY(museum.plan(saved).edits.empty());
    QCOMPARE(museum.plan(saved).keptSpellings, 2U);
    museum.import(saved, {.blanksErase = true});
    QCOMPARE(modelAt(museum.library, "a.obj").label, "");
  }

  void undoRestoresEverything() {
    Museum museum;
    museum.import(finds);
    const QJsonObject before = userData(museum.library);
    Edits edits = museum.plan("file,class,Site,up axis\na.obj,cup,Argos,-Z\n").edits;
    edits.push_back(setLabel(idOf(museum.library, "a.obj"), "twice").front());
    const Edits undo = museum.library.apply(edits);
    const QJsonObject after = userData(museum.library);
    QVERIFY(after != before);
    const Edits redo = museum.library.apply(undo);
    QCOMPARE(userData(museum.library), before);
    museum.library.apply(redo);
    QCOMPARE(userData(museum.library), after);
  }

  void anyTextSurvivesARoundTrip() {
    const Strings pieces{"=", "+", "-", "@", "'", "\"", ",", ";", "\t", "\n", " ", "1", "0", "é", "壺", "A1"};
    Random random(3);
    Museum source;
    Edits edits;
    const auto collection = source.library.collection();
    for (const Model& model : collection->models()) {
      for (int column = 0; column < 40; ++column) {
        std::string value;
        for (std::size_t i = random.below(6); i > 0; --i) value += pieces[random.below(pieces.size())];
        edits.push_back(setField(std::array{model.id}, fmt::format("={}", column), value).front());
      }
    }
    source.library.apply(edits);
    QVERIFY(source.exported().find(",'=1,") != std::string::npos);
    Museum target;
    target.import(source.exported());
    for (const std::string& path : collection->paths()) {
      QCOMPARE(modelAt(target.library, path).fields, modelAt(source.library, path).fields);
    }
  }

  void filtersByTextClassAndNumber() {
    Museum museum;
    museum.import(finds);
    const std::vector<std::pair<Strings, std::string>> cases{{{"grece"}, "ab"},
                                                             {{"henkel GROSSER"}, "a"},
                                                             {{"culture=grèce"}, "ab"},
                                                             {{"Culture != Roman"}, "abd"},
                                                             {{"culture~OM"}, "c"},
                                                             {{"culture="}, "d"},
                                                             {{"culture==Roman"}, "c"},
                                                             {{"class=vessel"}, "abc"},
                                                             {{"class=Amphora"}, "ac"},
                                                             {{"class=vessel > hydria"}, "b"},
                                                             {{"class=vess"}, ""},
                                                             {{"folder=east"}, "c"},
                                                             {{"year<-480"}, "a"},
                                                             {{"year<=-480"}, "ab"},
                                                             {{"year>-500", "amphora"}, "c"},
                                                             {{"triangles>=12"}, "abcd"}};
    for (const auto& [conditions, names] : cases)
      QCOMPARE(conditions[0] + museum.where(conditions), conditions[0] + names);
    QVERIFY(errorOf([&] { std::ignore = museum.where({"cultur=x"}); }).contains("Culture"));
    QVERIFY_THROWS_EXCEPTION(UsageError, std::ignore = museum.where({"year<soon"}));
    QVERIFY_THROWS_EXCEPTION(UsageError, parseCondition("=x"));
  }

  void readsCommasByTheRestOfTheColumn() {
    Museum museum;
    museum.import(
        "file;Point;Comma;Neither\na.obj;1,200;1,200;1,200\nb.obj;2.5;2,5;3\nc.obj;12,000.5;1.200,5;\n");
    QCOMPARE(museum.where({"point>1000"}), "ac");
    QCOMPARE(museum.where({"comma<2"}), "a");
    museum.import("file;Grams\na.obj;15.300\nb.obj;２,５\nc.obj;1 234,5\n");
    QCOMPARE(museum.where({"grams>1000"}), "ac");
    QCOMPARE(museum.where({"grams<3"}), "b");
    QVERIFY(errorOf([&] { std::ignore = museum.where({"neither>2"}); }).contains("1,200"));
  }

  void sizesFollowUnitsAndUpAxes() {
    Museum museum;
    Library& library = museum.library;
    QCOMPARE(formatSize(modelAt(library, "a.obj"), Dimension::Height), "2 units");
    QCOMPARE(museum.where({"height>3"}), "cd");
    QCOMPARE(museum.where({"height>1mm"}), "");

    library.apply(setCollectionUnit(Unit::Decimetre));
    library.apply(setUnit(idOf(library, "b.obj"), Unit::Metre));
    library.apply(setUp(idOf(library, "west/d.obj"), UpAxis::PlusZ));
    QCOMPARE(formatSize(modelAt(library, "west/d.obj"), Dimension::Height), "15 cm");
    QCOMPARE(formatSize(modelAt(library, "a.obj"), Dimension::Volume), "3 L");
    QCOMPARE(formatSize(modelAt(library, "b.obj"), Dimension::Area), "18 m²");
    QCOMPARE(museum.where({"height>20 cm"}), "bc");
    QCOMPARE(museum.where({"height>=2", "height<0,5m"}), "ac");
    QCOMPARE(museum.where({"volume<5 L"}), "a");
    QCOMPARE(museum.where({"area>1m²"}), "b");
    QCOMPARE(rangeOf(*library.collection(), "height")->greatest, 30.0);
  }

  void facetsCountWhatIsAdmitted() {
    Museum museum;
    museum.import(finds);
    const auto collection = museum.library.collection();
    const std::vector<bool> admitted{true, true, false, true};
    QCOMPARE(facetOf(*collection, "Culture", admitted),
             (std::vector<FacetValue>{{"GRECE", 2}, {"Roman", 0}}));
    QCOMPARE(facetOf(*collection, "class", admitted),
             (std::vector<FacetValue>{
                 {"lamp", 1}, {"vessel", 2}, {"vessel > amphora", 1}, {"vessel > hydria", 1}}));
    QCOMPARE(admittedRows(*collection, {{Condition::Test::Equals, "class", {"lamp", "hydria"}}}),
             (std::vector<bool>{false, true, false, true}));
    QCOMPARE(rangeOf(*collection, "Year")->least, -520.0);
    QVERIFY(!rangeOf(*collection, "Culture"));
  }

  void savedWorkComesBack() {
    Museum museum;
    const SavedSearch search{{1, 2},
                             {3},
                             "/x.obj",
                             parseMethod("2*sil:l1+shape@rerank"),
                             {parseCondition("height>=3cm"), parseCondition("Grèce")},
                             25};
    saveSearch(museum.library, "Tall", search);
    saveMethod(museum.library, "Mine", search.method);
    QVERIFY(savedSearches(museum.open()).at("Tall") == search);
    QVERIFY(resolveMethod(museum.open(), "Mine") == search.method);
    QVERIFY_THROWS_EXCEPTION(UsageError, saveMethod(museum.library, "default", search.method));
  }

  void exportedVectorsComeBackWhateverTheirAccents() {
    const ScratchCollection scratch({"\u00e9.obj", "e\u0301.obj"});
    Library library = scratch.indexed();
    const Matrix vectors{{1, 2}, {3, 4}};
    writeFeatureFile(scratch.root / "f.tsv", *library.collection(), vectors);
    QVERIFY(contentsOf(scratch.root / "f.tsv").ends_with("\t3\t4\n"));
    importFeatureFile(library, *library.collection(), "net", scratch.root / "f.tsv");
    QVERIFY(featureMatrix(parseDescriptor("net"), *library.collection()) == vectors);
  }

  void importedVectorsFollowTheirModels() {
    Museum museum;
    const auto import = [&](const char* csv, const char* ids) {
      put(museum.root / "v.csv", csv);
      put(museum.root / "ids.txt", ids);
      importFeatureFile(museum.library, *museum.library.collection(), "net", museum.root / "v.csv",
                        *ids == '\0' ? "" : museum.root / "ids.txt");
    };
    const auto firstColumn = [&] {
      const Eigen::VectorXf column =
          featureMatrix(parseDescriptor("net"), *museum.library.collection()).col(0);
      return std::vector<float>(column.begin(), column.end());
    };
    import("4,0\n3,0\n2,0\n1,0\n", "d.obj\r\nc.obj\r\nb.obj\r\na.obj\r\n");
    QCOMPARE(firstColumn(), (std::vector<float>{1, 2, 3, 4}));
    for (const char* table : {"id,x,y\n10,1,0\n11,2,0\n12,3,0\n13,4,0\n", "# id x\n10 1\n11 2\n12 3\n13 4\n",
                              "# Made by NumPy, today\n1.0e+00 5.0e-01\n2.0e+00 0\n3.0e+00 0\n4.0e+00 0\n"}) {
      import(table, "a\nb\nc\nd\n");
      QCOMPARE(firstColumn(), (std::vector<float>{1, 2, 3, 4}));
    }
    QVERIFY(errorOf([&] { import("1.5 2\n2.5 2\n", ""); }).contains("list of the files"));
    const std::string key = museum.library.collection()->imported("net").key;
    import(",0,1\nb,6,0\na,5,0\nc,7,0\nd,8,0\nstranger,9,0\n", "");
    QVERIFY(museum.library.collection()->imported("net").key != key);
    QVERIFY(errorOf([&] { import("a,1,2\nb,1,2\n", ""); }).contains("east/c.obj"));
    QVERIFY(errorOf([&] { import("a,1,2\nb,1,nan\n", ""); }).contains("nan"));

    museum.move("a.obj", "z.obj");
    museum.library.update();
    QCOMPARE(firstColumn(), (std::vector<float>{6, 7, 8, 5}));
    museum.addBox("new.obj", 9);
    museum.library.update();
    QVERIFY(errorOf(firstColumn).contains("new.obj"));
  }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_core_test.moc"
