#include "core/game/players/phones.h"
#include "core/game/views/view.h"
#include "core/report/formats.h"
#include "core/rules/republic/play/unit_commands.h"
#include "core/rules/republic/rulings/owed.h"
#include "core/session/rule_sets.h"
#include "server/site.h"
#include "tests/app/program.h"
#include "tests/support/property.h"
#include "tests/support/twin_games.h"

namespace adjutant::test {

class SecretsTest : public QObject {
    Q_OBJECT

    /// The PDF is painted from the same documents as the HTML; server_test compares one.
    static std::string everythingFor(const Game& game, const Seat& seat) {
        server::Site site;
        site.setGame(sharedGame(game));
        site.setTokens({{seat, "token"}});
        const auto state = std::get<server::Reply>(site.answer({"GET", "/t/token/state?log=long"}));
        std::string bytes = *state.body + state.tag;
        for (const char* side : {"", "Confederate"}) {
            const ReportOptions options{.viewer = seat.viewer(), .reasons = true, .side = side};
            const Report report = need(makeReport(game, options));
            const Document story = battleReport(report, storyOf(game, report, options));
            bytes += toPlainText(report) + toJsonLog(report) + toCsv(report) + toMarkdown(story) +
                     toHtml(story) + toHtml(fullLog(report)) +
                     toHtml(playersSheets(sheetsOf(game, options)));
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
            const Twins twins =
                twinGames(random, ruleSets().at(random() % ruleSets().size())->id());
            const auto& [one, other] = twins.games;
            if (wholeText(one, Viewer::ofSide(twins.owner)) ==
                wholeText(other, Viewer::ofSide(twins.owner))) {
                return "the owner cannot tell them apart either";
            }
            const Seat seat = random() % 2 == 0 ? twins.enemy : Seat{};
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
        const Game struckOff = game.with(need(waiveEntry(game, checksOwed(game).at(0))));
        const Game tested = game.with(need(ruling("division-panic --unit Rangers --dice 9")(game)));
        CHECK_HOLDS(wholeText(tested, Viewer::ofSide("Confederate")), "Ambush Division tests");
        for (const Game* stage : {static_cast<const Game*>(&game), &struckOff, &tested}) {
            CHECK_LACKS(everythingFor(*stage, {"Union", "Left"}), "Ambush");
        }
    }

    void aDocumentHoldsNoSecretUnlessAskedAndThenSaysSo() {
        const Program cli;
        need(writeFile(cli.folder() / "r.csv",
                       "side,player,name,kind,grade,bases,arrives\nUnion,Ann,Iron,infantry,veteran,"
                       "6,\nUnion,Ann,Latecomers,infantry,green,4,5\n"
                       "Confederate,Bob,Texas,infantry,average,4,\nConfederate,Bob,Lurkers,"
                       "infantry,average,4,\n"));
        cli.text("new g --rules republic --roster r.csv");
        for (const char* line :
             {"note g Quicksand --for umpire", "note g Pontoons --for Union",
              "republic assault --game g --attacker Iron --defender Texas --defender Lurkers "
              "--column pitched-battle --one-round --dice 5,5",
              "unit set g Lurkers --hidden --reason ambuscade"}) {
            cli.text(line);
        }
        for (int note = 0; note < 60; ++note) {
            cli.text("note g Smoke");
        }
        const auto printed = [&](const std::string& ending, const std::string& options) {
            cli.text(fmt::format("log g --output out.{} {}", ending, options));
            return ending == "pdf" ? cli.runOther("pdftotext", {"out.pdf", "-"}).out
                                   : need(readFile(cli.folder() / ("out." + ending), Megabytes{1}));
        };
        for (const std::string ending : {"pdf", "html", "md"}) {
            for (const std::string sheet : {"--sheet report", "--reasons"}) {
                const std::string open = printed(ending, sheet);
                const std::string whole = printed(ending, sheet + " --secrets");
                for (const char* secret : {"Lurkers", "ambuscade", "Quicksand", "Pontoons",
                                           "Latecomers", "For the umpire only"}) {
                    CHECK_LACKS(open, secret);
                    CHECK_HOLDS(whole, secret);
                }
                CHECK_HOLDS(open, "Texas");
                CHECK_HOLDS(printed(ending, sheet + " --side Union"), "For Union only");
            }
        }
        const Strings pages = split(printed("pdf", "--reasons --secrets"), "\f");
        QVERIFY(pages.size() > 1);
        for (const std::string& page : pages) {
            CHECK_HOLDS(page, "For the umpire only");
        }
        const Strings sheets = split(printed("pdf", "--sheet units"), "\f");
        CHECK_HOLDS(sheets.at(0), "For Union: Ann only");
        CHECK_HOLDS(sheets.at(0), "Round 2 of Iron against Texas");
        CHECK_LACKS(sheets.at(0), "Lurkers");
        CHECK_HOLDS(sheets.at(1), "For Confederate: Bob only");
        CHECK_HOLDS(sheets.at(1), "Lurkers");
        CHECK_HOLDS(cli.text("log g"), "Quicksand");
        QCOMPARE(cli.run("log g --secrets --side Union").status, 2);
    }
};

ADJUTANT_SUITE(SecretsTest);

} // namespace adjutant::test

#include "secrets_test.moc"
