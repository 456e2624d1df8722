#include "core/game/players/phones.h"
#include "tests/ui/jobs.h"
#include "tests/ui/player.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTcpSocket>
#include <QTreeView>

namespace adjutant::test {

class PlayersRollTest : public QObject {
    Q_OBJECT

    /// To the window's own server, on the loopback address.
    static QString post(const QUrl& link, const QByteArray& body) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link.port()));
        socket.write("POST " + link.path().toUtf8() + "roll HTTP/1.0\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
        QString reply;
        return QTest::qWaitFor([&] { return reply.append(socket.readAll()).contains("\r\n\r\n"); })
                   ? reply
                   : "no answer";
    }

private Q_SLOTS:

    void theUmpireSettlesAWrongDieAndAnEmptyCell() {
        const Player player(houseGame("own"));
        const auto send = [&](const RollRequest& request) {
            need(player.window().document().appendOrDrop(
                commandFor({{player.game().board().sides().front()}, request})));
            QApplication::processEvents();
        };
        send({"a", {"mist"}, {}, Dice{{1}}});
        send({.id = "b", .chart = {"mist"}, .dice = Dice{{6}}, .corrects = "a"});
        CHECK_HOLDS(player.labels(), "rolled 6, not 1");
        player.shoot("wrong-die");
        player.click("Put it right");
        QCOMPARE(player.game().inForce(EntryNumber{1}).dice, Dice{{6}});
        QVERIFY(!player.sees("Put it right"));

        send({"c", {"melee"}, {{"column", "3:1"}}, Dice{{6}}});
        player.click("Enter the cell");
        player.type("DE+");
        player.press("Return");
        CHECK_HOLDS(player.rows("Turn history"), "DE+");
        QVERIFY(!player.sees("Enter the cell"));
    }

    void aPlayersRollLeavesTheUmpireWhereTheyWere() {
        const Player player(sixtyUnits(2));
        player.menu("Share with phones");
        player.choose("Address", "127.0.0.1");
        player.fill("Port", "0");
        player.click("Sharing");
        player.find<QListWidget>("Players")->setCurrentRow(0);
        const QUrl link(player.find<QLineEdit>("Link")->text());
        player.click("Close");
        const QByteArray shot =
            R"({"id":"a","chart":"artillery","options":{"unit":"Hall\u0027s Battery","target":"Lane","range":7},"dice":[5]})";
        CHECK_HOLDS(post(link, shot), " 403 ");
        player.menu("Let players roll");

        player.clickUnit("Cooper");
        player.clickUnit("Archer");
        player.clickInches(7);
        player.click("Deep target");
        player.clickRow("Turn history", "Stone");
        const auto* history = player.find<QTreeView>("Turn history");
        const QPersistentModelIndex chosen = history->currentIndex();
        const QWidget* focus = QApplication::focusWidget();
        const QString ready = player.result();
        CHECK_HOLDS(post(link, shot), " 200 ");
        QApplication::processEvents();
        CHECK_HOLDS(player.rows("Turn history"), "(by ");
        QVERIFY(history->selectionModel()->isSelected(chosen) &&
                QApplication::focusWidget() == focus);
        CHECK_TEXT(player.result(), ready);
        const EntryNumber roll{player.game().size()};
        const EntryNumber own = *player.game().nextUndo();
        // The umpire's last entry began the phase in which the player rolled.
        player.press("Ctrl+Z");
        QVERIFY(player.game().standing(roll).counts() && player.game().standing(own).counts());
        CHECK_HOLDS(player.labels(), fmt::format("entry {} from the phone", toInt(roll)));
        player.shoot("undo-refused");
        player.click("Take back both");
        QVERIFY(!player.game().standing(roll).counts() && !player.game().standing(own).counts());
    }
};

ADJUTANT_SUITE(PlayersRollTest);

} // namespace adjutant::test

#include "players_roll_test.moc"
