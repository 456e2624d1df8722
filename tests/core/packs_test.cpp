#include "core/game/commands.h"
#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/rules.h"
#include "core/rules/own/rules.h"
#include "core/rules/republic/charts/list.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rules.h"
#include "core/session/chart_set_library.h"
#include "core/session/rule_sets.h"
#include "core/tables/editing/pack_compare.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/bundle.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/random_situation.h"

namespace adjutant::test {

class PacksTest : public QObject {
    Q_OBJECT

    static Pack builtIn(const RuleSet& rules = republic::rules()) {
        return need(loadCharts(rules))->pack;
    }

    static Pack typed(const Pack& pack, const CellRef& ref, const std::string& text) {
        return need(withText(pack, *locate(pack, ref), text));
    }

    static std::string faultsOf(const RuleSet& rules, const Pack& pack) {
        Faults faults;
        rules.compile(pack, faults);
        Strings lines;
        for (const Fault& fault : faults) {
            lines.push_back((fault.isError() ? "error " : "warning ") + fault.text());
        }
        return join(lines, "\n");
    }

    static Result<Pack> randomEdit(const RuleSet& rules, const Pack& pack, std::mt19937& random) {
        const Table& table =
            std::next(pack.tables.begin(), static_cast<int>(random() % pack.tables.size()))->second;
        const Place place{table.name, static_cast<int>(random() % (table.rows.size() + 1)),
                          static_cast<int>(random() % table.headings.size())};
        const Strings texts{"",        "0",   "1",           "-3",       "7",
                            "99",      "x",   "-",           "less",     "3M 1B",
                            "again",   "2-2", "5-5/1-1/3-3", "120% 9.9", "I",
                            "A",       "D I", "automatic",   "owner",    "foot",
                            "Militia", "é?",  "Green?",      "Green",    "a/b?"};
        const std::string& text = random() % 2 == 0
                                      ? texts[random() % texts.size()]
                                      : table.rows[random() % table.rows.size()][place.column].text;
        const Axis axis = random() % 2 == 0 ? Axis::Rows : Axis::Columns;
        Strings notices;
        switch (random() % 8) {
        case 0:
            return withAdded(pack, rules.shapes(), axis, place, text);
        case 1:
            return withRemoved(pack, rules.shapes(), axis, place);
        case 2:
            return withMoved(pack, rules.shapes(), axis, place, random() % 2 == 0 ? 1 : -1);
        case 3:
            return withPasted(pack, {}, place, text + "\t" + text + "\n" + text, notices);
        default:
            return withText(pack, place, text);
        }
    }

    /// The first situation that the charts fail to resolve for no good reason.
    static std::string firstUnresolved(const RuleSet& rules, const ChartSetPtr& charts,
                                       std::mt19937& random) {
        if (&rules == &eia::rules()) {
            const eia::Charts& tables = eia::chartsOf(charts);
            const auto plan = army(tables, "A", "cavalry=10,artillery=4");
            const auto advice = eia::advise(
                tables,
                eia::openingSituation(tables, {plan.army, plan.army}, {.river = random() % 2 == 0}),
                {10, 10});
            return advice ? "" : advice.error().message;
        }
        for (const Chart* chart : republic::allCharts()) {
            const auto request = randomRequest(republic::chartsOf(charts), *chart, random);
            const auto previews = chart->facePreviews(*charts, request, {});
            const std::string why = errorOf(previews);
            const bool hasNoDie = chart->facts().rollers.empty();
            if (!previews && why.find("out of range") == std::string::npos &&
                why.find("not open") == std::string::npos &&
                !(hasNoDie && why.starts_with("too many dice"))) {
                return why;
            }
        }
        return {};
    }

private Q_SLOTS:

    void theBuiltInPacksHaveNoFaults() {
        for (const RuleSet* rules : ruleSets()) {
            CHECK_TEXT(faultsOf(*rules, rules->builtInPack()), "");
        }
    }

