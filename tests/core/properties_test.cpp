#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/report/formats.h"
#include "core/rules/republic/play/board.h"
#include "tests/support/games.h"
#include "tests/support/property.h"

#include <QRegularExpression>

namespace adjutant::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    static Game eitherGame(std::mt19937& random) {
        return random() % 2 == 0 ? rosterGame() : emptyGame("eia");
    }

    static Game played(std::mt19937& random, int moves) {
        Game game = eitherGame(random);
        int taken = 0;
        while (taken < moves) {
            taken += append(game, randomCommand(game, random)) ? 1 : 0;
        }
        return game;
    }

private Q_SLOTS:

    void theReopenedGameEqualsTheLiveOne() {
        QVERIFY(holdsForAll("replay", [](std::mt19937& random) {
            const Game live = played(random, 40);
            const Session reopened = need(Session::create(freshFolder() / "game", live));
            return wholeText(reopened.game()) == wholeText(live)
                       ? ""
                       : wholeText(live) + "\nreopened as\n" + wholeText(reopened.game());
        }));
    }

    void undoRestoresEverythingAndRedoBringsItBack() {
        QVERIFY(holdsForAll("undo", [](std::mt19937& random) -> std::string {
            Game game = played(random, 10);
            for (int move = 0; move < 20; ++move) {
                const std::string before = boardText(game);
                const auto number = append(game, randomCommand(game, random));
                if (!number || game.nextUndo() != *number) {
                    continue;
                }
                const std::string after = boardText(game);
                if (!append(game, undoEntry) || boardText(game) != before) {
                    return "undo left\n" + wholeText(game);
                }
                if (!append(game, redoEntry) || boardText(game) != after) {
                    return "redo left\n" + wholeText(game);
                }
            }
            return {};
        }));
    }

    void aLongGameStandsAsIfFoldedFromItsStart() {
        std::mt19937 random(1862);
        Game game = rosterGame();
        while (game.size() < 800) {
            if (append(game, randomCommand(game, random)) &&
                game.entry(EntryNumber{game.size()}).refersTo) {
                const auto afresh = game.boardBefore(EntryNumber{game.size() + 1});
                QVERIFY(republic::boardOf(*afresh).units() == republic::boardOf(game).units());
            }
        }
        CHECK_TEXT(wholeText(need(Session::create(freshFolder() / "game", game)).game()),
                   wholeText(game));
    }

    void aReportHoldsEveryEntry() {
        QVERIFY(holdsForAll("report", [](std::mt19937& random) -> std::string {
            const Game game = played(random, 30);
            const std::string html =
                toHtml(logFor(game, {.viewer = Viewer::umpire(), .reasons = true}));
            toHtml(storyFor(game));
            for (int number = 1; number <= game.size(); ++number) {
                if (asText(html).count(QRegularExpression(
                        QStringLiteral("\"entry\"><b>(<u [^>]*>)?%1\\.<").arg(number))) != 1) {
                    return fmt::format("entry {} is not there once", number);
                }
            }
            return {};
        }));
    }
};

ADJUTANT_SUITE(PropertiesTest);

} // namespace adjutant::test

#include "properties_test.moc"
