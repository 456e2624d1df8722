#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/ledger/phrase.h"
#include "core/game/rolls/rulings.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/republic/play/unit_commands.h"
#include "tests/support/campaigns.h"
#include "tests/support/evenings.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace adjutant::test {

class StoryTest : public QObject {
    Q_OBJECT

    static Game skirmish() {
        return gameOf("side,player,corps,division,name,kind,grade,bases,gun,arrives,entry\n"
                      "Union,Ann,I Corps,1st,Iron,infantry,veteran,6,,,\n"
                      "Union,Ann,I Corps,1st,Hall,foot-artillery,veteran,1,m-rifle,,\n"
                      "Union,Ann,I Corps,1st,Cooper,foot-artillery,veteran,1,m-rifle,,\n"
                      "Union,Ann,XI Corps,2nd,Schurz,infantry,green,4,,10:40,the pike\n"
                      "Confederate,Bob,,Heth,Archer,infantry,average,4,,,\n"
                      "Confederate,Bob,,Heth,Davis,infantry,green,5,,,\n"
                      "Confederate,Bob,,Heth,Pender,leader,,,,,\n",
                      {.start = parseTimeOfDay("10:00"), .minutesATurn = 40});
    }

    /// Without the marks of emphasis.
    static std::string told(const Game& game, const ReportOptions& options = {}) {
        return replaced(toMarkdown(storyFor(game, options)), "*", "");
    }

private Q_SLOTS:

    void shotsAtOneTargetAreOneSentenceAndTheRestIsCounted() {
        Game game = skirmish();
        nextPhases(game, 1);
        need(append(game, ruling("maneuver --unit Iron --dice 9")));
        need(append(game, ruling("maneuver --unit Hall --dice 9")));
        nextPhases(game, 1);
        // 1M at 12", and 3M at 2": four morale hits demoralize.
        need(append(game, ruling("artillery --unit Hall --target Archer --range 12 --dice 5")));
        need(append(game, ruling("artillery --unit Cooper --target Archer --range 2 --dice 5")));
        need(append(game, ruling("artillery --unit Hall --target Davis --range 24 --dice 5")));
        need(append(game, ruling("artillery --unit Cooper --target Davis --range 2 --dice 9")));
        need(append(game, undoEntry));
        const std::string text = told(game);
        CHECK_HOLDS(text, "### Turn 1 · 10:00\n\nUnion artillery: Hall and Cooper fire on Archer, "
                          "which is demoralized.\n\nRoutine rolls: Maneuver ×2, Artillery ×1\n");
        CHECK_HOLDS(text, "Did the most: Cooper (Union), 3 hits; Hall (Union), 1\n");
        CHECK_HOLDS(text, "Took the most: Archer (Confederate), 4 hits\n");
        CHECK_LACKS(text, "begins");
        CHECK_LACKS(text, "?");
    }

    void anAmendedEntryReadsAsItsFinalResult() {
        Game game = skirmish();
        need(append(game, ruling("artillery --unit Hall --target Archer --range 12 --dice 5")));
        nextPhases(game, 12);
        // The 9 drifts from 3M to 3M 1B.
        need(append(game, amendment(1, "--range 2 --dice 9")));
        const std::string text = told(game);
        CHECK_HOLDS(text, "Turn 1 · 10:00\n\nUnion command: Hall fires on Archer, which is shaken "
                          "and loses one base.†");
        CHECK_HOLDS(text, "(1) 10:00: Hall fires on Archer");
        CHECK_HOLDS(text, "| Start | 12 | 9 |\n| 10:00 | 12 | 8 |\n| 10:40 | 12 | 8 |");
        CHECK_HOLDS(text, "Length: 2 turns, 10:00 to 10:40");
        CHECK_HOLDS(text, "Turn 2 · 10:40\n\nUnion command: Schurz arrives");
    }

    void notesStandOutAndFallenLeadersAreNamed() {
        Game game = skirmish();
        need(append(game, note("1. The *barn* is <i>burning</i>")));
        need(append(game, ruling("hors-de-combat --unit Pender --dice 9,9")));
        CHECK_HOLDS(toMarkdown(storyFor(game)),
                    "> **Note:** 1. The \\*barn\\* is &lt;i&gt;burning");
        CHECK_HOLDS(toHtml(storyFor(game)), "<b>Note</b> 1. The *barn* is &lt;i&gt;burning");
        CHECK_HOLDS(told(game), "Leaders lost: Pender (Confederate)");
    }