    void cellsAreTakenAsPeopleWriteThem() {
        const std::vector<std::tuple<CellRef, std::string, std::string>> cells{
            {{"artillery", "m-rifle", "+1"}, "3M, 1B", "3M 1B"},
            {{"artillery", "m-rifle", "+1"}, "3m1b", "3M 1B"},
            {{"movement", "foot", "normal"}, "10½\"", "10.5"},
            {{"movement", "foot", "normal"}, "10,5", "10.5"},
            {{"panic", "elite", "3"}, "W", "withdraw"}};
        for (const auto& [ref, text, tidy] : cells) {
            Faults faults;
            CHECK_TEXT(republic::rules()
                           .compile(typed(builtIn(), ref, text), faults)
                           ->pack.find(ref)
                           ->marked(),
                       tidy);
        }
    }

    void errorsNameThePlaceAndSlipsAreWarnings() {
        const std::string unreadable =
            faultsOf(republic::rules(), typed(builtIn(), {"artillery", "m-rifle", "8"}, "lots"));
        CHECK_HOLDS(unreadable, "error artillery, row m-rifle, column 8");
        CHECK_HOLDS(unreadable, "3M 1B");
        CHECK_HOLDS(
            faultsOf(republic::rules(), typed(builtIn(), {"artillery", "m-rifle", "18"}, "4M")),
            "warning artillery, row m-rifle");
        CHECK_HOLDS(
            faultsOf(republic::rules(), typed(builtIn(), {"assault", "5", "pitched-battle"}, "2")),
            "warning assault");
        CHECK_HOLDS(faultsOf(eia::rules(),
                             typed(builtIn(eia::rules()),
                                   {"tactics", "outflank/withdraw", "attacker-tables"}, "02-Feb")),
                    "date");
    }

    void eachValueKnowsWhereItIsFrom() {
        const Pack pack = withConfirmed(typed(builtIn(), {"artillery", "m-rifle", "8"}, "1M"),
                                        *locate(builtIn(), {"artillery", "h-rifle", "8"}));
        const auto origin = [&](const CellRef& ref) {
            return originOf(builtIn(), pack, *locate(pack, ref));
        };
        QVERIFY(origin({"artillery", "m-rifle", "12"}) == Origin::Published);
        QVERIFY(origin({"artillery", "h-rifle", "12"}) == Origin::StandIn);
        QVERIFY(origin({"artillery", "m-rifle", "8"}) == Origin::User &&
                origin({"artillery", "h-rifle", "8"}) == Origin::User);
    }

    void aNewGradeReachesEveryTableAsStandIns() {
        const Shapes shapes = republic::rules().shapes();
        const Pack pack =
            need(withAdded(builtIn(), shapes, Axis::Rows,
                           *locate(builtIn(), {"rally", "veteran", "formed"}), "Old Guard"));
        CHECK_TEXT(pack.find({"grades", "old-guard", "formation-change"})->marked(), "1?");
        CHECK_TEXT(pack.find({"panic", "old-guard", "2"})->marked(), "withdraw?");
        CHECK_TEXT(pack.find({"maneuver", "advance", "old-guard"})->marked(), "1?");
        CHECK_LACKS(faultsOf(republic::rules(), pack), "error");
        CHECK_HOLDS(errorOf(withRemoved(
                        pack, shapes, Axis::Rows,
                        *locate(pack, {"modifiers", "artillery-column/joint-battery", "id"}))),
                    "a rule names");
        const Pack without = need(
            withRemoved(pack, shapes, Axis::Rows, *locate(pack, {"grades", "green", "grade"})));
        CHECK_HOLDS(errorOf(chartsEntry(rosterGame(),
                                        need(loadCharts(republic::rules(), toFiles(without))), "")),
                    "Georgia");
    }

    void exportAndImportGiveTheSamePack() {
        for (const RuleSet* rules : ruleSets()) {
            const Pack pack =
                typed(builtIn(*rules), {"settings", "notice", "value"}, "=Règles, \"maison\"");
            const Path folder = freshFolder();
            need(writePackFolder(pack, folder));
            need(writeFile(folder / "set.adjcharts",
                           bundleText({rules->id(), "Club", toFiles(pack)})));
            for (const Path& path : {folder, folder / "set.adjcharts"}) {
                QVERIFY(
                    need(loadCharts(*rules, need(readBundleFor(rules->id(), path)).files))->pack ==
                    pack);
            }
        }
    }

