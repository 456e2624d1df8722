#include "core/base/json.h"
#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/play/record.h"
#include "core/rules/republic/rules.h"
#include "core/tables/display.h"
#include "core/tables/editing/pack_edit.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/games.h"

namespace adjutant::test {

// The sheets here are invented, in the forms that the printed one uses.
class PrintedSheetTest : public QObject {
    Q_OBJECT

    const std::string pitched_ =
        "difference,infantry,cavalry\n8+,\"4P, 2B\",4P 3B; breakthrough\n3-7,2P,2P 1B\n"
        "-2 to 2,1M,break-off\n-3 or less,\"3P, 1B\",1P\n";

    static Json outcomeOf(const PackFiles& files, const std::string& line) {
        const Entry entry = need(ruling(line)(emptyGame("republic", files)));
        const Ruled& ruled = *republic::ruledOf(entry);
        return ruled.request.chart->json(ruled.outcome);
    }

    /// "P/B" of the attacker and then the defender. Elite troops take no hit from a gap under 6.
    static std::string hitsOf(const std::string& table, const std::string& more) {
        const Json outcome =
            outcomeOf({{"assault-pitched-battle.csv", table}},
                      "assault --column pitched-battle --arm infantry --attacker-grade elite "
                      "--defender-grade elite --one-round " +
                          more);
        const auto of = [&](const char* side) {
            return fmt::format("{}P {}B", outcome[side]["panic_hits"].get<int>(),
                               outcome[side]["base_hits"].get<int>());
        };
        return of("attacker") + " / " + of("defender");
    }

    static std::string pasted(const std::string& table, const std::string& text) {
        const RuleSet& rules = republic::rules();
        Strings notices;
        const auto charts =
            withPasted(need(loadCharts(rules))->pack, rules.shapes(), {table, 1, 1}, text, notices)
                .and_then([&](const Pack& pack) { return compilePack(rules, pack); });
        return charts ? replaced(toFiles((*charts)->pack).at(table + ".csv"), "\r", "")
                      : charts.error().message;
    }

private Q_SLOTS:

    void bandsServeAsThresholds() {
        const PackFiles bands{
            {"skirmish.csv", "skirmisher,flee,hit,block\ntrained,1-2,8-10,5+\n"},
            {"drift.csv", "roll,cells-left\n1 or less,-2\n2,-1\n3-8,0\n9,1\n10+,2\n"}};
        for (const auto& [die, effect] :
             {std::pair(2, "flee"), {3, "none"}, {7, "none"}, {8, "hit"}}) {
            CHECK_TEXT(
                outcomeOf(bands, fmt::format("skirmish-attack --skirmisher trained --dice {}",
                                             die))["effect"]
                    .get<std::string>(),
                effect);
        }
        for (int die = 1; die <= 10; ++die) {
            const std::string shot =
                fmt::format("artillery --gun m-rifle --range 7 --dice {}", die);
            CHECK_TEXT(jsonText(outcomeOf(bands, shot)), jsonText(outcomeOf({}, shot)));
        }
    }

    void thresholdsShowAsBands() {
        Strings rolls;
        for (const auto& row : displayTable(*emptyGame("republic").charts(), "drift")) {
            rolls.push_back(row[0].text);
        }
        CHECK_TEXT(join(rolls), "Roll, 10 or more, 9, 3-8, 2, 1 or less");
    }

    void hitsWithNoSideFallOnTheLoser() {
        CHECK_TEXT(hitsOf(pitched_, "--dice 10,2"), "0P 0B / 4P 2B");
        CHECK_TEXT(hitsOf(pitched_, "--dice 6,3"), "0P 0B / 2P 0B");
        CHECK_TEXT(hitsOf(pitched_, "--dice 3,6"), "3P 1B / 0P 0B");
        CHECK_TEXT(hitsOf("difference,infantry,cavalry\n1+,2P,-\n0,1B,-\n<0,1P,-", "--dice 4,4"),
                   "0P 1B / 0P 1B");
    }

    void anAllOutAssaultReadsItsOwnColumns() {
        const std::string table = "difference,infantry,cavalry,infantry-all-out,cavalry-all-out\n1+"
                                  ",1P,1P,3P 2B,4P\n0 or less,1P,1P,2P 1B,2P";
        CHECK_TEXT(hitsOf(table, "--dice 5,4"), "0P 0B / 1P 0B");
        CHECK_TEXT(hitsOf(table, "--all-out --dice 5,4"), "0P 0B / 3P 2B");
    }

    void tablesForEachKindStartFromTheSharedOneAndRetireIt() {
        const Game game = emptyGame("republic");
        Pack pack = game.charts()->pack;
        const Pack kinds = game.rules().optionalTables(game.charts());
        QCOMPARE(kinds.tables.size(), 3U);
        pack.tables.insert(kinds.tables.begin(), kinds.tables.end());
        QCOMPARE(need(compilePack(game.rules(), pack))->standIns(),
                 pack.standIns() - pack.tables.at("assault").standIns());
        for (const char* kind : {"attacker-advantage", "defender-advantage"}) {
            for (int die = 1; die <= 10; ++die) {
                const std::string line =
                    fmt::format("assault --column {} --arm cavalry --attacker-grade elite "
                                "--defender-grade green --one-round --dice {},7",
                                kind, die);
                CHECK_TEXT(jsonText(outcomeOf(toFiles(kinds), line)),
                           jsonText(outcomeOf({}, line)));
            }
        }
    }

    void aWholeTableIsPastedByItsHeadings() {
        CHECK_HOLDS(
            pasted("skirmish",
                   "Type\tHit\tBlock\tFlee\nCavalry\t-\t7+\t1-3\nTrained\t9+\t6+\t1-2\n"),
            "sharpshooter?,2,6?,4?\ntrained,1-2,9+,6+\nuntrained?,2,9?,7?\ncavalry,1-3,-,7+\n");
        CHECK_TEXT(pasted("drift", "Die\t9+\t3-8\t2 or less\nCells left\t1\t0\t-1\n"),
                   "roll,cells-left\n9+,1\n3-8,0\n2 or less,-1\n");
        CHECK_TEXT(pasted("artillery", "Gun\t+1\t5\t20\nHeavy Rifle\t4M\t2M\t1M\nM "
                                       "Rifle\t3M\t2M\t-\nM Sb\t3M, 1B\t1M\tx\nL Sb\t2M\t-\tx"),
                   "gun,+1,5,20\nh-rifle,4M,2M,1M\nm-rifle,3M,2M,-\nm-smoothbore,3M "
                   "1B,1M,x\nl-smoothbore,2M,-,x\n");
        CHECK_HOLDS(pasted("reactions", "Reaction\tInches\tFacing\tColour\nRout\t30\taway\tred"),
                    "no place for 'Colour'");
    }
};

ADJUTANT_SUITE(PrintedSheetTest);

} // namespace adjutant::test

#include "printed_sheet_test.moc"
