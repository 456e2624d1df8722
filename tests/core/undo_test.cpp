#include "core/game/commands.h"
#include "core/game/players/player_rolls.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "core/rules/eia/text/scoreboard.h"
#include "tests/support/campaigns.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class UndoTest : public QObject {
    Q_OBJECT

    static Command fromPhone(const Command& command) {
        return [command](const Game& game) {
            return command(game).map([](Entry entry) {
                entry.sender = {"Union", "Left", "id"};
                return entry;
            });
        };
    }

    static Command seal(eia::Role role, const eia::Order& order) {
        return [=](const Game& game) { return eia::sealEntry(game, role, order); };
    }

    static void play(Game& game, const std::vector<Command>& commands) {
        for (const Command& command : commands) {
            need(append(game, command));
        }
    }

    /// The numbers of the entries that count, without undos, redos and voids.
    static std::string standing(const Game& game) {
        Strings numbers;
        for (int number = 1; number <= game.size(); ++number) {
            const Entry& entry = game.entry(EntryNumber{number});
            if (&game.subjectOf(entry) == &entry && game.standing(entry.number).counts()) {
                numbers.push_back(std::to_string(number));
            }
        }
        return join(numbers, " ");
    }

private Q_SLOTS:

    void undoAndRedoLeaveAPlayersRoll() {
        const Path file = freshFolder() / "game.adjutant";
        Session session = need(Session::create(file, rosterGame()));
        for (const Command& command :
             {note("Rain"), fromPhone(ruling("maneuver --unit Iron --dice 1")),
              Command(undoEntry)}) {
            need(session.append(command));
        }
        CHECK_TEXT(standing(need(Session::open(file)).game()), "2");
        CHECK_HOLDS(errorOf(session.append(undoEntry)), "nothing to undo");
        need(session.append(fromPhone(ruling("maneuver --unit Texas --dice 1"))));
        need(session.append(redoEntry));
        CHECK_TEXT(standing(need(Session::open(file)).game()), "1 2 4");
    }

    void whatARollRestsOnIsNotUndoneAlone_data() {
        QTest::addColumn<QString>("first");
        QTest::newRow("the phase") << "";
        QTest::newRow("a unit that was hit")
            << "artillery --gun m-rifle --range 7 --target Texas --dice 5";
    }

    void whatARollRestsOnIsNotUndoneAlone() {
        QFETCH(const QString, first);
        Game game = rosterGame();
        const std::string start = boardText(game);
        play(game, {first.isEmpty() ? Command(nextPhaseEntry) : ruling(first.toStdString()),
                    fromPhone(ruling("rally --unit Texas --dice 9"))});
        const std::string after = boardText(game);
        QVERIFY(undoEntry(game).error().cause == Cause::RestedOn);
        CHECK_HOLDS(errorOf(undoEntry(game)), "entry 2 from the phone of Left");

        play(game, undoWithAllThatRests(game));
        CHECK_TEXT(standing(game), "");
        CHECK_TEXT(boardText(game), start);
        play(game, {redoEntry});
        CHECK_TEXT(standing(game), "1 2");
        CHECK_TEXT(boardText(game), after);
    }

    void aShotWithNoEffectHasNothingRestOnIt() {
        Game game = rosterGame();
        play(game, {ruling("artillery --gun m-rifle --range 24 --target Texas --dice 5"),
                    fromPhone(ruling("maneuver --unit Texas --dice 9")), undoEntry});
        CHECK_TEXT(standing(game), "2");
    }

    void noRedoOrUndoneVoidGivesAUnitTwoRolls() {
        Game game = rosterGame();
        play(game, {ruling("maneuver --unit Iron --dice 1"), undoEntry,
                    fromPhone(ruling("maneuver --unit Iron --dice 9"))});
        CHECK_HOLDS(errorOf(redoEntry(game)), "entry 3 from the phone");
        play(game, {[](const Game& now) { return voidEntry(now, EntryNumber{3}, ""); },
                    fromPhone(ruling("maneuver --unit Iron --dice 5"))});
        CHECK_HOLDS(errorOf(undoEntry(game)), "entry 5 from the phone");
    }

    void anOfferThatIsOutOfDateTakesNothingBack() {
        Game game = rosterGame();
        play(game, {nextPhaseEntry, fromPhone(ruling("maneuver --unit Iron --dice 1"))});
        const auto offer = undoWithAllThatRests(game);
        play(game, {fromPhone(ruling("maneuver --unit Texas --dice 1"))});
        CHECK_HOLDS(errorOf(offer.front()(game)), "moved on");
    }

    void aChitThatIsChangedAfterTheRevealIsMarked() {
        using eia::Role;
        Game game = campaignGame();
        play(game, {campaignBattle("Napoleon", "Charles"), seal(Role::Attacker, {{"probe"}}),
                    fromPhone(seal(Role::Defender, {{"cordon"}}))});
        QVERIFY(undoEntry(game).error().cause == Cause::RestedOn);
        CHECK_LACKS(toMarkdown(storyFor(game)), "changed its chit");

        play(game, undoWithAllThatRests(game));
        play(game, {seal(Role::Attacker, {{"assault"}})});
        CHECK_LACKS(wholeText(game) + toMarkdown(storyFor(game)), "changed its chit");
        play(game, {fromPhone(seal(Role::Defender, {{"cordon"}}))});
        rollDice(game, "3");
        const std::string mark =
            "France changed its chit from Probe to Assault after both were shown";
        const auto last = viewEntry(game, EntryNumber{game.size()}, Viewer::umpire());
        for (const std::string& told : {toMarkdown(storyFor(game)), toMarkdown(logFor(game)),
                                        join(viewCard(game, *last).details)}) {
            CHECK_HOLDS(told, mark);
            CHECK_LACKS(told, "Austria changed");
        }
    }

    void aReplayDoesNotTellASealedChit() {
        Strings told;
        for (const eia::Order& order : {eia::Order{{"probe"}}, eia::Order{eia::outflank, 21}}) {
            Game game =
                campaignGame("power,name,infantry\nFrance,I,21\nFrance,II,9\nAustria,I,20\n");
            const auto setTo = [](int infantry) {
                return [infantry](const Game& now) {
                    eia::Unit corps = eia::boardOf(now).campaign().units().front();
                    corps.troops[eia::troop::infantry] = infantry;
                    return eia::unitEntry(now, corps);
                };
            };
            // France has 14 factors, then 30 by mistake, with which it begins.
            play(game, {setTo(5), setTo(21), campaignBattle("France:I,France:II", "Austria:I"),
                        seal(eia::Role::Attacker, order),
                        [](const Game& now) { return voidEntry(now, EntryNumber{2}, ""); }});
            play(game, eia::commandsOf(game, need(eia::replayBattle(game, EntryNumber{3}, {}))));
            QVERIFY(!eia::boardOf(game).battle()->orders.attacker);
            told.push_back(wholeText(game));
        }
        CHECK_TEXT(told.front(), told.back());
    }
};

ADJUTANT_SUITE(UndoTest);

} // namespace adjutant::test

#include "undo_test.moc"
