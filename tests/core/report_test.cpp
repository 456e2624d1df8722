#include "core/base/files/csv.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/eia/play/commands.h"
#include "tests/support/games.h"

namespace adjutant::test {

class ReportTest : public QObject {
    Q_OBJECT

    /// Entry 1 costs Texas a base, 2 is undone by 3, and 16 falls in turn 2.
    static Game twoTurns() {
        Game game = rosterGame();
        need(append(game,
                    ruling(R"(artillery --unit "Battery A" --range 2 --target Texas --dice 9)")));
        need(append(game, ruling("rally --unit Georgia --dice 1")));
        need(append(game, undoEntry));
        nextPhases(game, 12);
        need(append(game, ruling("maneuver --unit Iron --dice 4")));
        return game;
    }

    static std::string numbersIn(const Game& game, const ReportOptions& options) {
        Strings numbers;
        for (const ReportEntry& entry : need(makeReport(game, options)).entries) {
            if (entry.view.kind != EntryKind::NextPhase) {
                numbers.push_back(std::to_string(toInt(entry.view.number)));
            }
        }
        return join(numbers, " ");
    }

private Q_SLOTS:

    void theUserChoosesWhatShows() {
        const Game game = twoTurns();
        CHECK_TEXT(numbersIn(game, {}), "1 2 3 16");
        CHECK_TEXT(numbersIn(game, {.undone = false}), "1 16");
        CHECK_TEXT(numbersIn(game, {.firstTurn = 2}), "16");
        CHECK_TEXT(numbersIn(game, {.side = "Confederate"}), "1 2 3");
        CHECK_TEXT(numbersIn(game, {.unit = UnitId{2}}), "16");
        CHECK_LACKS(toPlainText(need(makeReport(game, {}))), "Drift on 9");
        CHECK_HOLDS(toPlainText(need(makeReport(game, {.reasons = true}))), "Drift on 9");
    }

    void theSummaryFollowsTheTurns() {
        const Report report = need(makeReport(twoTurns(), {}));
        QCOMPARE(report.course.size(), 3U);
        QCOMPARE(report.course[0].sides[1].strength, 9);
        // Texas has 3 of the 8 morale hits that the side's two units could take.
        QVERIFY(report.course[1].sides[1] ==
                (SideTotals{"Confederate", 8, 1, 0.625, {{"River Division", 8, 1}}}));
        CHECK_HOLDS(toMarkdown(storyFor(twoTurns())), "| **In all** | **1** | **8** | **11%** |");
    }

    void diceStatisticsCoverTheGameAcrossRestarts() {
        const Path path = need(Session::create(freshFolder() / "game", twoTurns())).path();
        for (int i = 0; i < 10; ++i) {
            need(need(Session::open(path)).append(ruling("maneuver --unit Iron --dice 10")));
        }
        const auto runs = need(makeReport(need(Session::open(path)).game(), {})).dice;
        QCOMPARE(runs.size(), 1U);
        QVERIFY(runs[0].counts == (std::vector{0, 0, 0, 1, 0, 0, 0, 0, 1, 10}));
        CHECK_HOLDS(runs[0].verdict(), "high");
    }

    void standInsDiceAndChancesAreShown() {
        const std::string text = toMarkdown(logFor(twoTurns()));
        // A veteran allows every action on 3 or more.
        CHECK_HOLDS(text, "- ***16.*** Iron");
        CHECK_HOLDS(text, "(die 4 · 80% chance)");
    }

    void battlesPrintRoundByRound() {
        Game game = emptyGame("eia");
        need(append(game, battle("--chits assault/counterattack")));
        for (int i = 0; i < 4; ++i) {
            need(append(game, [](const Game& now) { return eia::rollEntry(now, {1}); }));
        }
        CHECK_HOLDS(toMarkdown(logFor(game)),
                    "### A against D, round 2\n\n- **4.** Round 2: A fires");
    }

    void usersTextStaysText() {
        Game game = emptyGame("republic");
        for (const char* text : {"<b>1st</b>", "=SUM(A1)", "a|b *c*", "Légion étrangère"}) {
            need(append(game, note(text)));
        }
        const Report report = need(makeReport(game, {.title = "</title><script>"}));
        const std::string html = toHtml(fullLog(report));
        CHECK_HOLDS(html, "&lt;b&gt;1st&lt;/b&gt;");
        CHECK_LACKS(html, "<script>");
        CHECK_HOLDS(toMarkdown(fullLog(report)), "a\\|b \\*c\\*");
        CHECK_LACKS(toMarkdown(fullLog(report)), "<b>");
        CHECK_HOLDS(toCsv(report), ",'=SUM(A1),");
        Strings notices;
        CHECK_TEXT(need(readCsv(toCsv(report), {"number"}, {10, 20}, Author::User, notices))
                       .back()
                       .cells.at(7),
                   "Légion étrangère");
    }

    void sheetsShowTheUnitsAsTheyStand() {
        const Game game = twoTurns();
        CHECK_HOLDS(toMarkdown(playersSheets(sheetsOf(game, {}))), "| ☒☒☒☐ | ☒☐☐☐ | ☐☐☐☐ |");
        const std::string charts =
            toMarkdown(chartSheet(quickReference(game.rules(), game.charts())));
        CHECK_HOLDS(charts, "Republic 1.0 · 15-18 mm");
        CHECK_HOLDS(charts,
                    "| Target in medium cover | *-1* |\n| or Target in heavy cover | *-2* |");
        CHECK_HOLDS(charts, "| **M Rifle** | *4M 1B* | 3M 1B |");
        CHECK_LACKS(charts, "?");
        const Game empires = emptyGame("eia");
        CHECK_HOLDS(toMarkdown(chartSheet(quickReference(empires.rules(), empires.charts()))),
                    "*+1* with a cavalry leader");
        CHECK_HOLDS(
            toMarkdown(chartSheet(quickReference(empires.rules(), empires.charts()))),
            "| **Assault** | A 2-3/3-3/3-3 / D 2-1/2-1/2-2 / A\\* 3-1/3-1 / D\\* 4-4/4-4 / (I) |");
    }

    void longWorkCanBeCancelled() {
        QVERIFY(makeReport(twoTurns(), {}, [](std::size_t done, std::size_t) { return done < 3; })
                    .error()
                    .cause == Cause::Cancelled);
    }

    void oneSidesReportLeavesOutTheUmpiresNotes() {
        Game game = rosterGame();
        need(append(game, note("for all")));
        need(append(game, note("the ford is shallow", {Scope::Umpire})));
        CHECK_TEXT(numbersIn(game, {.side = "Union"}), "1");
    }

    void theGraphsStartAtTheFirstTurnAsked() {
        const Report report = need(makeReport(twoTurns(), {.firstTurn = 2}));
        QCOMPARE(report.course.size(), 2U);
        QCOMPARE(report.course[0].sides[1].strength, 8);
    }

    void anAmendmentStandsBesideWhatItReplaces() {
        Game game = twoTurns();
        need(append(game, amendment(1, "--dice 2")));
        const std::string text = toMarkdown(logFor(game));
        QVERIFY(text.find("Entry 1 amended") < text.find("Georgia rallies"));
        CHECK_HOLDS(text, "Georgia rallies");
    }
};

ADJUTANT_SUITE(ReportTest);

} // namespace adjutant::test

#include "report_test.moc"
