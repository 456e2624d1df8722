#include "core/game/commands.h"
#include "core/rules/eia/play/board.h"
#include "tests/support/campaigns.h"
#include "tests/support/suite.h"
#include "tests/support/twin_games.h"
#include "tests/ui/jobs.h"

#include <QtWidgets>

namespace adjutant::test {

class LedgerWindowTest : public QObject {
    Q_OBJECT

    static Game withNoUmpire(const Game& game) {
        return game.with(need(secrecyEntry(game, Secrecy::NoUmpire)));
    }

    static void collect(const QAbstractItemModel& model, const QModelIndex& parent,
                        QStringList& words) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const bool isList = qobject_cast<const QAbstractListModel*>(&model) != nullptr;
            for (int column = 0; column < (isList ? 1 : model.columnCount(parent)); ++column) {
                for (const int role :
                     {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleDescriptionRole}) {
                    words << model.index(row, column, parent).data(role).toString();
                }
            }
            if (qobject_cast<const QAbstractTableModel*>(&model) == nullptr && !isList) {
                collect(model, model.index(row, 0, parent), words);
            }
        }
    }

    /// Every word of the window, on each of its tabs.
    static QString allThatShows(const Player& player) {
        QStringList words;
        for (QAction* page : player.window().findChild<QActionGroup*>("pages")->actions()) {
            page->trigger();
            player.press("F6");
            page->trigger();
            for (const QWidget* widget : player.window().findChildren<QWidget*>()) {
                if (!widget->isVisible() || widget->accessibleName() == "Saved") {
                    continue;
                }
                words << widget->accessibleName() << widget->accessibleDescription()
                      << widget->toolTip() << widget->property("text").toString()
                      << widget->property("placeholderText").toString();
                if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                    view != nullptr && view->model() != nullptr && !view->inherits("QHeaderView")) {
                    collect(*view->model(), {}, words);
                }
            }
        }
        words.removeAll("");
        return words.join('\n');
    }

    static void goBehindTheScreen(const Player& player, const QString& side) {

        player.click("Who is at the laptop: " + side);
        player.click("Show the secrets of " + side);
    }