    void importsTellWhatDiffersAndWhichIsNewer() {
        const auto dated = [](const std::string& date) {
            return need(loadCharts(republic::rules(),
                                   {{"settings.csv", "Setting;Value\r\nrevision;" + date}}));
        };
        CHECK_HOLDS(compareRevisions(dated("123124")->info, dated("12725")->info),
                    "27 January 2025, are newer");
        CHECK_TEXT(
            join(differences(builtIn(), typed(builtIn(), {"artillery", "h-rifle", "8"}, "1M"))),
            "artillery, row H Rifle, column 8: 2M? → 1M");
    }

    void oversizedTablesAreRefused() {
        std::string rows = "skirmisher,flee,hit,block\n";
        for (int i = 0; i < 201; ++i) {
            rows += fmt::format("s{},2,8,5\n", i);
        }
        CHECK_HOLDS(errorOf(loadCharts(republic::rules(), {{"skirmish.csv", rows}})), "200");
        CHECK_HOLDS(errorOf(parseBundle(std::string(1'000'000, '['))), "not an Adjutant chart set");
    }

    void theLibraryKeepsNamedSets() {
        const ChartSetLibrary library(freshFolder(), republic::rules());
        const auto charts =
            need(loadCharts(republic::rules(), toFiles(withTableConfirmed(builtIn(), "rally"))));
        for (const char* name : {"../Club", "../club"}) {
            need(library.save(name, *charts));
        }
        need(library.setDefault("../Club"));
        QCOMPARE(library.names().size(), 2U);
        QCOMPARE(need(library.load(library.defaultName()))->pack.tables.at("rally").standIns(), 0);
        need(library.remove("../Club"));
        CHECK_TEXT(library.defaultName(), "");
    }

    void earlierResultsStayWhenTheChartsChange() {
        Game game = rosterGame();
        const Command shot = ruling("artillery --gun m-rifle --range 7 --target Texas --dice 5");
        need(append(game, shot));
        need(append(game, [](const Game& now) {
            return chartsEntry(
                now,
                need(loadCharts(now.rules(),
                                toFiles(typed(builtIn(), {"artillery", "m-rifle", "8"}, "1M")))),
                "");
        }));
        CHECK_HOLDS(stateOf(game, "Texas"), "rattled");
        need(append(game, shot));
        CHECK_HOLDS(stateOf(game, "Texas"), "shaken");
    }

    void everyPackThatPassesTheCheckResolvesAndSurvivesAFile() {
        QVERIFY(holdsForAll("edits", [](std::mt19937& random) -> std::string {
            const RuleSet& rules = *ruleSets()[random() % 2];
            ChartSetPtr charts = need(loadCharts(rules));
            for (int edit = 0; edit < 25; ++edit) {
                Faults faults;
                const auto pack = randomEdit(rules, charts->pack, random);
                if (const ChartSetPtr compiled = pack ? rules.compile(*pack, faults) : nullptr) {
                    charts = compiled;
                }
            }
            const auto again = loadCharts(rules, toFiles(charts->pack));
            if (!again || (*again)->pack != charts->pack) {
                return "a file changed it: " +
                       (again ? join(differences(charts->pack, (*again)->pack)) : errorOf(again));
            }
            return firstUnresolved(rules, charts, random);
        }));
    }

    void aMangledFileGivesChartsOrAnError() {
        QVERIFY(holdsForAll("files", [](std::mt19937& random) -> std::string {
            const RuleSet& rules = *ruleSets()[random() % 2];
            PackFiles files = toFiles(rules.builtInPack());
            std::string& bytes =
                std::next(files.begin(), static_cast<int>(random() % files.size()))->second;
            bytes.replace(random() % bytes.size(), random() % 12,
                          std::string(random() % 3, ",\n\"9?x\xFF"[random() % 7]));
            Faults faults;
            const ChartSetPtr charts = compileFiles(rules, files, faults, Author::User);
            if ((charts == nullptr) != hasErrors(faults)) {
                return "charts and errors disagree";
            }
            return charts ? firstUnresolved(rules, charts, random) : "";
        }));
    }

    void aPastedBlankKeepsItsPlace() {
        const Pack before = builtIn();
        Place place = *locate(before, {"modifiers", "artillery-column/joint-battery", "group"});
        Strings notices;
        const Pack pack = need(withPasted(before, {}, place, "one\r\n\r\nthree\r\n", notices));
        for (const char* expected : {"one", "", "three"}) {
            CHECK_TEXT(cellAt(pack, place).text, expected);
            ++place.row;
        }
    }

