#include "bench/bench.h"
#include "core/game/players/phones.h"
#include "server/sharing.h"
#include "tests/ui/player.h"
#include "ui/export/export.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTcpSocket>
#include <QThread>
#include <QUrl>

#include <barrier>
#include <thread>

namespace adjutant::bench {
namespace {

using test::need;

/// Asks for news as the page does, on the loopback address.
class Phone {
public:
    explicit Phone(const std::string& link) : link_(test::asText(link)) {
        socket_.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link_.port()));
        socket_.waitForConnected();
        ask();
        receive();
    }

    void ask() {
        socket_.write("GET " + link_.path().toUtf8() + "state?seen=" + seen_ + " HTTP/1.1\r\n\r\n");
        socket_.flush();
    }

    void post(const std::string& body) {
        socket_.write(QByteArray::fromStdString(
            fmt::format("POST {}roll HTTP/1.1\r\nContent-Length: {}\r\n\r\n{}",
                        link_.path().toStdString(), body.size(), body)));
        socket_.flush();
    }

    QByteArray receive() {
        QByteArray reply;
        const auto header = [&](const QByteArray& name) {
            return reply.mid(reply.indexOf(name) + name.size(), 40).split('\r').front();
        };
        while (!reply.contains("\r\n\r\n") ||
               reply.size() < reply.indexOf("\r\n\r\n") + 4 + header("Content-Length: ").toInt()) {
            if (!socket_.waitForReadyRead()) {
                qFatal("a phone got no news");
            }
            reply += socket_.readAll();
        }
        if (!reply.startsWith("HTTP/1.1 200")) {
            qFatal("a phone was refused: %s", reply.right(200).constData());
        }
        seen_ = header("X-State: ");
        return reply;
    }

private:
    QUrl link_;
    QTcpSocket socket_;
    QByteArray seen_;
};

} // namespace

void benchPdf(const Case& run) {
    std::size_t bytes = 0;
    const double time = millisecondsOf([&] {
        bytes = need(ui::exportBytes(need(Session::open(run.game)).game(), {ui::Printout::Log},
                                     ui::Format::Pdf))
                    .size();
    });
    report(fmt::format("opening {} entries and making the PDF", 10'000 * run.scale), time, "ms");
    report("its size", static_cast<double>(bytes) / 1024 / 1024, "MiB");
    report("peak memory", peakMebibytes(), "MiB");
}

void benchPhones(const Case& run) {
    Session session = need(Session::open(run.game));
    int shots = 0;
    const auto entryTime = [&] {
        // As far apart as a quick umpire's dice, which also keeps 32 phones on one address under
        // the rate limit.
        QThread::msleep(200);
        return millisecondsOf([&] { need(session.append(harmlessShot(++shots))); });
    };
    const double alone = medianOf(21, entryTime);

    auto sharing = need(server::Sharing::start(sharedGame(session.game()), session.path(),
                                               {.port = 0}, test::freshFolder(), {}));
    session.onEntries(
        [&](EntryNumber /*first*/) { need(sharing.follow(sharedGame(session.game()))); });
    std::vector<std::unique_ptr<Phone>> phones(32);
    for (std::size_t i = 0; i < phones.size(); ++i) {
        phones[i] =
            std::make_unique<Phone>(sharing.linkOf(sharing.seats()[i % sharing.seats().size()]));
    }
    std::vector<double> reach;
    const double shared = medianOf(21, [&] {
        for (const auto& phone : phones) {
            phone->ask();
        }
        const double time = entryTime();
        reach.push_back(time +
                        millisecondsOf([&] { std::ranges::for_each(phones, &Phone::receive); }));
        return time;
    });

    report("an entry, with no sharing", alone, "ms");
    report("an entry, with 32 phones", shared, "ms");
    report("from the entry to the last phone", medianOf(reach), "ms");
}

void benchPlayersRoll(const Case& /*run*/) {
    constexpr int players = 8;
    constexpr int rounds = 21;
    std::string roster =
        "side,player,name,kind,grade,bases\nConfederate,,Texas,infantry,average,4\n";
    for (int i = 0; i < players * rounds; ++i) {
        roster += fmt::format("Union,Player {},Brigade {},infantry,average,4\n", i % players, i);
    }
    Game game = test::gameOf(roster);
    while (game.moment().side != "Union" || game.moment().phase.text != "maneuver") {
        test::nextPhases(game, 1);
    }
    const test::Player umpire(game);
    const auto click = [&] {
        QThread::msleep(50);
        return millisecondsOf([&] {
            QTest::mouseClick(umpire.find("Die: 3"), Qt::LeftButton);
            QApplication::processEvents();
            umpire.window().repaint();
        });
    };
    umpire.open("Dice");

    umpire.menu("Let players roll");
    umpire.choose("Address", "127.0.0.1");
    umpire.fill("Port", "0");
    umpire.click("Sharing");
    Strings links;
    for (int seat = 1; seat <= players; ++seat) {
        umpire.find<QListWidget>("Players")->setCurrentRow(seat);
        links.push_back(umpire.find<QLineEdit>("Link")->text().toStdString());
    }
    umpire.click("Close");

    // Each phone has a thread, and like the page one connection for news and one for rolls.
    std::barrier together(players);
    std::vector<std::vector<double>> times(rounds, std::vector<double>(players));
    std::atomic<int> done = 0;
    std::atomic<bool> over = false;
    std::vector<std::jthread> phones;
    phones.reserve(players);
    for (int player = 0; player < players; ++player) {
        phones.emplace_back([&, player] {
            Phone news(links[player]);
            Phone sender(links[player]);
            for (int round = 0; round < rounds; ++round) {
                QThread::msleep(500);
                together.arrive_and_wait();
                const std::string id = fmt::format(R"("id":"roll {}")", round);
                times[round][player] = millisecondsOf([&] {
                    sender.post(fmt::format(
                        R"({{{},"chart":"maneuver","options":{{"unit":"Brigade {}"}},"dice":[7]}})",
                        id, round * players + player));
                    while (news.ask(), !news.receive().contains(id.c_str())) {
                    }
                });
                sender.receive();
            }
            for (++done; !over; news.receive()) {
                news.ask();
            }
        });
    }
    while (done < players) {
        QTest::qWait(1);
    }
    const double watched = medianOf(41, click);
    over = true;
    click();
    phones.clear();
    // Afterwards, so that the history is as long.
    umpire.menu("Share with phones");
    umpire.click("Sharing");
    umpire.click("Close");
    const double alone = medianOf(41, click);

    std::vector<double> slowest;
    std::ranges::transform(times, std::back_inserter(slowest), std::ranges::max);
    report("8 phones rolling at once: until the last has its result", medianOf(slowest), "ms");
    report("the umpire's click, with no sharing", alone, "ms");
    report("the umpire's click, with the 8 phones", watched, "ms");
}

} // namespace adjutant::bench
