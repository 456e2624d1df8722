#include "core/base/json.h"
#include "core/charts/participants.h"
#include "core/charts/ruling.h"
#include "core/game/commands.h"
#include "core/game/rolls/rulings.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/view.h"
#include "core/rules/republic/charts/assault/assault.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/owed.h"
#include "tests/support/games.h"

namespace adjutant::test {

class RepublicGameTest : public QObject {
    Q_OBJECT

    static republic::Condition of(const Game& game, std::string_view name) {
        const republic::Board& board = republic::boardOf(game);
        return board.find(need(board.pickUnit(name)))->condition;
    }

    static std::string brief(const Game& game, std::string_view name) {
        const republic::Condition state = of(game, name);
        return fmt::format("{} {}B {}P", nameOf(state.morale), state.bases, state.panicHits);
    }

    static void set(Game& game, std::string_view name,
                    const std::function<void(republic::Condition&)>& change) {
        need(append(game, [&](const Game& now) {
            return republic::setStateEntry(now, need(now.board().pickUnit(name)), change, "a test");
        }));
    }

    static void play(Game& game, const std::string& line) { need(append(game, ruling(line))); }

    static void strikeOut(Game& game, int number) {
        need(
            append(game, [&](const Game& now) { return voidEntry(now, EntryNumber{number}, ""); }));
    }

    /// 2M on a 5.
    static std::string shotAt(const std::string& target) {
        return "artillery --unit \"Battery A\" --range 7 --dice 5 --target " + target;
    }

private Q_SLOTS:

    void phasesFollowTheTurnSequence() {
        Game game = emptyGame("republic");
        nextPhases(game, 2);
        CHECK_TEXT(momentText(game, game.moment()), "Turn 1 · Union · Artillery phase");
        nextPhases(game, 2);
        CHECK_TEXT(momentText(game, game.moment()), "Turn 1 · Confederate · Command phase");
        nextPhases(game, 4);
        CHECK_TEXT(momentText(game, game.moment()), "Turn 1 · Panic phase");
        nextPhases(game, 1);
        CHECK_TEXT(momentText(game, game.moment()), "Turn 2 · Union · Command phase");
    }

    void onlyArtilleryAndAssaultOverload() {
        Game game = rosterGame();
        play(game, shotAt("Texas"));
        play(game, shotAt("Texas"));
        play(game, "skirmish-attack --skirmisher trained --target Texas --dice 10");
        play(game, "movement --unit Texas --assault");
        nextPhases(game, 4);
        CHECK_TEXT(brief(game, "Texas"), "demoralized 4B 0P");
        play(game, shotAt("Texas"));
        CHECK_TEXT(brief(game, "Texas"), "demoralized 4B 2P");
        // The reaction is to the turn's total: 4P on average troops is a retreat, where 2P is a
        // fallback.
        play(game, shotAt("Texas"));
        CHECK_HOLDS(viewEntry(game, EntryNumber{game.size()}, Viewer::umpire())->sentence,
                    "retreat");
    }

    void aBatteryTakesDamageInsteadOfLosingBases() {
        Game game = rosterGame();
        play(game, R"(artillery --gun m-rifle --range 2 --dice 9 --target "Battery A")");
        QCOMPARE(of(game, "Battery A").bases, 3);
        QCOMPARE(of(game, "Battery A").damage, 1);
        // The damage turns a 3 into a 2, which drifts right to 1M.
        play(game, R"(artillery --unit "Battery A" --range 7 --dice 3 --target Texas)");
        CHECK_TEXT(brief(game, "Texas"), "unformed 4B 0P");
    }

    void firingClearsSavedFire() {
        Game game = rosterGame();
        set(game, "Battery A", [](republic::Condition& state) { state.savedFire = true; });
        play(game, R"(artillery --unit "Battery A" --range 4 --dice 5 --target Texas)");
        CHECK_TEXT(brief(game, "Texas"), "shaken 4B 0P");
        QVERIFY(!of(game, "Battery A").savedFire);
    }

