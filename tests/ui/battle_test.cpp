#include "core/session/rule_sets.h"
#include "tests/ui/player.h"
#include "ui/widgets/action_row.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/results/chart_grid.h"

#include <QtWidgets>

namespace adjutant::test {

class BattleTest : public QObject {
    Q_OBJECT

    static void enterArmies(const Player& player) {
        for (const QString side : {"Attacker", "Defender"}) {
            player.fill(side + " factors", "40");
            player.fill(side + " morale", side == "Attacker" ? "4" : "1,5");
            player.fill(side + " strategic rating", "3");
            player.fill(side + " tactical rating", "3");
        }
        player.fill("Attacker cavalry", "20");
    }

    static void seal(const Player& player, const QString& side, const QString& chit) {
        player.click(side + " seals");
        player.click("Chit: " + chit);
        player.shoot("seal");
        player.click("Seal");
    }

private Q_SLOTS:

    void aPairIsLookedUpWithNoArmies() {
        const Player player(emptyGame("eia"));
        player.clickCell("Tactics table", {"tactics", "assault/defend", "attacker-tables"});
        player.shoot("battle-look-up");
        CHECK_HOLDS(player.result(), "Attacker 3-1/3-1/2-1");
        CHECK_HOLDS(player.result(), "Russian commander");
        QCOMPARE(player.game().size(), 0);
    }

    void theLookUpFollowsTheTerrain() {
        const Player player(emptyGame("eia"));
        player.click("Terrain: Marsh");
        player.clickCell("Tactics table", {"tactics", "assault/defend", "attacker-tables"});
        player.shoot("battle-look-up-marsh");
        CHECK_HOLDS(player.result(), "Attacker 2-2/2-2/1-2 in marsh (3-1/3-1/2-1 on the chart)");
        CHECK_HOLDS(player.rows("Tactics table"), "A 2-2/2-2/1-2\nD 3-2/3-3/3-4");
    }

    void aSecondDayShowsItsMoraleAndTheNextBattleHasNoRiver() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.fill("Defender morale", "4");
        player.click("River");
        player.click("Guard");
        player.clickCell("Tactics table", {"tactics", "assault/counterattack", "attacker-tables"});
        player.click("Fight this pair openly");
        player.type("111111");
        player.click("Another day");
        // Ones cost 0, 2 and 2.
        CHECK_HOLDS(player.card("Attacker"), "36 factors · morale 3.5");
        player.click("Abandon");
        CHECK_TEXT(player.find<QLineEdit>("Attacker morale")->text(), "4.0");
        QVERIFY(!player.find<QAbstractButton>("River")->isChecked());
        QVERIFY(player.find<QAbstractButton>("Guard")->isChecked());
    }

