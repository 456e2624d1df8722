#include "core/game/commands.h"
#include "core/game/turn.h"
#include "core/game/undo.h"
#include "core/game/views/game_views.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "tests/support/campaigns.h"

namespace adjutant::test {

/// What the enemy and the spectators see, and what they must not.
class FogTest : public QObject {
    Q_OBJECT

    static constexpr auto twoArmies = "side,division,name,kind,grade,bases,arrives\n"
                                      "Union,U1,Iron,infantry,veteran,6,\n"
                                      "Confederate,C1,Texas,infantry,green,6,\n";

    static Game fogged(Game game) {
        game.addDraft(need(fogEntry(game, true)));
        return game;
    }

    static std::string seenBy(const Game& game, const Viewer& viewer) {
        const GameView view = viewForPhone(game, viewer, 1000);
        Strings words = view.sides;
        std::ranges::transform(view.units, std::back_inserter(words),
                               [](const UnitView& unit) { return unit.name + " " + unit.state; });
        return join(words) + "\n" + view.momentText + "\n" + wholeText(game, viewer);
    }

    static Command hiding(const std::string& unit, bool hidden, const std::string& reason) {
        return [=](const Game& game) {
            return republic::setStateEntry(
                game, need(game.board().pickUnit(unit)),
                [&](auto& state) { state.hidden = hidden; }, reason);
        };
    }

private Q_SLOTS:

    void aNamesakeStillToComeLeavesNoTrace() {
        Game game =
            fogged(gameOf(std::string(twoArmies) + "Confederate,C2,Texas,infantry,elite,4,2\n"));
        CHECK_TEXT(seenBy(game, Viewer::ofSide("Union")),
                   seenBy(fogged(gameOf(twoArmies)), Viewer::ofSide("Union")));
        QCOMPARE(need(game.board().pickUnit("Texas")), UnitId{2});
        QCOMPARE(need(game.board().pickUnit("Texas (C1)")), UnitId{2});
        QCOMPARE(need(game.board().pickUnit("Texas (C2)")), UnitId{3});
        while (game.board().unit(UnitId{3})->awaited) {
            nextPhases(game, 1);
        }
        CHECK_HOLDS(seenBy(game, Viewer::ofSide("Union")), "Texas (C1) , Texas (C2)");
    }

    void aThirdSideTakesNoTurnUntilItIsDue() {
        const std::string third = "Militia,M1,Farmers,infantry,green,3,2\n";
        for (const std::string& roster :
             {twoArmies + third, replaced(twoArmies, "Union,", third + "Union,")}) {
            Game game = fogged(gameOf(roster));
            Game without = fogged(gameOf(twoArmies));
            for (; game.moment().turn == 1; nextPhases(game, 1), nextPhases(without, 1)) {
                CHECK_TEXT(seenBy(game, Viewer::spectator()), seenBy(without, Viewer::spectator()));
            }
            while (game.moment().side != "Militia" && game.moment().turn == 2) {
                nextPhases(game, 1);
            }
            QCOMPARE(game.moment().turn, 2);
            CHECK_HOLDS(seenBy(game, Viewer::spectator()), "Farmers arrives");
        }
    }

    void joiningAnAssaultRevealsAUnit() {
        Game game = gameOf(std::string(twoArmies) + "Confederate,C1,Lurkers,infantry,green,4,\n");
        need(append(game, hiding("Lurkers", true, "")));
        need(append(game, ruling("assault --column pitched-battle --one-round --attacker Iron "
                                 "--defender Texas --defender Lurkers --dice 5,5")));
        QVERIFY(!game.board().unit(UnitId{3})->hidden);
        CHECK_HOLDS(wholeText(game),
                    "Warning: Lurkers was hidden, and is revealed by joining the assault");
        QVERIFY(viewEntry(game, EntryNumber{2}, Viewer::ofSide("Union"))->whole);
    }

