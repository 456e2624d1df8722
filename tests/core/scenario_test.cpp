#include "core/game/commands.h"
#include "core/game/fresh_start.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/view.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/units/formations.h"
#include "core/rules/republic/units/roster_file.h"
#include "tests/support/games.h"

#include <QTest>

namespace adjutant::test {

class ScenarioTest : public QObject {
    Q_OBJECT

    static Game battle() {
        return gameOf(
            "side,corps,division,name,kind,grade,bases,arrives,entry\n"
            "Blue,I,,Webb,leader\nBlue,I,1st,Hale,leader\nBlue,I,1st,Iron,infantry,veteran,1\n"
            "Blue,I,2nd,Ames,leader\nBlue,I,2nd,Iron,infantry,green,4\nBlue,II,1st,Iron,infantry,"
            "green,4,10:41,The pike\n"
            "Grey,,Hill,Texas,infantry,elite,5\nGrey,,Hill,Late,infantry,elite,5,1,The ford\n",
            {.title = "Mill Creek", .start = TimeOfDay{600}});
    }

    static Command formation(const std::string& name, const republic::FormationChange& change) {
        return [=](const Game& game) {
            return republic::formationEntry(
                game, need(pickFormation(republic::boardOf(game).boardUnits(), name)), change);
        };
    }

    static std::string seenBy(const Game& game, const std::string& side) {
        return wholeText(game, Viewer::ofSide(side));
    }

private Q_SLOTS:

    void timesAreReadAsPeopleWriteThem() {
        for (const char* typed : {"14:00", "2 pm", "2PM", "2:00 p.m.", "1400", "14.00", "14h00",
                                  "14:00:00", "2:00:00 PM"}) {
            CHECK_TEXT(timeText(parseTimeOfDay(typed).value()), "14:00");
        }
        CHECK_TEXT(timeText(parseTimeOfDay("12:10 am").value()), "00:10");
        for (const char* typed : {"4", "120", "25:00", "10:60", "13 pm", "dawn"}) {
            QVERIFY2(!parseTimeOfDay(typed), typed);
        }
    }

    void aTimeIsTheFirstTurnAtOrAfterIt() {
        const Clock day{TimeOfDay{600}, 40};
        QCOMPARE(day.turnAt(TimeOfDay{760}), 5);
        QCOMPARE(day.turnAt(TimeOfDay{761}), 6);
        QCOMPARE(day.turnAt(TimeOfDay{540}), 1);
        const Clock night{TimeOfDay{23 * 60}, 40};
        QCOMPARE(night.turnAt(TimeOfDay{20}), 3);
        CHECK_TEXT(timeText(night.timeOf(3)), "00:20");
    }

    void aUnitComesOnAsItsSidesTurnBegins() {
        Game game = battle();
        CHECK_LACKS(seenBy(game, "Blue"), "Late");
        CHECK_HOLDS(errorOf(append(game, ruling("maneuver --unit Late --dice 5"))),
                    "Late has not arrived: it is due in turn 1");
        nextPhases(game, 4);
        CHECK_HOLDS(viewEntry(game, EntryNumber{4}, Viewer::umpire())->sentence,
                    "Late arrives: The ford");
        CHECK_HOLDS(seenBy(game, "Blue"), "Late");
        // 10:41 is after turn 2, at 10:40.
        nextPhases(game, 5);
        CHECK_TEXT(momentText(game, game.moment()), "Turn 2 · 10:40 · Blue · Command phase");
        CHECK_HOLDS(stateOf(game, "Iron (II)"), "due at 10:41");
        nextPhases(game, 9);
        CHECK_LACKS(stateOf(game, "Iron (II)"), "due");
        need(append(game, undoEntry));
        CHECK_HOLDS(stateOf(game, "Iron (II)"), "due");
    }

    void theUmpireBringsOnOrHoldsBackAndUndoes() {
        Game game = battle();
        need(append(game, formation("Hill", {.arrives = "later"})));
        CHECK_HOLDS(stateOf(game, "Late"), "due in turn 2");
        CHECK_LACKS(stateOf(game, "Texas"), "due");
        CHECK_LACKS(seenBy(game, "Blue"), "turn 2");
        need(append(game, formation("II", {.arrives = "now"})));
        need(append(game, ruling("maneuver --unit II:Iron --dice 5")));
        need(append(game, undoEntry));
        need(append(game, undoEntry));
        CHECK_HOLDS(stateOf(game, "Iron (II)"), "due at 10:41");
    }