    void theOddsFollowTheArmiesAndCanBeSwitchedOff() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.fill("Attacker morale", "0.1");
        player.fill("Defender morale", "0.1");
        // Assault against counterattack, as worked out in tests/core/eia_odds_test.cpp.
        QTRY_VERIFY(player.rows("Tactics table").contains("win 14%, lose 14%\nlosses 2.8 : 2.8"));
        QTRY_VERIFY(player.result().contains("Best mix"));
        player.clickCell("Tactics table", {"tactics", "outflank/withdraw", "defender"});
        CHECK_HOLDS(player.result(), "Against Withdraw, the attacker's best reply is");
        player.click("Odds");
        CHECK_LACKS(player.rows("Tactics table"), "win ");
        player.fill("Attacker cavalry", "41");
        CHECK_HOLDS(player.result(), "more cavalry");
        player.click("Begin");
        QCOMPARE(player.game().size(), 0);
    }

    void aBattleIsFoughtFromSealedChitsToThePursuit() {
        auto player = std::make_unique<Player>(emptyGame("eia"));
        enterArmies(*player);
        player->click("Begin");
        seal(*player, "Attacker", "Assault");
        CHECK_LACKS(player->labels() + player->rows("Turn history"), "Assault against");
        seal(*player, "Defender", "Counterattack");
        CHECK_HOLDS(player->result(), "Assault against Counterattack");
        CHECK_HOLDS(player->labels(), "Round 1: Attacker rolls, firing with 40 factors");
        CHECK_TEXT(player->find<ui::BigButton>("Die: 4")->subCaption(), "4 lost · 0.8");
        player->type("46");
        player->press("Ctrl+Z");
        player->type("1");
        CHECK_HOLDS(player->card("Defender"), "36 of 40 factors; 0.7 of 1.5 morale left");
        CHECK_HOLDS(player->result(), "Attacker breaks Defender on any die");
        QTRY_VERIFY(player->labels().contains("From here: Attacker wins 100%"));

        const Path path = player->window().document().session().path();
        player.reset();
        player = std::make_unique<Player>(ui::MainWindow::start(asText(textOf(path))));
        // On 4-2 a 1 is 0.7 more, which breaks 1.5 exactly. The victor has lost 0.7 in two rounds:
        // class 5.
        player->type("11");
        CHECK_HOLDS(player->result(), "Defender breaks");
        CHECK_HOLDS(player->labels(), "at class 5 with 20 mounted");
        player->type("1");
        CHECK_HOLDS(player->result(),
                    "Defender has lost 12: 6 infantry; in the pursuit 6 infantry");
        player->shoot("pursuit");
        player->click("Defender's losses");
        player->fill("Infantry in the pursuit", "5");
        CHECK_HOLDS(player->labels(), "Chosen: 6 of 6 factors, and 10 of 12 shares");
        player->press("Esc");
        player->click("Attacker's losses");
        player->fill("Infantry", "1");
        CHECK_HOLDS(player->labels(), "Chosen: 1 of 2 factors");
        player->fill("Cavalry", "1");
        player->shoot("who-dies");
        player->click("Choose");
        player->click("Next battle");
        CHECK_HOLDS(player->result(), "Attacker wins");
        CHECK_TEXT(player->find<QLineEdit>("Attacker cavalry")->text(), "19");
        CHECK_TEXT(player->find<QLineEdit>("Defender factors")->text(), "28");
    }

    void theLargestArmiesGetAnEstimate() {
        Game game = emptyGame("eia");
        std::string line = "--rule bombardment --rule cavalry-superiority";
        for (const char* side : {"attacker", "defender"}) {
            line += fmt::format(" --{0} factors=9000,morale=9.9,cavalry=2000,artillery=3000 "
                                "--{0}-column factors=301,strategic=3 --{0}-column "
                                "factors=207,strategic=3 --{0}-column factors=113,strategic=3",
                                side);
        }
        need(append(game, battle(line)));
        const Player player(game);
        // Built with sanitizers, it takes a hundred times as long.
        QTRY_VERIFY_WITH_TIMEOUT(
            player.labels().contains("This is an estimate, within half a point"), 280'000);
        player.shoot("long-odds");
        const QString matrix = player.rows("Tactics table");
        CHECK_HOLDS(matrix, "losses ≈");
        CHECK_LACKS(matrix, "100%");
    }

    void aSlipInAFlankGivesNoOdds() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.fill("Attacker flank", "4o");
        QTRY_VERIFY(player.result().contains("a number of factors, not '4o'"));
        QTRY_VERIFY(!player.rows("Tactics table").contains("win"));
    }

    void aDefenderThatWinsPursuesOnItsOwnTable() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.fill("Attacker morale", "0.1");
        player.fill("Defender morale", "4.0");
        player.fill("Defender cavalry", "10");
        player.clickCell("Tactics table", {"tactics", "assault/counterattack", "attacker-tables"});
        player.click("Fight this pair openly");
        // The attacker's 4 costs 0.8 morale, in one round: class 6.
        player.type("46");
        CHECK_HOLDS(player.labels(), "Defender rolls to pursue, at class 6 with 10 mounted");
        // 15% of 10.
        CHECK_TEXT(player.find<ui::BigButton>("Die: 2")->subCaption(), "2 losses");
    }

    void theSecondHalfOfADoubleClickRollsNoDie() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.clickCell("Tactics table", {"tactics", "assault/counterattack", "attacker-tables"});
        player.click("Fight this pair openly");
        QWidget* face = player.find("Die: 2");
        QTest::mouseDClick(face, Qt::LeftButton);
        QTest::mouseRelease(face, Qt::LeftButton);
        QCOMPARE(player.game().size(), 1);
        // Both halves on one face are two dice alike.
        player.doubleClick(face);
        QCOMPARE(player.game().size(), 3);
    }

    void aDoubleClickDoesNotReachTheActionThatTakesItsPlace() {
        ui::ActionRow row("Actions");
        QString done;
        const auto second = [&] { done += " second"; };
        row.offer({{"First", [&] {
                        done += "first";
                        row.offer({{"Second", second}});
                    }}});
        row.show();
        QVERIFY(QTest::qWaitForWindowExposed(&row));
        const QPoint at = row.findChild<QAbstractButton*>()->geometry().center();
        QTest::mouseDClick(row.windowHandle(), Qt::LeftButton, {}, at);
        CHECK_TEXT(done, "first");
        QTest::mouseClick(row.windowHandle(), Qt::LeftButton, {}, at);
        CHECK_TEXT(done, "first second");
    }

    void typedArmiesFightWithTheOptionalRules() {
        const Player player(emptyGame("eia"));
        enterArmies(player);
        player.fill("Defender morale", "4");
        player.choose("Attacker nation", "France");
        player.click("Attacker corps, guard and columns");
        player.fill("guard", "8");
        player.fill("artillery", "4");
        player.click("Keep");
        player.click("Guard");
        player.click("Bombardment");
        player.fill("Attacker flank", "20");
        player.fill("Defender flank", "15");
        player.click("Defender corps, guard and columns");
        player.fill("Column 1: Factors", "12");
        player.fill("Column 1: Strategic", "3");
        player.shoot("army");
        player.click("Keep");
        QTRY_VERIFY_WITH_TIMEOUT(player.result().contains("Best mix"), 30'000);

        player.clickCell("Tactics table", {"tactics", "outflank/defend", "attacker-tables"});
        player.click("Fight this pair openly");
        CHECK_HOLDS(player.labels(), "rolls to bombard");
        player.type("3411");
        CHECK_HOLDS(player.labels(), "rolls for column 1: needs 3 or less");
        player.type("23");
        QTRY_VERIFY(player.labels().contains("guard"));
        player.click("Attacker's guard +2");
        player.type("15");
        QTRY_VERIFY(player.labels().contains("From here"));
        player.shoot("battle-optional-rules");
        CHECK_HOLDS(player.result(), "the guard makes it 2-5");
    }
};

ADJUTANT_SUITE(BattleTest);

} // namespace adjutant::test

#include "battle_test.moc"