private Q_SLOTS:

    void aMonthsBookkeepingTakesSixtyActionsAtMost() {
        const Player player(campaignGame());
        keepAMonthsBooks(player);
        QVERIFY(player.actions() <= 60);
        QCOMPARE(player.game().size(), 28);
        // 16, less 1, and 2 recruits, and two drafts of 3.
        CHECK_TEXT(strengthOf(player.game(), "France:I Corps"), "23 inf · 3 cav");
        CHECK_TEXT(pointsIn(player.game()), "France +1, Austria -1, Russia -1, Britain -1");
        QCOMPARE(player.rows("Turn history").count("\nForaging\n"), 1);
        player.clickNumberOf("III Corps");
        player.say("3 inf to garrison Mantua");
        player.clickNumberOf("Napoleon");
        player.say("at Ulm");
        player.clickNumberOf("V Corps");
        player.say("-99");
        CHECK_HOLDS(player.labels(), "V Corps has only 15 infantry");
        player.shoot("change-popup");
        player.press("Esc");
        CHECK_HOLDS(player.rows("Armies"), "★ Napoleon · Ulm");
        CHECK_HOLDS(player.rows("Armies"), "Garrisons|\nMantua|3 inf");
        player.shoot("bookkeeping");
    }

    void aMarkerGoesOnInTwoClicksAndShowsOnTheBoard() {
        const Player player(rosterGame());
        player.clickNumberOf("Battery A");
        player.click("Saved fire on");
        QCOMPARE(player.actions(), 2);
        CHECK_HOLDS(player.unit("Battery A"), "saved fire");
        player.open("Maneuver");
        player.clickUnit("Georgia");
        player.die(1);
        CHECK_HOLDS(player.unit("Georgia"), "pull back only");
        player.menu("Victory points");
        player.fill("For", "the church");
        player.click("Award");
        CHECK_TEXT(player.find<QLabel>("Scores")->text(), "Victory points: Union 1, Confederate 0");
        player.press("F4");
        player.say("Lew Wallace is sent for\t\t1");
        CHECK_HOLDS(player.rows("Checks owed"), "Lew Wallace");
        player.shoot("lasting-states");
        player.clickRow("Checks owed", "Lew Wallace");
        QVERIFY(!player.sees("Checks owed"));
        player.menu("Colours and order");
        player.choose("Colour of Union", "Green");
        player.choose("Place of Union", "Plays as number 2");
        player.shoot("sides");
        player.click("Keep");
        CHECK_TEXT(player.game().moment().side, "Confederate");
    }

    void anAssaultTicksOutnumbersAndShowsTheNetModifiers() {
        const Player player(
            gameOf("side,name,kind,grade,bases\nUnion,Iron,infantry,average,8\nUnion,Irish,"
                   "infantry,average,4\nConfederate,Texas,infantry,average,4"));
        player.open("Assault");
        player.clickUnit("Iron");
        player.clickUnit("Texas");
        CHECK_HOLDS(player.labels(), "attacker +1, defender +0");
        player.clickUnit("Irish", Qt::ShiftModifier);
        CHECK_HOLDS(player.labels(), "attacker +2, defender +0");
    }

    void pastedRowsShowWhatTheyWouldChange() {
        const Player player(rosterGame());
        QApplication::clipboard()->setText("Name\tBases\nIron\t4\nTexas\t4");
        player.press("Ctrl+Shift+V");
        CHECK_TEXT(player.rows("What would change"), "Iron: bases 6 → 4");
        player.shoot("update-preview");
        player.click("Import");
        CHECK_TEXT(player.unit("Iron"), "Iron, 4");
    }

    void aBattlesGroundIsPutRightAndALossIsMoved() {
        Game game = campaignGame();
        need(append(game, campaignBattle("Napoleon", "Charles", "probe/defend")));
        rollDice(game, "222222");
        const Player player(game);
        player.click("Ground and armies");
        player.click("Terrain: Forest");
        player.shoot("ground-and-armies");
        player.click("Fight it again");
        QCOMPARE(player.actions(), 3);
        CHECK_TEXT(eia::boardOf(player.game()).battle()->situation.ground.terrain.text, "forest");
        player.shoot("losses");
        const int before = eia::boardOf(player.game())
                               .campaign()
                               .find(need(player.game().board().pickUnit("Guard")))
                               ->factors();
        auto* table = player.find<QTableWidget>("Losses of the attacker");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(0, 1)).center());
        player.menu("1 inf as 1 guard of Guard");
        QCOMPARE(eia::boardOf(player.game())
                     .campaign()
                     .find(need(player.game().board().pickUnit("Guard")))
                     ->factors(),
                 before - 1);
    }

    void withNoUmpireEachPowerGoesBehindTheScreen() {
        const Player player(campaignGame());
        player.menu("No umpire");
        CHECK_LACKS(player.rows("Armies"), " inf");
        player.menu("My units");
        QVERIFY(!player.sees("My units"));
        player.shoot("who-is-there");
        goBehindTheScreen(player, "Austria");
        player.clickRow("My units", "Reserve");
        player.say("-1 cav");
        CHECK_HOLDS(player.rows("My units"), "4 cav");
        player.shoot("my-units");
        player.click("Done");
        CHECK_HOLDS(player.rows("Turn history"), "Austria changes its units");
        for (const auto& [role, power, leader] :
             {std::tuple("attacker", "France", "Napoleon"), {"defender", "Austria", "Charles"}}) {
            player.click(QString("Pick for the ") + role);
            goBehindTheScreen(player, power);
            player.clickRow("Who fights", leader);
            player.click("Pick");
        }
        player.shoot("no-umpire");
        player.click("Begin");
        for (const QString power : {"France", "Austria"}) {
            CHECK_LACKS(player.card("France") + player.card("Austria") + player.rows("Armies") +
                            player.labels(),
                        "Napoleon 5");
            CHECK_LACKS(player.rows("Armies") + player.labels(), "%");
            player.click(power + " seals");
            QVERIFY(!player.sees("Chit: Assault") && !player.sees("Chit: Defend"));
            goBehindTheScreen(player, power);
            player.click(power == "France" ? "Chit: Assault" : "Chit: Defend");
            player.click("Seal");
        }
        CHECK_HOLDS(player.card("France"), "62 of 62 factors");
        CHECK_HOLDS(player.rows("Armies"), "16 inf");
        CHECK_LACKS(player.rows("Armies"), "10 inf");
    }

    void withNoUmpireTwinGamesLookAlike() {
        for (unsigned seed = 1; seed <= 2; ++seed) {
            for (const char* const rules : {"republic", "eia", "own"}) {
                std::mt19937 random(seed);
                const Twins twins = twinGames(random, rules);
                const QString first = allThatShows(Player(withNoUmpire(twins.games[0])));
                CHECK_TEXT(allThatShows(Player(withNoUmpire(twins.games[1]))), first);
                QVERIFY(wholeText(twins.games[0]) != wholeText(twins.games[1]));
            }
        }
    }
};

ADJUTANT_SUITE(LedgerWindowTest);

} // namespace adjutant::test

#include "ledger_window_test.moc"
