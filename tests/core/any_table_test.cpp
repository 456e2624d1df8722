#include "core/charts/own/import/guess.h"
#include "core/charts/own/proposal.h"
#include "core/charts/own/table_chart.h"
#include "core/charts/own/wording.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/report/formats.h"
#include "core/rules/own/rules.h"
#include "core/session/rule_sets.h"
#include "core/tables/files/grid_text.h"
#include "core/tables/files/pack_files.h"
#include "core/tables/import/table_shapes.h"
#include "tests/support/games.h"
#include "tests/support/property.h"

namespace adjutant::test {

// Expected values are worked by hand from the tables in tests/data/house-charts.
class AnyTableTest : public QObject {
    Q_OBJECT

    static std::string readingOf(const std::string& line) {
        const auto entry = ruling(line)(houseGame("own"));
        if (!entry) {
            return entry.error().message;
        }
        const auto& [total, row, column, text, missing, dice, rolled] =
            entry->ruling()->outcome.as<own::Reading>();
        return join({total ? std::to_string(*total) : "", row.value_or(""), column.value_or(""),
                     text.value_or("")},
                    " | ");
    }

    static std::string faultsOf(PackFiles files) {
        files.merge(need(readPackFolder(dataFile("house-charts"))));
        Faults faults;
        compileFiles(*need(findRuleSet("republic")), files, faults, Author::User);
        return errorOf(firstError(faults));
    }

    static std::string oddsOf(const Game& game, const std::string& chart,
                              const own::Choices& chosen, int outOf) {
        Strings lines;
        const auto lookup = need(own::Lookup::of(
            own::findChart(*game.charts(), {chart})->definition(), own::Query{chosen}));
        for (const auto& [reading, chance] : need(lookup.odds())) {
            lines.push_back(fmt::format("{} {:.4g}", own::readingText(reading), chance * outOf));
        }
        return join(lines);
    }

    static std::string proposalFor(const std::string& text) {
        const SheetPart part = need(partsOf({.text = text})).parts.at(0);
        const auto table = tableOf(part.rows);
        if (!table) {
            return table.error().message;
        }
        const own::Proposal proposal = own::propose(*table, part, "Name");
        const auto kind = [](const std::optional<own::ScaleKind>& scale) {
            return scale ? nameOf(*scale) : "asks";
        };
        return fmt::format("{}/{}/{}/{} {}x{}", proposal.label, proposal.dice, kind(proposal.rows),
                           kind(proposal.columns), table->rows.size(), table->headings.size() - 1);
    }

    static std::string sentence(const Game& game, int number,
                                const Viewer& viewer = Viewer::umpire()) {
        const auto view = viewEntry(game, EntryNumber{number}, viewer);
        return view ? entryText(game, *view) : "(unseen)";
    }

private Q_SLOTS:

    void bandsAreReadAsPeopleWriteThem() {
        for (const auto& [written, meant] :
             std::vector<std::pair<std::string, std::string>>{{"3", "3"},
                                                              {"1-5", "1-5"},
                                                              {"1–5", "1-5"},
                                                              {"2,3", "2-3"},
                                                              {"9+", "9+"},
                                                              {"9 or more", "9+"},
                                                              {"≥9", "9+"},
                                                              {"2 or less", "2 or less"},
                                                              {"≤2", "2 or less"},
                                                              {"<3", "2 or less"},
                                                              {"-3 to -1", "-3 to -1"},
                                                              {"01-05", "1-5"},
                                                              {"96-00", "96-100"},
                                                              {"5-1x", "none"},
                                                              {"1 or less, 2+", "none"},
                                                              {"", "none"},
                                                              {"99999999999999999999", "none"}}) {
            const auto band = parseBand(written);
            CHECK_TEXT(band ? bandText(*band) : "none", meant);
        }
    }

    void eachKindOfAxisFindsItsCell() {
        for (const auto& [line, expected] : std::vector<std::pair<std::string, std::string>>{
                 {"mist --dice 4", "4 | 4-5 | Haze · Sight 12 inches"},
                 {"melee --column 7:3 --dice 3", "3 | 3-4 | 2:1 | DR"},
                 {"melee --column 1:5 --dice 1", "1 | 2 or less | 1:2 | AE"},
                 {"melee --column 7:3 --with walls --dice 3", "3 | 3-4 | 1:1 | -"},
                 {"melee --column 1:1 --with fort --dice 3", "3 | 3-4 | 1:2 | AR"},
                 {"melee --column 2:1 --with colonel=2 --dice 6", "8 | 5+ | 2:1 | DE"},
                 {"melee --column 2:1 --with flank --dice 2", "2 | 3-4 | 2:1 | DR"},
                 {"volley --column 9 --dice 5,5", "10 | 10+ | 6 | 2M"},
                 {"volley --column 40 --dice 7", "7 | 7-9 | 10 | 2M"},
                 {"carbine --row 6 --dice 8", "8 | 6 | 8-9 | Kill"},
                 {"carbine --row 6.5 --dice 0", "0 | 12 | 0-4 | Miss"},
                 {"events --dice 1,6", "16 | 11-16 | Quiet"},
                 {"events --with scouts --dice 1,6", "21 | 21-56 | Rumour"},
                 {"march --row horse --column field", "Horse | Field | 16"},
                 {"march --row foot", "Foot | 12 · 8"},
                 {"3d6 --dice 1,2,6", "9"}}) {
            CHECK_TEXT(readingOf(line), expected);
        }
    }

