#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/game/views/correction.h"
#include "core/game/views/history.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "tests/support/campaigns.h"

namespace adjutant::test {

/// What an amendment, a void or an undo does to later entries, and says about the table.
class CorrectionsTest : public QObject {
    Q_OBJECT

    static Card lastCard(const Game& game) {
        return viewCard(game, *viewEntry(game, EntryNumber{game.size()}, Viewer::umpire()));
    }

    static Command changing(const std::string& unit, const Options& options) {
        return [=](const Game& game) -> Result<Entry> {
            ADJ_TRY(const UnitId id, game.board().pickUnit(unit));
            ADJ_TRY(auto changes, readStatChanges(game, {.unit = id}, options));
            return changesEntry(game, std::move(changes), "");
        };
    }

    static Command typing(const std::string& unit, const std::string& strength) {
        return [=](const Game& game) -> Result<Entry> {
            ADJ_TRY(const UnitId id, game.board().pickUnit(unit));
            ADJ_TRY(const eia::Unit now,
                    eia::withStrength(eia::chartsOf(game.charts()),
                                      *eia::boardOf(game).campaign().find(id), strength));
            return eia::unitEntry(game, now, eia::howTyped(strength));
        };
    }

    static int infantryOf(const Game& game, const std::string& unit) {
        return std::get<int>(
            game.board().stat({{"infantry"}, need(game.board().pickUnit(unit))}).value());
    }

    /// One round, in which A's 20 infantry lose some. Returns how many.
    static int fightARound(Game& game) {
        need(append(game, campaignBattle("France:A", "Austria:B", "assault/defend")));
        rollDice(game, "66");
        need(append(game, eia::endBattleEntry));
        return 20 - infantryOf(game, "France:A");
    }

    static Game twoCorps() {
        return campaignGame("power,name,infantry\nFrance,A,20\nAustria,B,20\n");
    }

    static Command voiding(int number) {
        return [number](const Game& game) { return voidEntry(game, EntryNumber{number}, ""); };
    }

    // An M Rifle at 7 inches gives 2M on a 5.
    static Command shotAt(const std::string& target, int die) {
        return ruling(
            fmt::format("artillery --gun m-rifle --range 7 --target {} --dice {}", target, die));
    }

private Q_SLOTS:

    void anAmendmentOrdersTheDifferenceOnTheTable() {
        Game game = rosterGame();
        need(append(game, shotAt("Texas", 5)));
        need(append(game, [](const Game& now) {
            return republic::setStateEntry(
                now, need(now.board().pickUnit("Georgia")),
                [](auto& state) { state.morale = republic::Morale::Unformed; }, "");
        }));
        need(append(game, amendment(1, "--target Georgia")));
        // Texas loses its 2M, and Georgia's figure was set afterwards.
        CHECK_TEXT(join(lastCard(game).orders, ". "), "Take the yellow marker off Texas");
        CHECK_TEXT(lastCard(game).headline, "Georgia is now unformed");
    }

    void theFirstOfTwoShotsIsAmended() {
        Game game = rosterGame();
        need(append(game, shotAt("Texas", 5)));
        need(append(game, shotAt("Texas", 5)));
        need(append(game, amendment(1, "--target Georgia")));
        CHECK_HOLDS(stateOf(game, "Texas"), "rattled");
        CHECK_TEXT(
            join(lastCard(game).orders, ". "),
            "Put a yellow marker on Texas in place of the black. Put a yellow marker on Georgia");
        CHECK_TEXT(historyCard(game, {EntryNumber{2}}).card.brief, "2M");

        need(append(game, undoEntry));
        CHECK_TEXT(join(correctionCard(game, Viewer::umpire()).orders, ". "),
                   "Put a black marker on Texas in place of the yellow. Take the yellow marker off "
                   "Georgia");
    }

    void roundsThatNoLongerHappenGoWithTheAmendment() {
        Session session = need(Session::create(freshFolder() / "rounds.adjutant", rosterGame()));
        const Game& game = session.game();
        need(session.append(ruling("assault --column pitched-battle --one-round --attacker Iron "
                                   "--defender Texas --dice 5,5")));
        need(session.append(ruling("assault --continue 1 --dice 1,10")));
        const std::string fought = boardText(game);

        QCOMPARE(need(session.append(amendment(1, "--dice 10,1"))), EntryNumber{3});
        QCOMPARE(game.standing(EntryNumber{2}).voidedBy, EntryNumber{4});
        Game oneRound = rosterGame();
        need(append(oneRound, ruling("assault --column pitched-battle --one-round --attacker Iron "
                                     "--defender Texas --dice 10,1")));
        CHECK_TEXT(boardText(game), boardText(oneRound));

        need(session.append(undoEntry));
        CHECK_TEXT(boardText(game), fought);
        need(session.append(voiding(1)));
        CHECK_TEXT(boardText(game), boardText(rosterGame()));
        CHECK_TEXT(boardText(need(Session::open(session.path())).game()), boardText(game));
    }

