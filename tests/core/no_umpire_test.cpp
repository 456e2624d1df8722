#include "core/game/commands.h"
#include "core/game/ledger/phrase.h"
#include "core/game/players/phones.h"
#include "core/game/players/unit_changes.h"
#include "core/game/undo.h"
#include "core/game/views/report_maker.h"
#include "core/game/views/view.h"
#include "core/rules/eia/play/board.h"
#include "core/session/session.h"
#include "tests/support/campaigns.h"
#include "tests/support/suite.h"

namespace adjutant::test {

class NoUmpireTest : public QObject {
    Q_OBJECT

    static Session alone() {
        Session session = need(Session::create(freshFolder() / "g.adjutant", campaignGame()));
        need(
            session.append([](const Game& game) { return secrecyEntry(game, Secrecy::NoUmpire); }));
        return session;
    }

    static Command fromPhone(const Game& game, const std::string& side, const std::string& unit,
                             const std::string& change) {
        return commandFor(
            {{side},
             RollRequest{
                 .id = unit + change,
                 .chart = unitChangesChart,
                 .options = {{"unit", std::to_string(toInt(need(game.board().pickUnit(unit))))},
                             {"change", change},
                             {"reason", "foraging"}}}});
    }

private Q_SLOTS:

    void allSeeThatASideChangedItsUnitsAndLaterHow() {
        Session session = alone();
        const EntryNumber number =
            need(session.append(fromPhone(session.game(), "France", "V Corps", "-2")));
        const auto seenBy = [&](const Viewer& viewer) {
            return viewEntry(need(Session::open(session.path())).game(), number, viewer)->sentence;
        };
        CHECK_TEXT(seenBy(Viewer::ofSide("Austria")), "France changes its units");
        CHECK_TEXT(seenBy(Viewer::ofSide("France")),
                   "V Corps of France: infantry 14 → 12 (reason: foraging) (by France)");
        QVERIFY(!makeReport(session.game(), {.viewer = Viewer::umpire()}) &&
                !makeReport(session.game(), {.viewer = Viewer::ofSide("France")}));
        need(session.append([](const Game& game) { return fogEntry(game, false); }));
        CHECK_HOLDS(seenBy(Viewer::spectator()), "infantry 14 → 12");
    }

    void onlyItsOwnPlayerChangesAUnitAndNobodyTakesThatBack() {
        Session session = alone();
        const auto refusal = [&](const Command& command) {
            return session.append(command)
                .map([](EntryNumber) { return std::string("logged"); })
                .or_else([](const Error& error) { return Result<std::string>(error.message); })
                .value();
        };
        CHECK_HOLDS(refusal(fromPhone(session.game(), "Austria", "V Corps", "-99")), "not yours");
        CHECK_HOLDS(refusal(fromPhone(session.game(), "France", "V Corps", "2 to Austria:I Corps")),
                    "only within a side");
        CHECK_HOLDS(refusal([](const Game& game) {
                        return phraseEntry(game, {.unit = need(game.board().pickUnit("V Corps"))},
                                           "-1", "");
                    }),
                    "only its own player");
        CHECK_HOLDS(refusal(ruling("2d6 --dice 7 --unit Charles")), "on their phones");
        CHECK_TEXT(refusal(fromPhone(session.game(), "France", "V Corps", "-1")), "logged");
        CHECK_HOLDS(refusal([](const Game& game) { return voidEntry(game, EntryNumber{2}, ""); }),
                    "not known to everybody");
        CHECK_TEXT(refusal([](const Game& game) {
                       return phraseEntry(game, {.side = "France"}, "+2", "Ulm");
                   }),
                   "logged");
        CHECK_TEXT(refusal(undoEntry), "logged");
        CHECK_HOLDS(refusal(undoEntry), "would show every secret");
        CHECK_TEXT(refusal([](const Game& game) { return secrecyEntry(game, Secrecy::Fog); }),
                   "logged");
        CHECK_HOLDS(wholeText(session.game(), Viewer::spectator()),
                    "the laptop shows every secret");
    }

    void aWrongDieIsAmendedAtOnceAndMarked() {
        Session session = alone();
        need(session.append(campaignBattle("Napoleon", "Charles", "assault/defend")));
        const EntryNumber roll = need(session.append(commandFor(
            {{"France"}, RollRequest{.id = "a", .chart = eia::battleChart, .dice = Dice{{1}}}})));
        need(session.append(commandFor(
            {{"France"},
             RollRequest{
                 .id = "b", .chart = eia::battleChart, .dice = Dice{{6}}, .corrects = "a"}})));
        const Game game = need(Session::open(session.path())).game();
        QCOMPARE(game.inForce(roll).dice, Dice{{6}});
        CHECK_HOLDS(wholeText(game, Viewer::spectator()), "the wrong die was tapped");
    }
};

ADJUTANT_SUITE(NoUmpireTest);

} // namespace adjutant::test

#include "no_umpire_test.moc"