    void whatCannotBeReadIsRefusedByName() {
        CHECK_HOLDS(readingOf("carbine --row 13 --dice 5"),
                    "Carbine: '13' is beyond the last row, '12'");
        CHECK_HOLDS(readingOf("volley --column 2 --dice 3,4"),
                    "Volley: '2' is under the first column, '3'");
        CHECK_HOLDS(readingOf("melee --column 3:1 --dice 5"),
                    "melee, row 5+, column 3:1: the cell is empty");
        CHECK_HOLDS(readingOf("melee --column 3:0x --dice 5"), "two strengths");
        CHECK_HOLDS(readingOf("melee --column 1:1 --with walls --with fort --dice 5"), "fort");
        CHECK_HOLDS(readingOf("volley --column 3 --dice 13"), "13");
        for (const char* dice : {"11d6", "1d101", "0d6", "1d1", "99999999999d6"}) {
            QVERIFY2(!DiceCode::parse(dice), dice);
        }
    }

    void d66IsTwoDiceHoweverItIsWritten() {
        for (const char* dice : {"d66", "1D66", "d066", "01d66"}) {
            CHECK_TEXT(need(DiceCode::parse(dice)).text(), "d66");
        }
    }

    void faultsNameTheChartTheCellAndTheCause() {
        const std::string index = "chart,label,dice,rows,columns\n";
        for (const auto& [file, content, fault] : std::vector<std::array<std::string, 3>>{
                 {"mist.csv", "Roll,Sight\n1-3,a\n5-6,b",
                  "mist, row 5-6, column Roll: the bands '1-3' and '5-6' leave a gap: no band "
                  "holds 4"},
                 {"mist.csv", "Roll,Sight\n1-4,a\n4-6,b", "'1-4' and '4-6' overlap: both hold 4"},
                 {"mist.csv", "Roll,Sight\n1-3,a,b\n4-6,c", "mist: the table is ragged: row '1-3'"},
                 {"mist.csv", "Roll,Sight\n1-3,a\nlots,b", "mist, row lots"},
                 {"charts.csv", index + "mist,Mist,12d6,roll,", "charts, row mist, column dice"},
                 {"charts.csv", index + "rally,Rally,1d6,roll,",
                  "the rules already use the id 'rally'"},
                 {"charts.csv", index + "mist,Mist,1d6,roll,roll", "cannot both be the roll"}}) {
            PackFiles files{{file, content}};
            if (file == "charts.csv") {
                Faults faults;
                files["mist.csv"] = "Roll,Sight\n1-6,a";
                compileFiles(*need(findRuleSet("republic")), files, faults, Author::User);
                Strings all;
                std::ranges::transform(faults, std::back_inserter(all), &Fault::text);
                CHECK_HOLDS(join(all), fault);
            } else {
                CHECK_HOLDS(faultsOf(files), fault);
            }
        }
        std::string tall = "Roll,Sight\n";
        for (int row = 1; row <= 201; ++row) {
            tall += fmt::format("{},a\n", row);
        }
        CHECK_HOLDS(faultsOf({{"mist.csv", tall}}), "limit of 200 rows");
    }

    void diceThatAreNotTheTablesGetAWarning() {
        for (const auto& [table, warning] :
             {std::pair("2d6,Sight\n2-4,a\n5-12,b", "the corner says 2d6"),
              {"Roll,Sight\n2-6,a\n7-12,b", "every roll of 1d6"}}) {
            Faults faults;
            compileFiles(own::rules(),
                         {{"charts.csv", "chart,dice,rows\nmist,1d6,roll"}, {"mist.csv", table}},
                         faults);
            CHECK_HOLDS(faults.at(0).message, warning);
        }
    }