    void aLinkInANoteSurvivesMarkdown() {
        Game game = skirmish();
        need(append(game, note("Map at https://example.org/a_b?x=1&y=2#top, *roughly*")));
        CHECK_HOLDS(toMarkdown(storyFor(game)),
                    "Map at <https://example.org/a_b?x=1&y=2#top>, \\*roughly");
        need(append(game, note("“https://x.org/a” (see https://x.org/Ulm_(battle)) or https://")));
        CHECK_HOLDS(toMarkdown(storyFor(game)),
                    "“<https://x.org/a>” (see <https://x.org/Ulm_(battle)>) or https://");
    }

    void aChangeByHandReadsAsStoryAndOneLineTellsOfStandIns() {
        Game game = skirmish();
        need(append(game, [](const Game& now) {
            return phraseEntry(now, {{}, now.board().unitIds().front()}, "-2", "stragglers");
        }));
        // Enfilade is a stand-in, and shifts 1M to 2M.
        need(append(
            game,
            ruling("artillery --unit Hall --target Archer --range 12 --with enfilade --dice 5")));
        const std::string text = toMarkdown(storyFor(game));
        CHECK_HOLDS(text, "Iron loses 2 bases (stragglers).");
        CHECK_HOLDS(text, "The one result rests on stand-ins");
        CHECK_HOLDS(text, "which is rattled.");

        for (const bool lost : {true, false}) {
            need(append(game, [lost](const Game& now) {
                return changesEntry(now,
                                    {{{lostStat().id, now.board().unitIds().back()}, !lost, lost}},
                                    lost ? "" : "a slip");
            }));
        }
        CHECK_LACKS(told(game), "is lost (a slip)");
    }

    void theVerdictIsKeptButNotInAScenario() {
        Game game = skirmish();
        need(append(game, [](const Game& now) {
            return scenarioEntry(now,
                                 {{"winner", "Union"}, {"summary", "- Close.\r\nVery close."}});
        }));
        const Game reopened =
            need(Session::open(need(Session::create(freshFolder() / "g", game)).path())).game();
        CHECK_HOLDS(told(reopened), "## Victory: Union\n\n\\- Close.\n\nVery close.\n");
        CHECK_LACKS(told(freshStart(reopened)), "Victory");
    }

    void underFogTheSummaryHasOnlyOnesOwnFigures() {
        Game game = skirmish();
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        need(append(game, ruling("artillery --unit Hall --target Archer --range 2 --dice 9")));
        const std::string text = told(game, {.viewer = Viewer::ofSide("Union")});
        CHECK_HOLDS(text, "Hall fires on Archer, which loses one base.");
        CHECK_HOLDS(text, "#### Union\n");
        CHECK_LACKS(text, "| Heth |");
        CHECK_LACKS(text, "| In all | 1 |");
        CHECK_LACKS(text, "shaken");
        CHECK_LACKS(text, "the most");
    }

    void aCampaignIsItsMonthsAndBattles() {
        const Game game = playedCampaign();
        const std::string text = told(game);
        QCOMPARE(asText(text).count(
                     QRegularExpression("#### [^\n]*(Ulm|Trafalgar|Caldiero|Krems|Austerlitz)")),
                 5);
        CHECK_HOLDS(text, "Length: 3 months, October 1805 to December 1805");
        CHECK_HOLDS(text, "Political points: France ");
        CHECK_HOLDS(text, "| Brest Fleet | fleet · 17 ships");
        CHECK_LACKS(text, "fires");
        CHECK_HOLDS(text, "#### Battle of Ulm · clear terrain");
        CHECK_HOLDS(text, "The day's losses: France ");
        CHECK_HOLDS(text, "| Ships lost | Ships left |");
    }

    void aPlayersSheetHasArrivalsAndOnlyTheirSidesCode() {
        const std::map<Seat, std::string> links{{{"Union", "Ann"}, "http://host/t/ann/"},
                                                {{"Confederate", "Bob"}, "http://host/t/bob/"}};
        const std::string text = toMarkdown(
            playersSheets(sheetsOf(skirmish(), {.viewer = Viewer::ofSide("Union")}), links));
        CHECK_HOLDS(text, "| **10:40, the pike** | Schurz | ☐ |");
        CHECK_HOLDS(text, "| **I Corps / 1st** |");
        CHECK_HOLDS(text, "/t/ann/");
        CHECK_LACKS(text, "/t/bob/");
    }