    void aDivisionsTestIsTheSameWithOrWithoutAHiddenUnit() {
        for (const bool fog : {false, true}) {
            for (int die = 1; die <= 10; ++die) {
                Strings seen;
                for (const char* division : {"C1", "C9"}) {
                    Game game = gameOf(fmt::format("{0}Confederate,{1},A,infantry,elite,4,"
                                                   "\nConfederate,{1},B,infantry,elite,4,\n",
                                                   twoArmies, division));
                    need(append(game, hiding("A", true, "")));
                    need(append(game, hiding("B", true, "")));
                    need(append(game,
                                ruling(fmt::format("division-panic --unit Texas --dice {}", die))));
                    QCOMPARE(viewEntry(game, EntryNumber{3}, Viewer::ofSide("Union"))->dice.size(),
                             1);
                    seen.push_back(seenBy(fog ? fogged(game) : game, Viewer::ofSide("Union")));
                }
                CHECK_TEXT(seen[0], seen[1]);
            }
        }
    }

    void aBattleIsPublicOnceBothChitsAreShown() {
        Game game =
            fogged(campaignGame("power,name,infantry\nFrance,A,23\nFrance,Far,17\nAustria,B,19\n"));
        need(append(game, campaignBattle("France:A", "Austria:B")));
        game.addDraft(need(eia::sealEntry(game, eia::Role::Attacker, {{"assault"}})));
        CHECK_LACKS(seenBy(game, Viewer::spectator()), "23");
        game.addDraft(need(eia::sealEntry(game, eia::Role::Defender, {{"defend"}})));
        CHECK_HOLDS(seenBy(game, Viewer::spectator()), "A 23 inf");
        rollDice(game, "4");
        CHECK_HOLDS(seenBy(game, Viewer::spectator()),
                    "23 factors at morale 4.0 against 19 factors");
        CHECK_HOLDS(seenBy(game, Viewer::ofSide("Austria")), "[die 4");
        CHECK_LACKS(seenBy(game, Viewer::ofSide("Austria")), "17 inf");
        QCOMPARE(viewForDisplay(game).scoreboard->contenders.front().gauges.size(), 2);
    }

    void aPlayersCardOrdersWhatIsInPlainSight() {
        Game game = fogged(rosterGame());
        // At 2 inches a 10 costs the target a base, and morale.
        need(append(game,
                    ruling(R"(artillery --unit "Battery A" --range 2 --target Texas --dice 10)")));
        const auto ordersFor = [&](const Viewer& viewer) {
            return join(viewCard(game, *viewEntry(game, EntryNumber{2}, viewer), viewer).orders);
        };
        CHECK_HOLDS(ordersFor(Viewer::umpire()), " marker ");
        CHECK_HOLDS(ordersFor(Viewer::ofSide("Union")), "Take one base off Texas");
        CHECK_LACKS(ordersFor(Viewer::ofSide("Union")), "marker");
        CHECK_TEXT(ordersFor(Viewer::ofSide("Confederate")), ordersFor(Viewer::umpire()));
    }

    void whyAUnitWasHiddenStaysSecret() {
        for (const Command& afterwards :
             {Command(undoEntry), hiding("Texas", false, "Ambush sprung")}) {
            Game game = gameOf(twoArmies);
            need(append(game, hiding("Texas", true, "Ambush at the mill")));
            need(append(game, afterwards));
            CHECK_LACKS(seenBy(game, Viewer::ofSide("Union")), "Ambush");
            CHECK_HOLDS(seenBy(game, Viewer::ofSide("Confederate")), "Ambush at the mill");
        }
    }

    void aNoteThatIsTakenBackLosesItsWords() {
        const Command reworded = [](const Game& game) {
            return amendNoteEntry(game, EntryNumber{1}, "Rain");
        };
        for (const Command& takingBack : {Command(undoEntry), reworded}) {
            Game game = gameOf(twoArmies);
            need(append(game, note("Ambush at the mill")));
            need(append(game, takingBack));
            CHECK_LACKS(seenBy(game, Viewer::spectator()), "Ambush");
            CHECK_HOLDS(wholeText(game), "Ambush");
        }
    }
};

ADJUTANT_SUITE(FogTest);

} // namespace adjutant::test

#include "fog_test.moc"
