#include "core/game/commands.h"
#include "core/game/players/player_rolls.h"
#include "core/game/rolls/pending_roll.h"
#include "core/game/views/report_maker.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/session/session.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace adjutant::test {

/// Whose a roll on the user's own chart is, and who may read it.
class OwnRollsTest : public QObject {
    Q_OBJECT

    static Game underFog() {
        Game game = houseGame("republic");
        game.addDraft(need(fogEntry(game, true)));
        return game;
    }

    static std::string diceBySide(const Game& game) {
        Strings runs;
        for (const DiceRun& run : need(makeReport(game, {.viewer = Viewer::umpire()})).dice) {
            runs.push_back(fmt::format("{} {}", run.side,
                                       std::accumulate(run.counts.begin(), run.counts.end(), 0)));
        }
        return join(runs);
    }

    static std::size_t entriesOf(const Game& game, const std::string& side) {
        return need(makeReport(game, {.viewer = Viewer::umpire(), .side = side})).entries.size();
    }

    static void click(PendingRoll& roll, const std::string& name) {
        const BoardUnit unit = roll.board().unit(need(roll.board().pickUnit(name))).value();
        roll.pick(unit, roll.partFor(unit).value());
    }

private Q_SLOTS:

    void theRollIsTheUnitsSidesWhoeverIsMoving() {
        Game game = houseGame("republic");
        CHECK_TEXT(game.moment().side, "Union");
        need(append(game, ruling("events --unit Texas --dice 1,6")));
        CHECK_TEXT(diceBySide(game), "Confederate 2");
        QCOMPARE(entriesOf(game, "Confederate"), 1U);
        QCOMPARE(entriesOf(game, "Union"), 0U);
        const Session stored = need(Session::create(freshFolder() / "g", game));
        CHECK_HOLDS(wholeText(stored.game()), "by Texas: Quiet");
    }

    void aPhoneRollsForItsOwnUnitOrForItsSide() {
        Game game = underFog();
        const Seat left{"Union", "Left"};
        QVERIFY(playerRollEntry(game, left, {"a", {"2d6"}, {{"unit", "Texas"}}}, Roller(1))
                    .error()
                    .cause == Cause::Forbidden);
        game.addDraft(
            need(playerRollEntry(game, left, {"b", {"2d6"}, {{"for", "the bridge"}}}, Roller(1))));
        game.addDraft(need(playerRollEntry(
            game, left, {"c", {"1d6"}, {{"unit", "Iron"}, {"for", "nerve"}}}, Roller(1))));
        CHECK_TEXT(diceBySide(game), "Union 3");
        CHECK_HOLDS(wholeText(game, Viewer::spectator()), "the bridge");
        CHECK_LACKS(wholeText(game, Viewer::spectator()), "nerve");
        CHECK_HOLDS(wholeText(game, left.viewer()), "1d6 by Iron for nerve");
    }

    void underFogARollThatNamesNoUnitIsTheUmpires() {
        Game game = underFog();
        need(append(game, ruling(R"(1d6 --for "the flank march" --dice 5)")));
        need(append(game, ruling("1d6 --for weather --public --dice 2")));
        need(append(game, amendment(3, "--dice 3")));
        game.addDraft(need(fogEntry(game, false)));
        need(append(game, amendment(2, "--dice 6")));
        game.addDraft(need(overruleEntry(game, EntryNumber{2}, "4", "")));
        CHECK_HOLDS(wholeText(game, Viewer::ofSide("Union")), "1d6 for weather: 3");
        CHECK_LACKS(wholeText(game, Viewer::ofSide("Union")), "flank");
        need(append(game, amendment(2, "--public")));
        CHECK_HOLDS(wholeText(game, Viewer::spectator()), "1d6 for the flank march: 6");
    }

    void aHiddenUnitsRollShowsOnlyWhatItDid() {
        Game game = houseGame("republic");
        game.addDraft(need(republic::setStateEntry(
            game, need(game.board().pickUnit("Texas")), [](auto& state) { state.hidden = true; },
            "")));
        need(append(game, ruling("mist --unit Texas --dice 6")));
        need(append(game, ruling("volley --unit Texas --target Iron --column 10 --dice 6,6")));
        const std::string seen = wholeText(game, Viewer::ofSide("Union"));
        CHECK_HOLDS(seen, "Volley: Iron takes 2M 1B");
        CHECK_LACKS(seen, "Texas");
        CHECK_LACKS(seen, "Thick");
    }

    void oneClickIsTheTargetAndTwoAreWhoRollsAtWhom() {
        Game game = houseGame("republic");
        PendingRoll roll(game, *findChart(game, {"volley"}));
        click(roll, "Iron");
        QVERIFY(roll.request().participants.actors.empty());
        click(roll, "Texas");
        QCOMPARE(roll.request().participants.actors, UnitIds{need(game.board().pickUnit("Iron"))});
        QCOMPARE(roll.request().participants.targets,
                 UnitIds{need(game.board().pickUnit("Texas"))});
    }

    void aChoiceOutlastsItsRollOnlyWhereItWasForNoUnit() {
        Game game = houseGame("republic");
        PendingRoll roll(game, *findChart(game, {"march"}));
        const auto& row = *roll.chart().input("row")->as<input::Choice>();
        roll.choose(row, "Horse");
        roll.logged(need(append(game, roll.command())));
        CHECK_TEXT(row.get(roll.charts(), roll.request()), "Horse");
        click(roll, "Iron");
        roll.logged(need(append(game, roll.command())));
        CHECK_TEXT(row.get(roll.charts(), roll.request()), "");
    }

    void aRollOnAChartThatHasGoneCanStillBeAmended() {
        Game game = houseGame("own");
        need(append(game, ruling("mist --dice 6")));
        game.addDraft(need(chartsEntry(game, emptyGame("own").charts(), "")));
        need(append(game, amendment(1, "--dice 4")));
        CHECK_HOLDS(wholeText(need(Session::create(freshFolder() / "g", game)).game()),
                    "amended: Morning mist: Haze");
    }
};

ADJUTANT_SUITE(OwnRollsTest);

} // namespace adjutant::test

#include "own_rolls_test.moc"
