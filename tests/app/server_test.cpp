#include "core/base/json.h"
#include "core/game/players/phones.h"
#include "core/game/players/player_rolls.h"
#include "core/session/rule_sets.h"
#include "server/page_json.h"
#include "server/sharing.h"
#include "tests/app/program.h"
#include "tests/support/overwrite.h"
#include "tests/support/property.h"
#include "tests/support/secrets.h"
#include "tests/support/twin_games.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace adjutant::test {

// Every server here is started by the test, on the loopback address.
class ServerTest : public QObject {
    Q_OBJECT

    const std::string token_ = "0123456789abcdef0123456789abcdef";

    std::unique_ptr<server::TableServer> serve(const Game& game, const Seat& seat,
                                               const server::Limits& limits = {}) const {
        const auto onMove = [game](const PlayersMove& move, const auto& done) {
            done(commandFor(move)(game).map([](const Entry&) {}));
        };
        auto started = need(server::TableServer::start({.port = 0}, onMove, limits));
        started->setTokens({{seat, token_}});
        started->publish(sharedGame(game));
        return started;
    }

    static std::unique_ptr<QTcpSocket> send(const server::TableServer& to,
                                            const std::string& bytes) {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(to.address().port));
        socket->waitForConnected();
        socket->write(QByteArray::fromStdString(bytes));
        socket->flush();
        return socket;
    }

    static std::string replyOn(QTcpSocket& socket) {
        while (socket.waitForReadyRead(10'000)) {
        }
        return socket.readAll().toStdString();
    }

    std::string request(const std::string& name, const std::string& method = "GET",
                        const std::string& rest = "\r\n") const {
        return fmt::format("{} /t/{}/{} HTTP/1.1\r\nHost: table\r\nConnection: close\r\n{}", method,
                           token_, name, rest);
    }

    std::string sealing(const std::string& body) const {
        return request("seal", "POST",
                       fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
    }

    static std::string ask(const server::TableServer& to, const std::string& bytes) {
        return replyOn(*send(to, bytes));
    }

    static std::string tagOf(const std::string& reply) {
        return QRegularExpression("X-State: (\\w+)").match(asText(reply)).captured(1).toStdString();
    }

    /// All that a seat can get of a game: from the server, and from every export.
    std::string everythingFor(const Game& game, const Seat& seat) const {
        std::string bytes = ask(*serve(game, seat), request("state?log=long"));
        const Program cli;
        need(Session::create(cli.folder() / "g", game));
        const std::string side = " --side " + (seat.side.empty() ? "spectator" : seat.side);
        for (const char* options :
             {"text", "json", "csv", "md", "html", "md --sheet units", "pdf --output out.pdf"}) {
            bytes += cli.text("log g --reasons --format " + (options + side));
        }
        return bytes + cli.runOther("pdftotext", {"out.pdf", "-"}).out +
               cli.text("status g" + side) + cli.text("status g --json" + side);
    }

private Q_SLOTS:

    void secretsReachNoByteThatOthersReceive() {
        for (const auto& [rules, enemy, owner] :
             {std::tuple("republic", Seat{"Union", "Left"}, Seat{"Confederate", "Centre"}),
              std::tuple("eia", Seat{"A"}, Seat{"D"})}) {
            for (const Seat& seat : {enemy, Seat{}}) {
                const std::string seen = everythingFor(secretGame(rules, true), seat);
                CHECK_HOLDS(seen, "Fog of war falls");
                CHECK_LACKS(seen, "Ambush");
                CHECK_TEXT(seen, everythingFor(secretGame(rules, false), seat));
            }
            QVERIFY(everythingFor(secretGame(rules, true), owner) !=
                    everythingFor(secretGame(rules, false), owner));
        }
    }

    void noTokenNoData() {
        const auto table = serve(rosterGame(), {"Union", "Left"});
        CHECK_HOLDS(ask(*table, request("state")), "Battery A");
        CHECK_HOLDS(ask(*table, request("")), "Content-Security-Policy: default-src 'none'");
        for (const std::string& target :
             Strings{"/", "/state", "/t//state", "/t/" + token_.substr(1) + "/state",
                     "/t/" + token_ + "0/"}) {
            const std::string reply = ask(*table, "GET " + target + " HTTP/1.0\r\n\r\n");
            CHECK_HOLDS(reply, " 404 ");
            CHECK_LACKS(reply, "Union");
        }
    }

    void aWaitingPhoneHearsNewsButNotSecretsAndLosesARevokedLink() {
        Game game = rosterGame();
        const auto table = serve(game, {});
        const auto waiting =
            send(*table, request("state?seen=" + tagOf(ask(*table, request("state")))));
        need(append(game, note("for the umpire", {Scope::Umpire})));
        table->publish(sharedGame(game));
        QVERIFY(!waiting->waitForReadyRead(200));
        need(append(game, note("for everyone")));
        table->publish(sharedGame(game));
        const std::string news = replyOn(*waiting);
        CHECK_HOLDS(news, "for everyone");
        const auto revoked = send(*table, request("state?seen=" + tagOf(news)));
        table->setTokens({});
        CHECK_HOLDS(replyOn(*revoked), " 404 ");
    }

    void aPhoneSealsOnlyItsOwnChit() {
        const Game game = secretGame("eia", true);
        const std::string attack = sealing(R"({"role":"attacker","chit":"probe"})");
        CHECK_HOLDS(ask(*serve(game, {"A"}), attack), " 200 ");
        CHECK_HOLDS(ask(*serve(game, {"D"}), attack), "not yours");
        CHECK_HOLDS(ask(*serve(game, {}), attack), "not yours");
        CHECK_HOLDS(ask(*serve(game, {"A"}),
                        sealing(R"({"role":"attacker","chit":"outflank","flank":40})")),
                    "no pinning force");
        CHECK_HOLDS(ask(*serve(game, {"A"}), sealing("[")), " 400 ");
        CHECK_HOLDS(ask(*serve(game, {"A"}), request("state", "DELETE")), " 405 ");
    }

    void oversizedAndEncodedRequestsAreRefused() {
        const auto table = serve(rosterGame(), {});
        CHECK_HOLDS(ask(*table, request("seal", "POST", "Content-Length: 5000000\r\n\r\n")),
                    " 413 ");
        CHECK_HOLDS(
            ask(*table, request("seal", "POST", "Transfer-Encoding: chunked\r\n\r\n2000\r\n")),
            " 413 ");
        CHECK_HOLDS(ask(*table, request("seal", "POST",
                                        "Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}")),
                    " 415 ");
        CHECK_HOLDS(ask(*table, request("state", "GET",
                                        "X-Filler: " + std::string(20'000, 'x') + "\r\n\r\n")),
                    " 431 ");
        CHECK_HOLDS(ask(*table, "hello\r\n\r\n"), " 400 ");
    }

    void connectionsAndRateAreLimitedAndStuckPhonesDropped() {
        const auto slow =
            serve(rosterGame(), {}, {.requestsPerSecond = 0.001, .requestsInABurst = 2});
        for (const char* status : {" 200 ", " 200 ", " 429 "}) {
            CHECK_HOLDS(ask(*slow, request("state")), status);
        }

        const auto narrow =
            serve(rosterGame(), {},
                  {.connectionsPerAddress = 1, .patience = std::chrono::milliseconds(1500)});
        const auto stuck = send(*narrow, "GET /t/");
        CHECK_HOLDS(ask(*narrow, ""), " 503 ");
        QVERIFY(stuck->waitForDisconnected(10'000));
        QTRY_VERIFY(asText(ask(*narrow, request("state"))).contains(" 200 "));
    }

    void aServedGameThatIsOverwrittenIsKeptBeside() {
        const Program cli;
        cli.text("new g.adjutant --rules republic");
        std::filesystem::copy_file(cli.folder() / "g.adjutant", cli.folder() / "other");
        cli.text("note g.adjutant ours");
        cli.text("note other them");
        QProcess server;
        cli.start(server, "serve g.adjutant --port 0");
        QVERIFY(server.waitForReadyRead());
        overwriteInPlace(cli.folder() / "other", cli.folder() / "g.adjutant");
        QString told;
        QTRY_VERIFY(told.append(server.readAllStandardError()).contains("Both are kept"));
        server.terminate();
        QVERIFY(server.waitForFinished());
        CHECK_HOLDS(cli.text("log \"g (this computer).adjutant\""), "ours");
        CHECK_HOLDS(cli.text("log g.adjutant"), "them");
    }

    void linksOutlastARestartButNotRevocationAndStayOutOfTheGame() {
        const Session session = need(Session::create(freshFolder() / "g", rosterGame()));
        const Path folder = freshFolder();
        const Seat left{"Union", "Left"};
        const auto tokenOf = [&](const server::Sharing& sharing) {
            return split(sharing.linkOf(left), "/").back();
        };
        auto sharing = need(server::Sharing::start(sharedGame(session.game()), session.path(),
                                                   {.port = 0}, folder, {}));
        QCOMPARE(sharing.seats().size(), 3U);
        const std::string first = tokenOf(sharing);
        CHECK_TEXT(tokenOf(need(server::Sharing::start(sharedGame(session.game()), session.path(),
                                                       {.port = 0}, folder, {}))),
                   first);
        QVERIFY(need(readFile(session.path(), Megabytes{1})).find(first) == std::string::npos);
        need(sharing.revoke(left));
        QVERIFY(tokenOf(sharing) != first && tokenOf(sharing).size() == 32);
        CHECK_HOLDS(errorOf(server::Sharing::start(sharedGame(session.game()), session.path(),
                                                   sharing.address(), folder, {})),
                    "is in use");
    }

    void headIsLikeGetAndAWrongMethodNamesTheRightOnes() {
        const auto table = serve(rosterGame(), {});
        const std::string whole = ask(*table, request("state"));
        CHECK_TEXT(ask(*table, request("state", "HEAD")),
                   whole.substr(0, whole.find("\r\n\r\n") + 4));
        CHECK_HOLDS(ask(*table, request("state", "PUT")), "Allow: GET, HEAD\r\n");
        CHECK_HOLDS(ask(*table, request("roll")), "Allow: POST\r\n");
    }

    void secretsChangeNoByteOfFormsOrRolls() {
        const auto answersIn = [&](const Game& start, const Seat& seat) {
            server::Site site;
            site.setTokens({{seat, token_}});
            site.setPlayersRoll(true);
            Game game = start;
            std::string bytes;
            const auto hear = [&](const std::string& route, const Json& body) {
                site.setGame(sharedGame(game));
                auto answer = site.answer({body.is_null() ? "GET" : "POST",
                                           "/t/" + token_ + "/" + route, jsonText(body)});
                if (const auto* errand = std::get_if<server::Errand>(&answer)) {
                    const auto done =
                        append(game, commandFor(errand->move)).map([](EntryNumber) {});
                    site.setGame(sharedGame(game));
                    answer = errand->reply(done);
                }
                bytes += fmt::format("{} {}\n", toInt(std::get<server::Reply>(answer).status),
                                     *std::get<server::Reply>(answer).body);
            };
            hear("state", {});
            for (int id = 0; const char* target : {"Texas", "Georgia", "Calloway", "Nobody"}) {
                for (const auto& [chart, unit] : {std::pair("artillery", "Battery A"),
                                                  {"skirmish-attack", "Iron"},
                                                  {"volley", "Iron"},
                                                  {"mist", target},
                                                  {"2d6", target},
                                                  {"battle", target},
                                                  {"maneuver", target},
                                                  {"division-panic", target}}) {
                    Json body{{"id", ++id}, {"chart", chart}, {"options", {{"unit", unit}}}};
                    hear("form", body);
                    body["options"].update(unit == target ? Json::object()
                                                          : Json{{"target", target}});
                    body["options"].update(chart == std::string("artillery") ? Json{{"range", 30}}
                                                                             : Json::object());
                    hear("form", body);
                    body["dice"] = {4};
                    hear("roll", body);
                }
            }
            hear("roll", {{"id", "plain"}, {"chart", "1d6"}, {"dice", {4}}});
            hear("state", {});
            return bytes;
        };
        int logged = 0;
        QVERIFY(holdsForAll("phones", [&](std::mt19937& random) -> std::string {
            const auto [twins, owner, enemy] =
                twinGames(random, ruleSets().at(random() % ruleSets().size())->id());
            const std::string seen = answersIn(twins[0], enemy);
            logged += static_cast<int>(asText(seen).count("200 {\"number\""));
            return seen == answersIn(twins[1], enemy) ? "" : seen;
        }));
        QVERIFY(logged > 0);
    }

    void newLinksKillsThoseOfPlayersWithNoUnits() {
        const Session session = need(Session::create(freshFolder() / "g", rosterGame()));
        server::Links links(freshFolder(), session.path(), Timestamp{});
        const Seat absent{"Union", "Reserve"};
        const std::string old = need(links.tokensFor({absent})).at(absent);
        need(links.revokeAll());
        QVERIFY(need(links.tokensFor({absent})).at(absent) != old);
    }
};

ADJUTANT_SUITE(ServerTest);

} // namespace adjutant::test

#include "server_test.moc"