    void anAssaultIsOneItemAndSharingItsHitsIsNoAmendment() {
        Game game = skirmish();
        need(append(game, ruling("assault --attacker Iron --defender Archer --defender Davis "
                                 "--column pitched-battle --dice 10,1")));
        need(append(game, [](const Game& now) -> Result<Entry> {
            ADJ_TRY(auto past, reopen(now, EntryNumber{1}));
            // 11 against 1 reads D 4P 2B.
            const auto& defenders = past.request.participants.targets;
            past.request.sharing = republic::asSharing(
                {{defenders[0], {.bases = 1, .panic = 4}, republic::ShareOf::Each},
                 {defenders[1], {.bases = 1, .panic = 4}, republic::ShareOf::Each}});
            return amendEntry(now, past);
        }));
        CHECK_HOLDS(told(game), "Union command: Iron assaults Archer and Davis: ");
        CHECK_HOLDS(told(game), "Davis loses one base, panics and must");
        CHECK_LACKS(told(game), "†");
        CHECK_LACKS(toMarkdown(logFor(game)), "~~");
        const Session stored =
            need(Session::open(need(Session::create(freshFolder() / "g", game)).path()));
        QVERIFY(
            republic::sharesOf(stored.game().entry(EntryNumber{2}).ruling()->request).at(1).of ==
            republic::ShareOf::Each);
    }

    void aRangeOfTurnsHasItsOwnLosses() {
        Game game = skirmish();
        need(append(game, ruling("artillery --unit Hall --target Archer --range 2 --dice 9")));
        nextPhases(game, 9);
        need(append(game, ruling("hors-de-combat --unit Pender --dice 9,9")));
        CHECK_HOLDS(told(game, {.lastTurn = 1}), "| In all | 1 | 8 | 11% |");
        CHECK_LACKS(told(game, {.lastTurn = 1}), "Leaders lost");
        CHECK_HOLDS(told(game, {.firstTurn = 2}), "| In all | 0 | 8 | 0% |");
        CHECK_HOLDS(told(game, {.firstTurn = 2}), "Leaders lost: Pender");
        CHECK_LACKS(told(game, {.firstTurn = 7}), "Losses");
    }

    void afterAVoidALaterShotTellsOnlyItsHits() {
        Game game = skirmish();
        need(append(game, ruling("artillery --unit Hall --target Archer --range 2 --dice 5")));
        need(append(game, ruling("artillery --unit Cooper --target Archer --range 12 --dice 5")));
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{1}, ""); }));
        CHECK_HOLDS(told(game), "Cooper fires on Archer, which takes 1M.");
    }

    void underFogACampaignStillTellsWhoWon() {
        Game game = playedCampaign();
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        const std::string text = told(game, {.viewer = Viewer::ofSide("Britain")});
        CHECK_HOLDS(text, "Austria breaks: France wins");
        CHECK_HOLDS(text, "Political points: " + pointsIn(game));
        CHECK_HOLDS(text, "Napoleon 5.5.6");
        CHECK_LACKS(text, "inf ·");
    }

    void aVoidStepLeavesOneBattle() {
        Game game = playedCampaign();
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{3}, ""); }));
        QCOMPARE(asText(told(game)).count("#### Battle of Ulm"), 1);
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{1}, ""); }));
        CHECK_LACKS(told(game), "Battle of Ulm");
    }

    void aWideTableComesInParts() {
        std::string headings = "1d6";
        std::string cells;
        for (int column = 1; column <= 20; ++column) {
            headings += fmt::format(",C{}", column);
            cells += ",Disorder";
        }
        const Game game = emptyGame(
            "own", {{"charts.csv", "chart,label,dice,rows,columns\nwide,Wide,1d6,roll,choice\n"},
                    {"wide.csv", headings + "\n1-6" + cells}});
        QCOMPARE(asText(toMarkdown(chartSheet(quickReference(game.rules(), game.charts()))))
                     .count("| **1-6** |"),
                 2);
    }
};

ADJUTANT_SUITE(StoryTest);

} // namespace adjutant::test

#include "story_test.moc"