    void oddsAreExact() {
        const Game game = houseGame("own");
        // Two dice show 2-6 in 15 ways, 7-9 in 15 and 10 or more in 6.
        CHECK_TEXT(oddsOf(game, "volley", {.column = "10"}, 36), "1M 15, 2M 15, 2M 1B 6");
        CHECK_TEXT(oddsOf(game, "melee", {.column = "3:1", .picks = {{{"colonel"}, 1}}}, 6),
                   "DR 1, DE 2, not entered 3");
        CHECK_TEXT(oddsOf(game, "events", {.picks = {{{"scouts"}, 1}}}, 36),
                   "Quiet 5, Rumour 24, Courier 7");
        const auto totals = need(DiceCode::parse("10d100")).totals();
        QCOMPARE(totals.size(), 991U);
        QCOMPARE(totals[1].probability * 1e20, 10.0);
    }

    void aTableIsReadHoweverItWasCopied() {
        for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
                 {"Roll\tWind\n1-4\tCalm\n5-6\tGale\n", "Name/1d6/roll/choice 2x1"},
                 {"Supply\r\n\r\nD10;1-2;3-10\r\nFoot;Low;Full\r\nGuns;Out;Full\r\n",
                  "Supply/1d10/choice/roll 2x2"},
                 {"| Roll | Old | New |\n|--|--|--|\n| 2–6 | Runs | Runs |\n| 7–12 | Holds | Runs "
                  "|",
                  "Name/2d6/roll/choice 2x2"},
                 {"Roll  Wind\n1-9  Light airs\n10-20  Full gale", "Name/1d20/roll/choice 2x1"},
                 {"Die,1:2,1-1,3:2\n1-3,a,b,c\n4-6,d,e,f", "Name/1d6/roll/odds 2x3"},
                 {"Die,4,8,12\n0-4,a,b,c\n5-9,d,e,f", "Name/d0-9/roll/asks 2x3"},
                 {"Roll,Event\n11-36,a\n41-66,b", "Name/d66/roll/choice 2x1"},
                 {"Roll,Event\n01-50,a\n51-00,b", "Name/1d100/roll/choice 2x1"},
                 {"Roll,Event\n1-3,a\n4-7,b", "Name//roll/choice 2x1"},
                 {"D6 Result\n1-3 Retreat, disordered\n4-6 Stand, fire",
                  "Name/1d6/roll/choice 2x1"},
                 {"2D10\tEvent\n01-50\ta\n51-00\tb", "Name/1d100/roll/choice 2x1"},
                 {"Summer\tWinter\n1-2\tRain\tSnow\n3-6*\tSun\tFrost\nNote: reroll\n",
                  "Name/1d6/roll/choice 2x2"},
                 {"```\n|D6|Wind|\n|-|-|\n|1-3|a|\n|4-6|b|\n```", "Name/1d6/roll/choice 2x1"},
                 {"1d6+1,Event\n2-4,a\n5-7,b", "Name/1d6+1/roll/choice 2x1"},
                 {"Troops,Road\nFoot,12\nHorse,24\nGuns on the road,",
                  "Name//choice/choice 3x1"}}) {
            CHECK_TEXT(proposalFor(text), expected);
        }
        CHECK_HOLDS(proposalFor("Dear umpire"), "this is no table");
    }

    void hitsFallOnTheTargetAndAnAmendmentTakesThemBack() {
        Game game = houseGame("republic");
        const std::string fresh = stateOf(game, "Texas");
        need(append(game, ruling("volley --column 10 --target Texas --dice 6,6")));
        CHECK_HOLDS(lowercase(stateOf(game, "Texas")), "rattled");
        CHECK_HOLDS(stateOf(game, "Texas"), "3");
        need(append(game, amendment(1, "--column 3 --dice 4")));
        CHECK_TEXT(stateOf(game, "Texas"), fresh);
        need(append(game, [](const Game& now) {
            return overruleEntry(now, EntryNumber{1}, "1M", "a stray shot");
        }));
        CHECK_HOLDS(lowercase(stateOf(game, "Texas")), "unformed");
    }

    void underFogTheEnemySeesOnlyWhatBefellTheTarget() {
        const auto seen = [](const std::string& line) {
            Game game = houseGame("republic");
            need(append(game, [](const Game& now) { return fogEntry(now, true); }));
            need(append(game, ruling(line)));
            return wholeText(game, Viewer::ofSide("Union"));
        };
        CHECK_TEXT(seen("volley --column 10 --target Texas --dice 5,5"),
                   seen("volley --column 12 --target Texas --dice 6,5 --for secret"));
        CHECK_HOLDS(seen("volley --column 10 --target Texas --dice 5,5"),
                    "Volley: Texas loses 1 base");
        CHECK_HOLDS(seen("mist --dice 6 --public"), "Thick");
    }

    void hitsInAWholeRowFallToo() {
        Game game = houseGame("republic", {{"mist.csv", "d6,Note,Hits\n1-6,Grapeshot,2M"}});
        need(append(game, ruling("mist --target Texas --dice 1")));
        CHECK_HOLDS(stateOf(game, "Texas"), "rattled");
    }

    void percentileDiceFromZeroAreEven() {
        CHECK_TEXT(
            oddsOf(houseGame("own", {{"charts.csv",
                                      replaced(need(readFile(dataFile("house-charts/charts.csv"),
                                                             Megabytes{1})),
                                               "mist,1d6", "mist,1d100")},
                                     {"mist.csv", "d100,Sight\n00-49,Low\n50-99,High"}}),
                   "mist", {}, 100),
            "Low 50, High 50");
    }

    void aResultRestsOnTheHeadingThatItJustMissed() {
        const Game game =
            houseGame("own", {{"carbine.csv", "Range,0-9\n6?,Kill\n12,Hit\n18?,Miss"}});
        QCOMPARE(need(ruling("carbine --row 8 --dice 1")(game)).trace.read().standIns,
                 (std::vector<CellRef>{{"carbine", "6", "Range"}}));
    }

    void rollsAndTheirChartsSurviveTheFile() {
        for (const RuleSet* rules : ruleSets()) {
            Game game = houseGame(rules->id());
            for (const char* line :
                 {"melee --column 7:3 --with colonel=2 --dice 1", "volley --column 6 --dice 8",
                  "carbine --row 2 --dice 0", "march --row foot",
                  "10d100 --dice 505 --for \"the long shot\""}) {
                need(append(game, ruling(line)));
            }
            need(append(game, nextPhaseEntry));
            const Path path = need(Session::create(freshFolder() / "game", game)).path();
            const std::string bytes = need(readFile(path, Megabytes{9}));
            const Session again = need(Session::open(path));
            CHECK_TEXT(wholeText(again.game()), wholeText(game));
            QVERIFY(again.game().charts()->pack == game.charts()->pack);
            CHECK_HOLDS(sentence(again.game(), 5), "10d100 for the long shot: 505 [total 505");
            QVERIFY(need(readFile(path, Megabytes{9})) == bytes);
        }
    }

    void anyThrowAmendedWithItsOwnDiceReadsTheSame() {
        const Game start = houseGame("own");
        QVERIFY(holdsForAll("amending changes nothing", [&](std::mt19937& random) {
            const auto face = [&] { return 1 + (random() % 6); };
            Game game = start;
            const Strings lines{
                fmt::format("melee --column {}:{} --with walls --with colonel --dice {}", face(),
                            face(), face()),
                fmt::format("volley --column {} --dice {},{}", 2 + (face() * 2), face(), face()),
                fmt::format("events --with scouts --dice {},{}", face(), face())};
            need(append(game, ruling(lines[random() % lines.size()])));
            const Entry again = need(amendment(1, "")(game));
            const Entry& first = game.entry(EntryNumber{1});
            return again.ruling()->outcome == first.ruling()->outcome &&
                           again.chance == first.chance
                       ? ""
                       : sentence(game, 1);
        }));
    }

    void aCellStaysTextInEveryExport() {
        Game game =
            houseGame("own", {{"mist.csv", "Roll,Sight\n1-3,=1+1\n4-6,<b>bold</b> & *so*"}});
        need(append(game, ruling("mist --dice 5")));
        const std::string html = toHtml(logFor(game)) + toHtml(storyFor(game)) +
                                 toHtml(chartSheet(quickReference(game.rules(), game.charts())));
        CHECK_HOLDS(html, "Morning mist: &lt;b&gt;bold");
        CHECK_HOLDS(html, "=1+1");
        CHECK_LACKS(html, "<b>bold");
        const Path folder = freshFolder();
        need(writePackFolder(game.charts()->pack, folder));
        CHECK_LACKS(need(readFile(folder / "mist.csv", Megabytes{1})), ",=1+1");
        Faults faults;
        QVERIFY(
            compileFiles(own::rules(), need(readPackFolder(folder)), faults, Author::User)->pack ==
            game.charts()->pack);
    }

    void aGameOfOwnRulesKeepsItsSidesAndPhases() {
        Game game = houseGame("own", {{"turn-sequence.csv", "phase\nCommand\nFire"},
                                      {"settings.csv", "setting,value\nsides,French; Allies"}});
        QCOMPARE(game.charts()->phases.front().charts, std::vector<ChartId>{{"mist"}});
        nextPhases(game, 3);
        CHECK_TEXT(fmt::format("{} {} {}", game.moment().turn, game.moment().side,
                               game.moment().phase.text),
                   "1 Allies fire");
    }
};

ADJUTANT_SUITE(AnyTableTest);

} // namespace adjutant::test

#include "any_table_test.moc"
