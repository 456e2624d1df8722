#include "core/base/files/csv.h"
#include "core/charts/own/play/chain_odds.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/ruling.h"
#include "core/game/rolls/checks.h"
#include "core/game/rolls/rulings.h"
#include "core/game/views/view.h"
#include "core/rules/own/rules.h"
#include "core/tables/files/pack_files.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/sheet_fuzz.h"
#include "tests/support/suite.h"
#include "tests/support/whole_games.h"

namespace adjutant::test {

/// The words of a rules sheet, and what is wrong with them.
class RulesSheetTest : public QObject {
    Q_OBJECT

    static constexpr auto stats =
        "stat,kind,values,start,of\nStands,number,,,\nHits,number,,,\nType,word,Foot; Heavy "
        "horse,,\nOrder,ladder,Steady; Shaken; Broken,,\nOut of "
        "ammo,marker,,,\nPoints,number,,,side\nWeather,word,Dry; Rain,,game\n";
    static constexpr auto roster =
        "Side,Name,Stands,Type\nRed,A,7,Heavy horse\nRed,B,2,\nBlue,C,3,";

    static PackFiles filesOf(const std::string& dice, const std::string& result,
                             const PackFiles& others = {}) {
        PackFiles files = others;
        files.insert({{"stats.csv", stats},
                      {"charts.csv", "chart,label,dice,rows,units\n" +
                                         csvLine({"fire", "Fire", dice, "roll", "many v 1"}) +
                                         "test,Test,1d6,roll,1"},
                      {"fire.csv", "Roll,Result\n" + csvLine({"0+", result})},
                      {"test.csv", "Roll,Result\n1+,Holds"}});
        return files;
    }

    /// What A's roll at C comes to.
    static std::string told(const PackFiles& files, const std::string& options) {
        Game game = writtenGame(files, roster);
        const auto number = append(game, ruling("fire --unit A --target C " + options));
        if (!number) {
            return number.error().message;
        }
        const std::string sentence = viewEntry(game, *number, Viewer::umpire())->sentence;
        const std::string result =
            game.entry(*number).ruling()->outcome.as<own::Reading>().text.value();
        Strings parts{
            sentence.substr(std::min(sentence.size(), sentence.find(result) + result.size() + 2))};
        for (const Check& check : checksOwed(game)) {
            parts.push_back("then " + check.summary.text);
        }
        return join(parts, "; ");
    }

    static int totalOf(const std::string& dice, const std::string& options,
                       const std::string& modifiers = "label,value\n") {
        Game game = writtenGame(filesOf(dice, "-", {{"fire-modifiers.csv", modifiers}}), roster);
        return game.entry(need(append(game, ruling("fire --unit A --target C " + options))))
            .ruling()
            ->outcome.as<own::Reading>()
            .total.value();
    }

    static std::string faultsOf(const PackFiles& files) {
        Faults faults;
        compileFiles(own::rules(), files, faults);
        Strings texts;
        for (const Fault& fault : faults) {
            texts.push_back(nameOf(fault.severity) + ": " + fault.text());
        }
        return join(texts, "\n");
    }

private Q_SLOTS:

    void sumsAreExactAndRoundedAtTheirEnd() {
        QCOMPARE(totalOf("d6 + Stands / 2 x 2", "--dice 1"), 8);
        QCOMPARE(totalOf("d6 + stand / 2", "--dice 1"), 4);
        QCOMPARE(totalOf("d6 + Stands / 2 rounded up", "--dice 1"), 5);
        QCOMPARE(totalOf("d6 - (Stands - target's Stands) / 3", "--dice 6"), 4);
        QCOMPARE(totalOf("d6 + Stands", "--unit B --dice 1"), 10);
        QCOMPARE(totalOf("d4 + d8 - d6 + 1", "--dice 4,8,6"), 7);
        CHECK_HOLDS(told(filesOf("d6 + Stands / Hits", "-"), "--dice 1"),
                    "Stands / Hits' divides by 0");
    }