    void aRoundThatStillHappensStays() {
        Session session = need(Session::create(freshFolder() / "rounds.adjutant", rosterGame()));
        need(session.append(ruling("assault --column pitched-battle --one-round --attacker Iron "
                                   "--defender Texas --dice 5,5")));
        need(session.append(ruling("assault --continue 1 --dice 1,10")));
        need(session.append(amendment(1, "--dice 6,6")));
        QCOMPARE(session.game().size(), 3);
    }

    void factorsTakenByHandCarryThrough() {
        for (const Command& less :
             {typing("France:A", "-2 inf"), changing("France:A", {{"add", "infantry=-2"}})}) {
            Game game = twoCorps();
            QVERIFY(fightARound(game) > 0);
            const EntryNumber byHand = need(append(game, less));
            need(append(game, voiding(1)));
            QCOMPARE(infantryOf(game, "France:A"), 18);
            QVERIFY(!game.board().isStale(byHand));
        }
    }

    void aFigureTypedOutrightStandsAndCanBeMovedToo() {
        for (const Command& outright :
             {typing("France:A", "10 inf"), changing("France:A", {{"stat", "Infantry=10"}})}) {
            Game game = twoCorps();
            const int lost = fightARound(game);
            const EntryNumber typed = need(append(game, outright));
            need(append(game, voiding(1)));
            QCOMPARE(infantryOf(game, "France:A"), 10);
            const Card card = correctionCard(game, Viewer::umpire());
            CHECK_TEXT(
                join(card.details),
                fmt::format(
                    "A of France: infantry stays at 10, as entry {} typed that figure outright",
                    toInt(typed)));
            QCOMPARE(card.suggestions.size(), 1);
            game.addDraft(need(changesEntry(game, {card.suggestions.front().change}, "")));
            QCOMPARE(infantryOf(game, "France:A"), 10 + lost);
        }
    }

    void changesToStatsAreCheckedAndKept() {
        Session session = need(Session::create(freshFolder() / "stats.adjutant", rosterGame()));
        const auto refusal = [&](const Options& options) {
            return errorOf(session.append(changing("Texas", options)));
        };
        CHECK_HOLDS(refusal({{"add", "Bases=-50"}}), "Bases can be from 0 to 99");
        CHECK_HOLDS(refusal({{"add", "Morale=1"}}), "Morale is no number");
        CHECK_HOLDS(refusal({{"stat", "Damage=1"}}), "unknown stat 'Damage'");
        CHECK_HOLDS(refusal({{"stat", "Kind=leader"}}), "edit its line");
        CHECK_HOLDS(refusal({{"stat", "Bases"}}), "write NAME=VALUE");
        need(session.append(changing("Texas", {{"stat", "morale=Shaken"}, {"stat", "base=2"}})));
        const Game stored = need(Session::open(session.path())).game();
        CHECK_HOLDS(stateOf(stored, "Texas"), "shaken, 2 of");
        CHECK_HOLDS(wholeText(stored), "Texas: morale formed → shaken, bases ");
    }

    void aCorpsLeavesItsLossesWithThePowerThatHadThem() {
        Game game = twoCorps();
        const int lost = fightARound(game);
        eia::Unit corps = *eia::boardOf(game).campaign().find(UnitId{1});
        corps.power = "Russia";
        game.addDraft(need(eia::unitEntry(game, corps)));
        const auto totals = game.board().totals(game, Viewer::umpire());
        QCOMPARE(std::ranges::find(totals, "France", &SideTotals::side)->losses, lost);
        QCOMPARE(std::ranges::find(totals, "Russia", &SideTotals::side)->losses, 0);
    }

    void aMoveThatACorrectedManeuverForbidsIsFlagged() {
        Game game = rosterGame();
        need(append(game, ruling("maneuver --unit Georgia --dice 10")));
        need(append(game, ruling("movement --unit Georgia --assault")));
        QVERIFY(!game.board().isStale(EntryNumber{2}));
        need(append(game, amendment(1, "--dice 1")));
        QVERIFY(game.board().isStale(EntryNumber{2}));
    }

    void aChitChangedAfterItsBattleIsVoidIsMarked() {
        Game game = twoCorps();
        for (const char* chit : {"assault", "probe"}) {
            const EntryNumber first = need(append(game, campaignBattle("France:A", "Austria:B")));
            game.addDraft(need(eia::sealEntry(game, eia::Role::Attacker, {{chit}})));
            game.addDraft(need(eia::sealEntry(game, eia::Role::Defender, {{"defend"}})));
            if (toInt(first) == 1) {
                need(append(game, voiding(1)));
            }
        }
        CHECK_HOLDS(join(lastCard(game).details), "France changed its chit from Assault to Probe");
    }
};

ADJUTANT_SUITE(CorrectionsTest);

} // namespace adjutant::test

#include "corrections_test.moc"