    void repeatedNamesAreToldApartByAsLittleAsWillDo() {
        Game game = battle();
        const auto& units = republic::boardOf(game).units();
        CHECK_TEXT(units[2].label + units[4].label + units[5].label,
                   "Iron (1st)Iron (2nd)Iron (II)");
        QVERIFY(units[5].isUnseen());
        CHECK_HOLDS(errorOf(game.board().pickUnit("Iron")),
                    "choose from I:1st:Iron, 2nd:Iron, II:Iron");
        CHECK_HOLDS(errorOf(game.board().pickUnit("1st:Iron")), "more than one");
        QCOMPARE(toInt(need(game.board().pickUnit("Blue:I:1st:Iron"))), 3);
        need(append(game, formation("II", {.arrives = "now"})));
        QCOMPARE(divisionsOf(republic::boardOf(game).boardUnits()).size(), 4U);
    }

    void aFormationIsHiddenAndHandedOverInOneEntry() {
        Game game = battle();
        need(append(game, formation("I", {.hidden = true, .player = "Ann"})));
        QCOMPARE(game.size(), 1);
        CHECK_LACKS(seenBy(game, "Grey"), "Hale");
        const auto& units = republic::boardOf(game).units();
        QCOMPARE(std::ranges::count(units, "Ann",
                                    [](const republic::Unit& unit) { return unit.profile.player; }),
                 5);
    }

    void onlyTheLeadersOverALossAreProposed() {
        Game game = battle();
        need(append(game,
                    ruling("artillery --gun h-rifle --range 1 --target I:1st:Iron --dice 10")));
        Strings proposed;
        for (const OwedCheck& check : viewOwed(game, Viewer::umpire())) {
            proposed.push_back(check.unit + (check.proposed ? "!" : ""));
        }
        CHECK_TEXT(join(proposed), "Webb!, Hale!, Ames");
        QCOMPARE(asSteps(viewOwed(game, Viewer::umpire())).size(), 1U);
    }

    void theSurvivorsAndTheScenarioAreTwoThings() {
        Game game = battle();
        need(append(game, note("Hold the mill", {Scope::Side, "Blue"})));
        need(append(game,
                    ruling("artillery --gun h-rifle --range 1 --target I:1st:Iron --dice 10")));
        need(append(game, ruling("artillery --gun m-rifle --range 7 --target Texas --dice 5")));
        need(append(game, note("In play")));
        const auto& units = republic::boardOf(game).units();
        const std::string survivors = republic::rosterCsv(units, RosterExport::Survivors);
        CHECK_LACKS(survivors, "veteran");
        CHECK_LACKS(survivors, "arrives");
        CHECK_HOLDS(stateOf(gameOf(survivors), "Texas"), "rattled");
        CHECK_TEXT(boardText(gameOf(republic::rosterCsv(units), game.scenario())),
                   boardText(battle()));
        const Game again = freshStart(game);
        CHECK_TEXT(boardText(again), boardText(battle()));
        QCOMPARE(again.size(), 1);
        CHECK_LACKS(seenBy(again, "Grey"), "Hold the mill");
    }

    void theScenarioIsStoredAndUndone() {
        const Path path = freshFolder() / "g.adjutant";
        Session session = need(Session::create(path, battle()));
        need(session.append([](const Game& game) {
            return scenarioEntry(game, optionsIn("--start 6:00 --minutes-a-turn 30 --last-turn 8"));
        }));
        const Session again = need(Session::open(path));
        CHECK_TEXT(scenarioText(again.game().scenario(), *again.game().charts()),
                   "Mill Creek, from 06:00, 30 minutes a turn, to turn 8");
        CHECK_TEXT(wholeText(again.game()), wholeText(session.game()));
        need(session.append(undoEntry));
        CHECK_TEXT(turnText(session.game(), 3), "Turn 3 · 11:20");
        CHECK_HOLDS(errorOf(scenarioEntry(session.game(), optionsIn("--start dawn"))),
                    "such as 10:00");
    }

    void movingTheStartBeforePlayMovesTheArrivals() {
        Game game = battle();
        CHECK_HOLDS(errorOf(scenarioEntry(game, optionsIn("--start none"))),
                    "Iron (II) is due at 10:41");
        game.addDraft(need(scenarioEntry(game, optionsIn("--start 11:00"))));
        CHECK_LACKS(stateOf(game, "Iron (II)"), "due");
        CHECK_HOLDS(viewEntry(game, EntryNumber{1}, Viewer::ofSide("Grey"))->sentence,
                    "from 11:00");
        game.addDraft(need(scenarioEntry(game, optionsIn("--start 9:00"))));
        need(append(game, formation("II", {.arrives = "2:00"})));
        CHECK_HOLDS(stateOf(game, "Iron (II)"), "due at 14:00");
    }

    void lossesSetBeforePlayArePartOfTheScenario() {
        Game game = battle();
        const auto texas = need(game.board().pickUnit("Texas"));
        game.addDraft(need(republic::setStateEntry(
            game, texas, [](republic::Condition& now) { now.bases = 3; }, "")));
        QCOMPARE(republic::boardOf(freshStart(game)).find(texas)->condition.bases, 3);
    }
};

ADJUTANT_SUITE(ScenarioTest);

} // namespace adjutant::test

#include "scenario_test.moc"