    void aConditionThatDividesByZeroRefusesTheRoll() {
        CHECK_HOLDS(
            told(filesOf("d6", "-",
                         {{"fire-modifiers.csv", "label,value,when\nOdd,1,Stands / Hits > 2"}}),
                 "--dice 1"),
            "divides by 0");
    }

    void additionsComeBeforeFactors() {
        const std::string modifiers =
            "label,value,applies,when,group\nUp,+2,,,\nHalf,x1/2,,,\nThird,x1/3 rounded "
            "up,,,\nMore,+1,dice,,\nHorse,1,,Heavy horse and target is not Shaken or "
            "Broken,g\nBig,3,,Stands > 6,g";
        QCOMPARE(totalOf("d6", "--dice 1",
                         "label,value,when,group\nHorse,1,Heavy horse,g\nBig,3,Stands > "
                         "6,g\nWet,9,Weather is Rain,"),
                 4);
        const std::string noPool = replaced(modifiers, "More,+1,dice,,\n", "");
        QCOMPARE(totalOf("d6", "--with horse --dice 1", noPool), 2);
        QCOMPARE(totalOf("d6", "--with big=0 --with half --with up --plus 2 --dice 3", noPool), 3);
        QCOMPARE(totalOf("d6", "--with big=0 --with half --with third --with up --dice 5", noPool),
                 2);
        QCOMPARE(totalOf("2 d6 at 4+, 1 never", "--with more --dice 1,2,6", modifiers), 2);
        QCOMPARE(totalOf("3 d6 at 9+, 6 always", "--with big=0 --dice 5,6,6", modifiers), 2);
        QCOMPARE(totalOf("3 d6 at 4-5", "--dice 4,5,6"), 2);
        QCOMPARE(totalOf("d6 under target's Stands", "--count 3 --dice 2,3,1"), 2);
    }

    void clausesDoWhatTheySay() {
        for (const auto& [result, expected] :
             std::initializer_list<std::pair<std::string, std::string>>{
                 {"Target takes 4 hits; if Hits > Stands: is Broken",
                  "C: hits 0 → 4, steady → broken"},
                 {"Target takes two hits; if Hits > Stands: is Broken; otherwise loses 1 order",
                  "C: hits 0 → 2, steady → shaken"},
                 {"Defender is broken. Is shaken", "C: steady → broken"},
                 {"Defender is broken, becomes shaken", "C: steady → shaken"},
                 {"Both take 4 hits; if Hits > Stands: is Broken; otherwise is Shaken",
                  "A: hits 0 → 4, steady → shaken; C: hits 0 → 4, steady → broken"},
                 {"Both lose 5 stands", "A: stands 7 → 2; C: stands 3 → 0"},
                 {"Each side loses a point", "Red: points 0 → -1; Blue: points 0 → -1"},
                 {"Out of ammo and Weather becomes Rain", "A: out of ammo; weather dry → rain"},
                 {"Target loses that many stands and retreats", "C: stands 3 → 1; C retreats"},
                 {"Target takes (natural x 2) hits", "C: hits 0 → 4"},
                 {"Target rolls on Test at +2; firer rolls on test",
                  "then Test: C, at +2; then Test: A"},
                 {"Target rolls on Test and is destroyed", "C: lost"},
                 {"Target is eliminated; attacker gains 1 point", "C: lost; Red: points 0 → 1"}}) {
            CHECK_TEXT(told(filesOf("d6", result), "--dice 2"), expected);
        }
        CHECK_TEXT(
            told(filesOf("d6", "Attacker loses 8 stands and is shaken"), "--unit B --dice 2"),
            "A: stands 7 → 0, steady → shaken; B: stands 2 → 1, steady → shaken");
        CHECK_TEXT(
            told(filesOf("d6 v d6", "Loser takes that many hits; winner gains (natural) points"),
                 "--dice 2,5"),
            "A: hits 0 → 3; Blue: points 0 → 5");
        CHECK_TEXT(told(filesOf("d6 v d6", "Loser takes 1 hit"), "--dice 2,2"), "");
        const PackFiles going = filesOf("d6", "if Bad going: target takes a hit",
                                        {{"fire-modifiers.csv", "label,value\nBad going,0"}});
        CHECK_TEXT(told(going, "--with bad-going --dice 2") + "|" + told(going, "--dice 2"),
                   "C: hits 0 → 1|");
    }