    void aHitRemovesASkirmishMarker() {
        Game game = emptyGame("republic");
        play(game, "artillery --gun m-rifle --range 7 --with skirmish-target --dice 7");
        CHECK_HOLDS(wholeText(game), "the skirmish marker is removed");
        Game withUnits = rosterGame();
        play(withUnits,
             "artillery --gun m-rifle --range 7 --with skirmish-target --target Texas --dice 7");
        CHECK_HOLDS(wholeText(withUnits), "the skirmish marker is removed");
        CHECK_TEXT(brief(withUnits, "Texas"), "formed 4B 0P");
    }

    void aDestroyedUnitTakesNoFurtherPart() {
        Game game = rosterGame();
        set(game, "Texas", [](republic::Condition& state) { state.bases = 1; });
        play(game, "artillery --gun m-rifle --range 2 --dice 9 --target Texas");
        CHECK_HOLDS(errorOf(append(game, ruling(shotAt("Texas")))), "Texas is destroyed");
    }

    void firstRoundsComeBeforeLaterOnesAndEarlierPanicEndsNothing() {
        Game game = rosterGame();
        set(game, "Texas", [](republic::Condition& state) { state.panicHits = 1; });
        play(game, "assault --column pitched-battle --attacker Iron --defender Texas --one-round "
                   "--dice 5,5");
        play(game, "assault --continue 2 --dice 4,5");
        play(game, "assault --column pitched-battle --attacker-grade green --defender Georgia "
                   "--one-round --dice 5,4");
        CHECK_TEXT(owedIn(game),
                   "Round 2 of the attacker against Georgia; Round 3 of Iron against Texas");
        CHECK_TEXT(brief(game, "Texas"), "rattled 4B 1P");
    }

    void theUmpireSharesTheHits() {
        Game game = rosterGame();
        play(game, "assault --column pitched-battle --attacker Iron --defender Texas --defender "
                   "Georgia --dice 7,3");
        CHECK_HOLDS(owedIn(game), "Share the hits");
        CHECK_HOLDS(errorOf(append(game, amendment(1, "--share Texas=1P"))), "shares come to");
        // The cell is 2P 1B. The natural 4 is 1M more on each, whether the shares name Texas's or
        // not.
        for (const char* shares :
             {R"(--share Texas=1P --share "Georgia=1P 1B")",
              R"(--share-total "Texas=1M 1P" --share-total "Georgia=1P 1B")"}) {
            need(append(game, amendment(1, shares)));
            CHECK_TEXT(brief(game, "Texas"), "unformed 4B 1P");
            CHECK_TEXT(brief(game, "Georgia"), "unformed 4B 1P");
            CHECK_LACKS(owedIn(game), "Share");
        }
        // No sum is taken for another kind of share.
        for (const char* shares : {R"(--share "Texas=1M 1P" --share "Georgia=1P 1B")",
                                   R"(--share Texas=2P --share "Georgia=2P 1B")",
                                   R"(--share-total Texas=1P --share-total "Georgia=1P 1B")"}) {
            CHECK_HOLDS(errorOf(append(game, amendment(1, shares))), "shares come to");
        }
        CHECK_HOLDS(
            errorOf(append(game, amendment(1, R"(--share Texas=1P --share-each "Georgia=1P 1B")"))),
            "more than one kind");
        need(append(game, amendment(1, R"(--share-each Texas=2P --share-each "Georgia=2P 1B")")));
        CHECK_TEXT(brief(game, "Texas"), "unformed 4B 2P");
        CHECK_TEXT(brief(game, "Georgia"), "unformed 4B 2P");
    }

    void theNaturalDiceHitEveryLosingUnitByItsOwnGrade() {
        Game game = rosterGame();
        // 3 against 9 + 1 is -7: 3P 1B on Texas. The natural 6 is 1M on average troops and 2M on
        // green.
        play(game, "assault --column pitched-battle --attacker Texas --attacker Georgia --defender "
                   "Iron --dice 3,9");
        CHECK_TEXT(brief(game, "Texas"), "unformed 3B 3P");
        CHECK_TEXT(brief(game, "Georgia"), "rattled 5B 0P");
        CHECK_TEXT(brief(game, "Iron"), "formed 6B 0P");
        CHECK_HOLDS(wholeText(need(Session::create(freshFolder() / "game", game)).game()),
                    "; Georgia takes 2M and is rattled");
    }

