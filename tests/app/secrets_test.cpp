#include "core/game/view.h"
#include "core/report/formats.h"
#include "core/republic/play/owed.h"
#include "core/republic/play/unit_commands.h"
#include "server/site.h"
#include "tests/support/property.h"
#include "tests/support/twin_games.h"

namespace adjutant::test {

class SecretsTest : public QObject {
    Q_OBJECT

    /// The PDF is painted from the same documents as the HTML; server_test compares one.
    static std::string everythingFor(const Game& game, const Seat& seat) {
        server::Site site;
        site.setGame(std::make_shared<const Game>(game));
        site.setTokens({{seat, "token"}});
        const auto state = std::get<server::Reply>(site.answer({"GET", "/t/token/state?log=long"}));
        std::string bytes = *state.body + state.tag;
        for (const char* side : {"", "Confederate"}) {
            const ReportOptions options{.viewer = seat.viewer(), .reasons = true, .side = side};
            const Report report = need(makeReport(game, options));
            const Document story = battleReport(game, report, options);
            bytes += toPlainText(report) + toJsonLog(report) + toCsv(report) + toMarkdown(story) +
                     toHtml(story) + toHtml(fullLog(game, report)) +
                     toHtml(playersSheets(game, options));
        }
        for (const OwedCheck& check : viewOwed(game, seat.viewer())) {
            bytes += check.text + check.unit;
        }
        return bytes;
    }

    static std::string firstDifference(const std::string& one, const std::string& other) {
        const std::size_t at = std::ranges::mismatch(one, other).in1 - one.begin();
        const std::size_t from = at - std::min<std::size_t>(at, 150);
        return one == other ? "" : one.substr(from, 400) + "\nagainst\n" + other.substr(from, 400);
    }

private Q_SLOTS:

    void gamesThatDifferOnlyInSecretsGiveOthersTheSameBytes() {
        QVERIFY(holdsForAll("secrets", [](std::mt19937& random) -> std::string {
            const auto [one, other] = twinGames(random);
            if (wholeText(one, Viewer::ofSide("Confederate")) ==
                wholeText(other, Viewer::ofSide("Confederate"))) {
                return "the owner cannot tell them apart either";
            }
            const Seat seat = random() % 2 == 0 ? Seat{"Union", "Left"} : Seat{};
            return firstDifference(everythingFor(one, seat), everythingFor(other, seat));
        }));
    }

    void aHiddenDivisionIsNamedNeitherByItsCheckNorByItsTest() {
        Game game = rosterGame();
        const republic::RosterLine line{
            {"Confederate", "", "Ambush Division", "Rangers", "infantry", "elite", "4"}};
        need(append(game, [&](const Game& now) { return republic::joinEntry(now, {line}, true); }));
        need(append(game, ruling("panic --unit Rangers --panic-hits 4")));
        CHECK_HOLDS(everythingFor(game, {"Confederate", "Centre"}), "Division panic: Ambush");
        const Game struckOff =
            game.with(need(republic::waiveEntry(game, republic::checksOwed(game).at(0))));
        const Game tested = game.with(need(ruling("division-panic --unit Rangers --dice 9")(game)));
        CHECK_HOLDS(wholeText(tested, Viewer::ofSide("Confederate")), "Ambush Division tests");
        for (const Game* stage : {static_cast<const Game*>(&game), &struckOff, &tested}) {
            CHECK_LACKS(everythingFor(*stage, {"Union", "Left"}), "Ambush");
        }
    }
};

ADJUTANT_SUITE(SecretsTest);

} // namespace adjutant::test

#include "secrets_test.moc"