    void aChartsOwnCodeAndALiteralOneGoFirst() {
        const std::string key = "result,meaning,chart\nH#,Target takes # hits,\nH2,Target is "
                                "shaken,\nX,Target is broken,\nX,Attacker loses a stand,Fire";
        CHECK_TEXT(told(filesOf("d6", "H3, X", {{"results.csv", key}}), "--dice 2"),
                   "C: hits 0 → 3; A: stands 7 → 6");
        CHECK_TEXT(told(filesOf("d6", "H2", {{"results.csv", key}}), "--dice 2"),
                   "C: steady → shaken");
        CHECK_HOLDS(faultsOf(filesOf("d6", "H2 Q", {{"results.csv", key}})),
                    "warning: fire, row 0+, column Result: it is only partly codes");
    }

    void aTotalAloneDoesNotTellTheSixes() {
        const Game game =
            writtenGame(filesOf("3 d6 at 4+", "Target takes (that many + 6s) hits"), roster);
        Request request = requestIn(game, "fire", "--unit A --target C");
        // Three dice of 0, 0, 0, 1, 1 or 2: all three are 2 once in 216.
        const auto prospects =
            own::prospectsIn(need(own::chainOdds(*own::definitionOf(request), request)));
        QCOMPARE(prospects.at(0).chances.at(6), 1.0 / 216);
        QCOMPARE(prospects.at(0).chances.at(1), 3 * 2 * 9.0 / 216);
        request.total = 2;
        CHECK_TEXT(errorOf(rulingEntry(game, request, {})), "say how many of the 3 dice show 6");
        request = requestIn(game, "fire", "--unit A --target C --stat 6s=1");
        request.total = 2;
        QVERIFY(need(rulingEntry(game, request, {})).changes.at(0).now == StatValue(3));
    }

    void everyChartWorksWithNoUnits() {
        Game game = caseGame("brigade-fire");
        const auto textOf = [&](const std::string& line) {
            return game.entry(need(append(game, ruling(line))))
                .ruling()
                ->outcome.as<own::Reading>()
                .text.value();
        };
        CHECK_TEXT(textOf("fire --row 15 --with long-range --dice 9"), "Heavy");
        game = caseGame("river-line");
        CHECK_TEXT(textOf("combat --column 13:5 --with across-the-river --dice 4"), "EX");
        CHECK_TEXT(textOf("combat --column 0:5 --dice 1") + textOf("combat --column 5:0 --dice 1"),
                   "AEDR");
        game = caseGame("shield-wall");
        CHECK_HOLDS(errorOf(append(game, ruling("melee --dice 1,1"))), "give the Factor");
        CHECK_TEXT(textOf("melee --stat factor=3 --stat \"target's factor=1\" --dice 1,1"),
                   "Loser is destroyed");
    }