    void aSupportThatOverloadsEndsTheAssault() {
        Game game = rosterGame();
        set(game, "Georgia",
            [](republic::Condition& state) { state.morale = republic::Morale::Demoralized; });
        // 2 + 4 against 5 + 1 is a tie, which would go on; but the natural 3 is 1M on Georgia
        // alone.
        play(game, "assault --column pitched-battle --attacker Texas --attacker Georgia --defender "
                   "Iron --attacker-with leader --attacker-with outnumber-3-1 --attacker-with "
                   "uphill --dice 2,5");
        CHECK_TEXT(brief(game, "Texas"), "unformed 4B 0P");
        CHECK_TEXT(brief(game, "Georgia"), "demoralized 5B 1P");
        CHECK_HOLDS(wholeText(game), "the attacker panics");
        CHECK_HOLDS(wholeText(game), "Georgia takes 1P and is demoralized; Georgia must withdraw");
    }

    void steadierSupportsAddNoResultToTheOdds() {
        const Game game = emptyGame("republic");
        const republic::Charts& charts = republic::chartsOf(game.charts());
        const republic::Troops green{{"green"}};
        republic::Assault assault{
            {"pitched-battle"}, republic::Arm::Infantry, true, {green}, {green}};
        const auto alone =
            need(odds(charts, {republic::assaultChart().blank().chart, Situation(assault)}));
        // The first unit takes every natural hit that these do, and more.
        assault.attacker.supports =
            assault.defender.supports = {{{"elite"}}, {{"veteran"}}, {{"average"}}};
        std::vector<Outcome> together;
        for (auto chance :
             need(odds(charts, {republic::assaultChart().blank().chart, Situation(assault)}))) {
            auto& result = chance.outcome.as<republic::AssaultResult>();
            QVERIFY(!result.attacker.supportPanics || result.attacker.panicHits > 0);
            result.attacker.supportPanics = result.defender.supportPanics = false;
            QCOMPARE(std::ranges::count(alone, chance.outcome, &Chance<Outcome>::outcome), 1);
            together.push_back(chance.outcome);
        }
        QVERIFY(together.size() < 2 * alone.size());
    }

    void theNextRoundIsOwedByEveryoneInTheAssault() {
        Game game = rosterGame();
        const republic::RosterLine flankers{
            {"Union", "Right", "", "Zouaves", "infantry", "green", "4"}};
        need(append(game,
                    [&](const Game& now) { return republic::joinEntry(now, {flankers}, false); }));
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        play(game, "assault --column pitched-battle --attacker Iron --attacker Zouaves --defender "
                   "Texas --one-round --dice 5,5");
        Strings owing;
        for (const UnitView& unit : viewUnits(game, Viewer::umpire())) {
            for (const OwedCheck& check : viewOwed(game, Viewer::ofSide(unit.side))) {
                owing.push_back(isOwedBy(check, {unit}) ? unit.name : "");
            }
        }
        CHECK_TEXT(join(owing), "Iron, Texas, Zouaves");
        QVERIFY(viewOwed(game, Viewer::spectator()).empty());
    }

    void anAmendmentFlagsWhatRestedOnIt() {
        Game game = rosterGame();
        play(game, shotAt("Texas"));
        play(game, "rally --unit Texas --dice 5");
        play(game, "rally --unit Georgia --dice 5");
        CHECK_TEXT(brief(game, "Texas"), "unformed 4B 0P");
        need(append(game, amendment(1, "--with deep-target --with enfilade")));
        QVERIFY(game.board().isStale(EntryNumber{2}) && !game.board().isStale(EntryNumber{3}));
        CHECK_TEXT(brief(game, "Texas"), "unformed 4B 0P");
        // Shaken (5) and the same 5 make 10: rattled.
        need(append(game, amendment(2, "")));
        CHECK_TEXT(brief(game, "Texas"), "rattled 4B 0P");
        QVERIFY(!game.board().isStale(EntryNumber{2}));
    }

    void anAmendmentAsksForDiceThatItLacks() {
        Game game = emptyGame("republic");
        play(game, "assault --column pitched-battle --attacker-grade average --defender-grade "
                   "average --dice 4,5");
        CHECK_HOLDS(errorOf(append(game, amendment(1, "--all-out"))), "too few dice");
        QCOMPARE(game.size(), 1);
    }