    void aNameWithAQuestionMarkIsStillOneName() {
        const auto adding = [](const char* name) {
            return withAdded(builtIn(), republic::rules().shapes(), Axis::Rows,
                             *locate(builtIn(), {"grades", "green", "grade"}), name);
        };
        QVERIFY(locate(need(adding("Home Guard?")), {"grades", "home-guard", "grade"}));
        CHECK_HOLDS(errorOf(adding("Green?")), "already has");
    }

    void aMisspeltSettingIsAWarning() {
        Faults faults;
        QVERIFY(compileFiles(republic::rules(),
                             {{"settings.csv", "setting,value\nassault-round,6\n"}}, faults));
        QCOMPARE(faults.size(), 1U);
        CHECK_HOLDS(faults[0].text(), "assault-round");
    }

    void chartsThatAUnitNeedsCannotBeVoided() {
        Game game = rosterGame();
        const Pack pack =
            need(withAdded(builtIn(), republic::rules().shapes(), Axis::Rows,
                           *locate(builtIn(), {"grades", "green", "grade"}), "Old Guard"));
        need(append(game, [&](const Game& now) {
            return chartsEntry(now, need(loadCharts(now.rules(), toFiles(pack))), "");
        }));
        const republic::RosterLine line{
            {"Union", "", "", "Grumblers", "infantry", "old-guard", "4"}};
        need(
            append(game, [&](const Game& now) { return republic::joinEntry(now, {line}, false); }));
        CHECK_HOLDS(errorOf(voidEntry(game, EntryNumber{1}, "")), "Grumblers");
    }

    void aNewRowIsNotTiedToItsNeighbour() {
        const Pack pack = builtIn();
        const auto below = [&](const std::string& table, const std::string& row, const char* name) {
            const Place place{table, static_cast<int>(*pack.tables.at(table).findRow(row)) + 1};
            return need(withAdded(pack, republic::rules().shapes(), Axis::Rows, place, name));
        };
        CHECK_TEXT(below("modifiers", "artillery-column/heavy-cover", "Smoke")
                       .find({"modifiers", "artillery-column/smoke", "group"})
                       ->marked(),
                   "");
        CHECK_TEXT(below("turn-sequence", "command", "Orders")
                       .find({"turn-sequence", "orders", "charts"})
                       ->marked(),
                   "");
    }

    void everyTableOfAnEarlierReleaseOpensByItself() {
        for (const RuleSet* rules : {&republic::rules(), &eia::rules()}) {
            for (const auto& file :
                 need(readPackFolder(dataFile("contract/files/charts/" + rules->id())))) {
                Faults faults;
                compileFiles(*rules, {file}, faults, Author::User);
                CHECK_TEXT(errorOf(firstError(faults)), "(no error)");
            }
        }
    }

    void aSetWithOtherPercentagesOpensBesideTheNavalTable() {
        PackFiles files = need(readPackFolder(dataFile("contract/files/charts/eia")));
        files["combat.csv"] = replaced(files["combat.csv"], "25%", "26%");
        files["casualties.csv"] = replaced(files["casualties.csv"], "\n25,", "\n26,");
        const ChartSetPtr charts = need(loadCharts(eia::rules(), files));
        QVERIFY(eia::chartsOf(charts).casualtyRow(25) == nullptr);
    }

    void aReplacedOrDeletedSetCanBeHadBack() {
        const ChartSetLibrary library(freshFolder(), own::rules());
        const ChartSetPtr house = houseGame("own").charts();
        need(library.save("Club", *house));
        need(library.save("Club", *house));
        QVERIFY(library.earlierVersions().empty());
        need(library.save("Club", *emptyGame("own").charts()));
        need(library.remove("Club"));
        const auto versions = library.earlierVersions();
        QCOMPARE(versions.size(), 2U);
        CHECK_TEXT(versions.back().name, "Club");
        QCOMPARE(need(library.load(versions.back()))->ownCharts.size(), house->ownCharts.size());
        QVERIFY(library.names().empty());
    }
};

ADJUTANT_SUITE(PacksTest);

} // namespace adjutant::test

#include "packs_test.moc"