    void eachFaultNamesItsCellAndItsCause() {
        const auto withStat = [](const std::string& line) {
            return faultsOf(
                filesOf("d6", "-", {{"stats.csv", "stat,kind,is\nStands,number,\n" + line}}));
        };
        CHECK_TEXT(withStat("Worn,marker,Stnds < 2"),
                   "error: stats, row Worn, column is: no stat, and no word of one, is called "
                   "'Stnds'; did you mean Stands?");
        CHECK_HOLDS(withStat("A,number,B + 1\nB,number,A"),
                    "column is: A is worked out from itself");
        CHECK_HOLDS(withStat("A,number,(Stands + 1"), "row A, column is: a bracket is not closed");
        CHECK_HOLDS(withStat("A,number,(((((((((((1)))))))))))"), "limit of 10");
        CHECK_HOLDS(faultsOf(filesOf("201 d6 at 4+", "-")),
                    "error: charts, row fire, column dice: a pool takes at most 200 dice");
        const Game horde = writtenGame(filesOf("Stands x 29 d6 at 4+", "-"), roster);
        CHECK_HOLDS(errorOf(rulingEntry(horde, requestIn(horde, "fire", "--unit A"), {})),
                    "203 dice, and a pool takes at most 200");
        CHECK_HOLDS(
            faultsOf(filesOf("d6", "-", {{"results.csv", "result,meaning,chart\nX,-,Melee"}})),
            "results, row X, column chart: unknown chart 'Melee'");
        CHECK_HOLDS(faultsOf(filesOf("d6", "Target looses 2 stands")), "did you mean loses?");
        CHECK_HOLDS(faultsOf(filesOf("d6", "Target loses 2 guns")),
                    "warning: fire, row 0+, column Result: 'Target loses 2 guns' is only told to "
                    "the players: no stat has that name");
        CHECK_HOLDS(faultsOf(filesOf("d6", "Target takes 2 stands",
                                     {{"settings.csv", "setting,value\nstrength,Stands"}})),
                    "adds to Stands");
        CHECK_HOLDS(faultsOf(filesOf("d6", join(Strings(21, "holds"), "; "))),
                    "limit of 20 clauses");
        CHECK_HOLDS(faultsOf({{"stats.csv", stats},
                              {"charts.csv",
                               "chart,label,rows,row-from\nx,Ping,choice,Type\ny,Pong,choice,Type"},
                              {"x.csv", "Type,Result\nFoot,Rolls on Pong\nHeavy horse,-"},
                              {"y.csv", "Type,Result\nFoot,Rolls on Ping\nHeavy horse,-"}}),
                    "would be read for ever");
    }

    void anOlderSetKeepsItsMeaning() {
        const PackFiles files{
            {"charts.csv", "chart,label,dice,rows,units,owed\nresults,Results,1d6,roll,any,by Bob"},
            {"results.csv", "Roll,Result\n1-6,Target is eliminated"}};
        CHECK_LACKS(faultsOf(files), "error");
        CHECK_HOLDS(faultsOf(files), "warning: charts, row results, column units");
        Game game = writtenGame(files, "Side,Name\nRed,A");
        QVERIFY(
            game.entry(need(append(game, ruling("results --unit A --dice 1")))).detail->form() ==
            Detail::Form::PlainRoll);
        QVERIFY(!game.board().unit(UnitId{1})->lost);
    }

    void noTextBreaksIt() {
        const Strings words = split("Stands|target's Stands|starting "
                                    "Stands|Power|Points|Raw|Shaken|Order|Lost|target|loser|both|"
                                    "is|not|or|and|if|else|otherwise|loses|takes|gains|becomes|no "
                                    "longer|eliminated|rolls|on|Fire|again|at|under|that "
                                    "many|natural|6s|Cover|d6|2d6|d66|d0-9|v|4+|never|always|0|1|3|"
                                    "999999|½|x|/|+|-|(|)|=|<|>=|;|,|:|#|rounded up|1L|x1/2|<b>",
                                    "|");
        const Strings sound{
            "Stands x 2 if Raw else 1",
            "target is not Shaken and Stands >= 2",
            "Stands d6 at 4+ , 1 never",
            "d6 + Power v d6",
            "target loses that many Stands ; if Stands < 2 : rolls 3 on Fire at + 1",
            "both loses 1 Order ; rolls again"};
        QVERIFY(holdsForAll("a sheet's text", [&](std::mt19937& random) {
            Strings text = split(sound[random() % sound.size()], " ");
            for (std::size_t slips = random() % 3; slips-- > 0;) {
                text[random() % text.size()] =
                    random() % 4 == 0 ? "" : words[random() % words.size()];
            }
            return trySheetText(join(text, " "));
        }));
    }
};

ADJUTANT_SUITE(RulesSheetTest);

} // namespace adjutant::test

#include "rules_sheet_test.moc"