    void overrulingAndVoidingKeepWhatWas() {
        Game game = rosterGame();
        play(game, shotAt("Texas"));
        need(append(game, [](const Game& now) {
            return overruleEntry(now, EntryNumber{1}, "1M 1B", "a ricochet");
        }));
        CHECK_TEXT(brief(game, "Texas"), "unformed 3B 0P");
        CHECK_HOLDS(wholeText(game), "It was: Battery A fires on Texas at 7\": 2 morale hits");
        CHECK_HOLDS(wholeText(game), "a ricochet");
        need(append(game, [](const Game& now) { return voidEntry(now, EntryNumber{1}, ""); }));
        CHECK_TEXT(brief(game, "Texas"), "formed 4B 0P");
    }

    void undoIsNoFreeReroll() {
        Game game = rosterGame();
        play(game, shotAt("Texas"));
        need(append(game, undoEntry));
        CHECK_HOLDS(entryText(game, *viewEntry(game, EntryNumber{1}, Viewer::umpire())),
                    "die 5 · 70% chance");
        CHECK_TEXT(brief(game, "Texas"), "formed 4B 0P");
        need(append(game, redoEntry));
        CHECK_TEXT(brief(game, "Texas"), "rattled 4B 0P");
        need(append(game, undoEntry));
        need(append(game, note("something else")));
        CHECK_HOLDS(errorOf(append(game, redoEntry)), "nothing to redo");
    }

    void liftingTheFogRevealsWhatWasStored() {
        Game game = rosterGame();
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        play(game, shotAt("Texas"));
        CHECK_HOLDS(wholeText(game, Viewer::ofSide("Union")), "Battery A fires on Texas");
        CHECK_LACKS(wholeText(game, Viewer::ofSide("Union")), "rattled");
        need(append(game, [](const Game& now) { return fogEntry(now, false); }));
        CHECK_HOLDS(wholeText(game, Viewer::ofSide("Union")), "Texas is rattled");
    }

    void aLeadersCheckIsFlaggedWhenItsCauseGoes() {
        Game game = rosterGame();
        play(game, "artillery --gun m-rifle --range 2 --dice 9 --target Texas");
        play(game, "hors-de-combat --unit Calloway --near Texas --dice 6,6");
        QVERIFY(!game.board().isStale(EntryNumber{2}));
        strikeOut(game, 1);
        QVERIFY(game.board().isStale(EntryNumber{2}));
    }

    void resolvingAgainBringsNoVoidedPanicBack() {
        Game game = rosterGame();
        set(game, "Texas", [](republic::Condition& state) { state.panicHits = 2; });
        play(game, "panic --unit Texas");
        strikeOut(game, 1);
        CHECK_HOLDS(errorOf(append(game, amendment(2, ""))), "no longer had panic hits");
        CHECK_TEXT(brief(game, "Texas"), "formed 4B 0P");
    }

    void removingAUnitKeepsTheOrderOfTheSides() {
        Game game = emptyGame("republic");
        for (const auto& [side, name] :
             {std::pair("Blue", "First"), {"Grey", "Second"}, {"Blue", "Third"}}) {
            const republic::RosterLine line{{side, "", "", name, "infantry", "green", "4"}};
            need(append(game,
                        [&](const Game& now) { return republic::joinEntry(now, {line}, false); }));
        }
        need(append(game, [](const Game& now) {
            return republic::removeUnitEntry(now, need(now.board().pickUnit("First")));
        }));
        CHECK_TEXT(join(game.board().sides()), "Blue, Grey");
    }

    void aBreakthroughWithoutUnitsOutlastsOtherAssaults() {
        Game game = emptyGame("republic");
        const std::string assault = "assault --column attacker-advantage --attacker-grade average "
                                    "--defender-grade average --dice ";
        play(game, assault + "10,1");
        play(game, assault + "1,10");
        const auto owed = checksOwed(game);
        QVERIFY(owed.size() == 1 && owed[0].demand.kind == Demand::Kind::Breakthrough);
        const auto onward = need(requestFor(game, owed[0]));
        need(append(game, [&](const Game& now) { return rulingEntry(now, onward, {{1}, {10}}); }));
        CHECK_TEXT(owedIn(game), "");
    }

