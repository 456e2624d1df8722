#include "bench/bench.h"
#include "server/sharing.h"
#include "ui/print/export.h"

#include <QTcpSocket>
#include <QThread>
#include <QUrl>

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

    void receive() {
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
            qFatal("a phone was refused: %s", reply.left(30).constData());
        }
        seen_ = header("X-State: ");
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
        bytes =
            need(ui::exportBytes(need(Session::open(run.game)).game(), {}, ui::Format::Pdf)).size();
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

    auto sharing = need(server::Sharing::start(session, {.port = 0}, test::freshFolder(), {}));
    session.onEntries([&](EntryNumber first) { need(sharing.follow(session.game(), first)); });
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

} // namespace adjutant::bench