    void strikingOffAnAssaultNamesNoHiddenUnit() {
        Game game = rosterGame();
        play(game, "assault --column pitched-battle --attacker Iron --defender Texas --one-round "
                   "--dice 5,5");
        set(game, "Texas", [](republic::Condition& state) { state.hidden = true; });
        need(append(game, [](const Game& now) { return waiveEntry(now, checksOwed(now).at(0)); }));
        CHECK_HOLDS(viewEntry(game, EntryNumber{3}, Viewer::umpire())->sentence, "Texas");
        CHECK_LACKS(wholeText(game, Viewer::ofSide("Union")), "Texas");
    }

    void aHiddenSupportLeavesTheEnemyItsCheck() {
        Game game = rosterGame();
        play(game, "assault --column pitched-battle --attacker Iron --defender Texas --defender "
                   "Georgia --one-round --dice 5,5");
        set(game, "Georgia", [](republic::Condition& state) { state.hidden = true; });
        const auto owed = viewOwed(game, Viewer::ofSide("Union"));
        QCOMPARE(owed.size(), 1U);
        CHECK_TEXT(owed[0].text, "Round 2 of Iron against Texas");
    }

    void anUndoOrAVoidCanLiftTheFog() {
        Game game = rosterGame();
        need(append(game, [](const Game& now) { return fogEntry(now, true); }));
        QVERIFY(liftsFog(game, need(undoEntry(game))));
        play(game, shotAt("Texas"));
        QVERIFY(!liftsFog(game, need(undoEntry(game))));
        QVERIFY(liftsFog(game, need(voidEntry(game, EntryNumber{1}, ""))));
    }

    void friendsDoNotFightAndEnemiesDoNotJoin() {
        Game game = rosterGame();
        CHECK_HOLDS(errorOf(append(game, ruling(shotAt("Iron")))), "on the same side");
        CHECK_HOLDS(errorOf(append(game, ruling("assault --column pitched-battle --attacker Iron "
                                                "--attacker Georgia --defender Texas --dice 7,3"))),
                    "Iron and Georgia are enemies");
    }

    void jointFireUsesTheGunWithTheMostBases() {
        const Game start =
            gameOf("side,name,kind,grade,bases,gun\nUnion,Heavy,foot-artillery,average,2,h-rifle\n"
                   "Union,Light,foot-artillery,average,2,l-smoothbore\nUnion,Odd,foot-artillery,"
                   "average,1,h-rifle\n");
        const auto gunOf = [&](const std::string& units) {
            const Entry shot = need(ruling("artillery --joint --range 7 --dice 5 " + units)(start));
            const Request& request = republic::ruledOf(shot)->request;
            return republic::chartOf(request)
                .situationJson(request.situation)["gun"]
                .get<std::string>();
        };
        CHECK_TEXT(gunOf("--unit Heavy --unit Light"), "l-smoothbore");
        CHECK_TEXT(gunOf("--unit Light --unit Heavy"), "l-smoothbore");
        CHECK_TEXT(gunOf("--unit Light --unit Odd --unit Heavy"), "h-rifle");
    }

    void anAssaultAgainstTheManeuverRollIsWarnedOfForThatPlayerTurn() {
        Game game = rosterGame();
        // Green troops need a 3 to advance.
        play(game, "maneuver --unit Georgia --dice 2");
        const auto reasonsFor = [&](const std::string& line) {
            return join(need(ruling(line)(game)).trace.read().steps);
        };
        const std::string assault = "assault --column pitched-battle --attacker Georgia --defender "
                                    "Iron --one-round --dice 5,5";
        CHECK_HOLDS(reasonsFor("movement --unit Georgia --assault"),
                    "Warning: Georgia may only pull back");
        CHECK_LACKS(reasonsFor("movement --unit Georgia"), "Warning");
        nextPhases(game, 3);
        CHECK_HOLDS(reasonsFor(assault), "Warning: Georgia may only pull back");
        CHECK_LACKS(reasonsFor("assault --column pitched-battle --attacker Iron --defender Georgia "
                               "--one-round --dice 5,5"),
                    "Warning");
        nextPhases(game, 1);
        CHECK_LACKS(reasonsFor(assault), "Warning");
    }
};

ADJUTANT_SUITE(RepublicGameTest);

} // namespace adjutant::test

#include "republic_game_test.moc"
