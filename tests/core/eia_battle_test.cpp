#include "core/base/json.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/rules/eia/play/commands.h"
#include "core/rules/eia/play/replay.h"
#include "tests/support/campaigns.h"
#include "tests/support/games.h"

namespace adjutant::test {

// Unless a case says otherwise, both armies have 40 factors, morale 4.0 and a 3/3 commander, so no
// die is modified and 5% is 2 losses. Expected values are worked by hand from the tables.
/// A name, the chits with their options and dice, and how the battle then stands.
const std::vector<std::array<const char*, 3>> workedBattles{
    {"A: both outflank", "outflank/outflank --attacker flank=20 --defender flank=20 --dice 6,4",
     "2/0.8 2/1.5 fire"},
    {"A: against cordon", "outflank/cordon --attacker flank=20 --dice 6,1", "2/0.3 4/1.1 fire"},
    {"A needs no flank", "outflank/cordon --dice 6,1", "2/0.3 4/1.1 fire"},
    {"A needs no flank of either", "outflank/outflank --dice 6,4", "2/0.8 2/1.5 fire"},
    {"B: a Turk holds", "assault/counterattack --attacker nation=turkey,morale=1.0 --dice 1,5",
     "4/1.1 0/0.0 fire"},
    {"B: another breaks", "assault/counterattack --attacker morale=1.0 --dice 1,5",
     "4/1.1 0/0.0 defender-wins"},
    {"C", "echelon/cordon --defender nation=austria --dice 1,4", "4/1.1 0/0.0 fire"},
    {"C over a river", "echelon/cordon --river --defender nation=austria --dice 1,4",
     "6/1.4 0/0.0 fire"},
    {"C is capped", "echelon/cordon --defender nation=austria,tactical=5 --dice 1,4",
     "4/1.1 0/0.0 fire"},
    {"D: no flank", "outflank/withdraw --attacker flank=20 --dice 5,5,1,4",
     "0/0.0 2/1.4 withdrawn"},
    {"D: the flank", "outflank/withdraw --attacker flank=20 --dice 5,5,1,3,1,1",
     "0/0.0 5/2.5 fire"},
    {"E", "outflank/defend --attacker flank=20 --dice 1,1,4,1,1", "0/0.0 3/0.9 fire"},
    {"F", "assault/defend --attacker tactical=5 --defender tactical=0 --dice 3,3",
     "4/0.7 2/0.5 fire"},
    {"F for probe", "probe/defend --attacker tactical=5 --defender tactical=0 --dice 4,3",
     "2/1.0 0/0.2 fire"},
    {"G", "assault/defend --defender nation=russia,morale=1.0 --dice 5,1", "2/0.2 4/1.1 fire"},
    {"G is not the attacker's; an exact loss breaks",
     "assault/defend --attacker nation=russia,morale=1.0 --dice 1,4", "4/1.0 0/0.0 defender-wins"},
    {"H", "assault/withdraw --defender cavalry=40 --dice 4", "0/0.0 0/0.0 withdrawn"},
    {"H needs all mounted", "assault/withdraw --defender cavalry=39 --dice 4", "0/0.0 0/0.0 fire"},
    {"withdrawal +1", "echelon/withdraw --dice 4", "0/0.0 0/0.0 withdrawn"},
    {"automatic withdrawal", "probe/withdraw", "0/0.0 0/0.0 withdrawn"},
    {"I: counterattack", "outflank/counterattack --attacker flank=20 --dice 1,1,1,3,3",
     "2/1.0 6/2.1 fire"},
    {"I: escalated counterattack",
     "outflank/escalated-counterattack --attacker flank=20 --dice 1,1,1,3,3", "6/1.5 9/2.4 fire"},
    {"I: assault", "assault/outflank --defender flank=20 --dice 1,1,1,3,3", "6/2.1 2/1.0 fire"},
    {"I: escalated assault", "escalated-assault/outflank --defender flank=20 --dice 1,1,1,3,3",
     "9/2.4 6/1.5 fire"},
    {"I: echelon", "echelon/outflank --defender flank=20 --dice 1,1,1,3,3", "6/1.4 2/0.2 fire"},
    {"I: probe", "probe/outflank --defender flank=20 --dice 1,1,1,3,3", "3/1.1 4/1.3 fire"},
    {"a late flank", "echelon/outflank --defender flank=20 --dice 1,1,4,1,1,5,1,1",
     "3/1.1 0/0.0 undecided"},
    {"the pinning force is wiped out", "outflank/defend --attacker factors=21,flank=20 --dice 1,2",
     "1/0.2 0/0.0 defender-wins"},
    {"other chits ignore the flank", "assault/counterattack --attacker flank=20 --dice 4,4",
     "4/0.8 4/0.8 fire"},
    {"forest", "assault/counterattack --terrain forest --dice 4,4", "2/0.5 2/0.5 fire"},
    {"mountain", "assault/counterattack --terrain mountain --dice 4,4", "4/0.8 2/0.5 fire"},
    {"desert", "assault/counterattack --terrain desert --dice 4,4", "4/1.4 4/1.4 fire"},
    {"marsh, with no bombardment",
     "assault/counterattack --terrain marsh --rule bombardment --attacker artillery=10 "
     "--dice 4,4",
     "2/1.0 2/1.0 fire"},
    {"forest delays a flank",
     "outflank/counterattack --terrain forest --attacker flank=20 --dice 1,1,3,1,1",
     "0/0.8 0/0.0 arrival"},
    {"a better commander", "assault/counterattack --attacker tactical=4 --dice 4,4",
     "4/0.8 4/1.1 fire"},
    {"too many corps", "assault/counterattack --attacker tactical=4,corps=5,max-corps=4 --dice 4,4",
     "4/0.8 4/0.8 fire"},
    {"two poor commanders, at least 0",
     "assault/counterattack --attacker tactical=1,corps=9,max-corps=4 --defender "
     "tactical=0 --dice 4,4",
     "2/0.5 2/0.5 fire"},
    {"cavalry superiority",
     "assault/counterattack --rule cavalry-superiority --attacker cavalry=4 --defender "
     "cavalry=2 --dice 4,4",
     "4/0.8 4/1.1 fire"},
    {"less than twice",
     "assault/counterattack --rule cavalry-superiority --attacker cavalry=5 --defender "
     "cavalry=3 --dice 4,4",
     "4/0.8 4/0.8 fire"},
    {"both all cavalry",
     "assault/counterattack --rule cavalry-superiority --attacker cavalry=40 --defender "
     "factors=20,cavalry=20 --dice 4,4",
     "2/0.8 4/0.8 fire"},
    {"bombardment",
     "assault/counterattack --rule bombardment --attacker artillery=10 --defender "
     "artillery=20 --dice 6,1,4,4",
     "6/0.8 7/0.8 bombardment"},
    {"a column", "assault/counterattack --attacker-column factors=20,strategic=3 --dice 1,1,3,1,1",
     "2/0.7 3/0.7 fire"},
    {"a column in forest",
     "assault/counterattack --attacker-column factors=20,strategic=3,terrain=forest --dice "
     "1,1,3,1,1",
     "2/0.7 2/0.7 reinforcing"},
    {"forest and river count once",
     "assault/counterattack --attacker-column "
     "factors=20,strategic=3,terrain=forest,river=yes --dice 1,1,2,1,1",
     "2/0.7 3/0.7 fire"},
    {"pursuit", "assault/counterattack --attacker cavalry=20 --defender morale=0.8 --dice 4,1,3",
     "0/0.0 4/0.8 attacker-wins class 6 30% 6"},
    {"pursuit in forest",
     "assault/counterattack --terrain forest --attacker cavalry=20 --defender morale=0.8 "
     "--dice 5,1,3",
     "0/0.0 2/0.8 attacker-wins class 5 30% 6"},
    {"a cavalry leader",
     "assault/counterattack --attacker cavalry=20,cavalry-leader=yes --defender morale=0.8 "
     "--dice 4,1,3",
     "0/0.0 4/0.8 attacker-wins class 6 45% 9"},
    {"a spent victor takes no die for a pursuit",
     "assault/counterattack --attacker cavalry=20,morale=5 --defender morale=2.9 --dice "
     "1,6,1,6,6,1",
     "12/4.1 7/2.9 attacker-wins"}};

class EiaBattleTest : public QObject {
    Q_OBJECT

    static const eia::Battle& now(const Game& game) { return *eia::boardOf(game).battle(); }

    static void roll(Game& game, const std::string& dice) {
        for (const Die die : need(parseDice(dice, DieSize::D6))) {
            need(append(game, [die](const Game& at) { return eia::rollEntry(at, die); }));
        }
    }

    static Game fought(const std::string& line) {
        Game game = emptyGame("eia");
        need(append(game, battle(line)));
        // With no dice after it, the option reads as a flag.
        const std::string dice = optionsIn(line).get("dice").value_or("");
        roll(game, dice == "true" ? "" : dice);
        return game;
    }

    /// Losses and morale lost of each side, then the outcome or else what the next die is for.
    static std::string standing(const Game& game) {
        const eia::DayState& state = *now(game).state;
        return fmt::format(
            "{}/{} {}/{} {}{}", state.losses.attacker,
            eia::tenthsText(eia::Tenths{state.fronts.attacker.moraleLost}), state.losses.defender,
            eia::tenthsText(eia::Tenths{state.fronts.defender.moraleLost}),
            state.outcome ? nameOf(*state.outcome) : nameOf(state.step),
            state.pursuit ? fmt::format(" class {} {}% {}", state.pursuit->pursuitClass,
                                        state.pursuit->percent, state.pursuit->losses)
                          : "");
    }

    static Command guard(int levels) {
        return [levels](const Game& game) {
            return eia::guardEntry(game, eia::Role::Attacker, levels);
        };
    }

private Q_SLOTS:

    void workedCases_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        for (const auto& [name, line, expected] : workedBattles) {
            QTest::newRow(name) << QString(line) << QString(expected);
        }
    }

    void workedCases() {
        QFETCH(const QString, line);
        QFETCH(const QString, expected);
        CHECK_TEXT(standing(fought("--chits " + line.toStdString())), expected);
    }

    void theGuard() {
        for (const auto& [armies, expected] : std::map<std::string, std::string>{
                 {"guard=5 --defender morale=1.5", "2/0.0 4/1.8 attacker-wins"},
                 {"guard=5", "2/0.0 4/1.8 defender-wins"},
                 {"guard=2 --defender morale=1.5", "2/0.0 4/1.8 both-break"}}) {
            Game game = fought(
                "--chits assault/counterattack --rule guard --attacker nation=france," + armies);
            need(append(game, guard(2)));
            roll(game, "3,4,1");
            CHECK_TEXT(standing(game), expected);
        }
        CHECK_HOLDS(errorOf(guard(2)(fought(
                        "--chits assault/defend --rule guard --attacker nation=austria,guard=5"))),
                    "1 to 1");
        CHECK_HOLDS(errorOf(guard(1)(fought(
                        "--chits assault/defend --rule guard --attacker nation=britain,guard=5"))),
                    "cannot commit");
    }

    void recordedBattles() {
        const QString more = qEnvironmentVariable("ADJUTANT_BATTLES");
        const Strings lines =
            split(need(readFile(more.isEmpty() ? dataFile("eia-battles-sample.jsonl")
                                               : pathOf(more.toStdString()),
                                Megabytes{10})),
                  "\n");
        QVERIFY(lines.size() >= 25);
        for (const auto& line : lines) {
            const auto recorded = nlohmann::json::parse(line);
            const auto& situation = recorded["situation"];
            std::string options = fmt::format(
                "--chits {}/{} --dice {}", situation["attacker-chit"].get<std::string>(),
                situation["defender-chit"].get<std::string>(), recorded["dice"].dump());
            for (const auto& option : situation.items()) {
                options += fmt::format(" --{} {}", option.key(), option.value().dump());
            }
            std::erase_if(options, [](char letter) {
                return std::string_view("{}[]\"").find(letter) != std::string_view::npos;
            });
            const Game game = fought(replaced(options, ":", "="));
            auto result = nlohmann::json::parse(
                eia::resultJson(need(eia::dayOf(eia::chartsOf(game.charts()), now(game)))
                                    .outcome(*now(game).state)));
            result.erase("pursuit");
            CHECK_TEXT(result.dump(), recorded["result"].dump());
        }
        qInfo("%zu battles", lines.size());
    }

    void moraleIsTheMeanOverTheFactors() {
        const Game game = emptyGame("eia");
        const eia::Charts& charts = eia::chartsOf(game.charts());
        // (10 × 4.0 + 5 × 2.0 + 1 × 5.0) / 16 is 3.44, rounded up.
        CHECK_TEXT(
            eia::tenthsText(eia::moraleOf(
                charts,
                army(charts, "A", "nation=france", {}, {"infantry=10,militia=5,guard=1"}).army)),
            "3.5");
        const auto minor = eia::readArmy(
            charts, need(eia::readPairs(
                        "name=B,factors=9,morale=2,5,nation=bavaria,commander=none,owner=russia",
                        eia::armyKeys())));
        QCOMPARE(eia::commandOf(charts, need(minor).army).tactical, 2);
    }

    void whoDiesIsProposedAndCanBeChanged() {
        // D, of morale 2.9, loses 4 and 0.8, then 6 and 2.3 and breaks. Militia is spared the
        // second time.
        Game game =
            fought("--chits assault/counterattack --attacker cavalry=20 --defender nation=austria "
                   "--defender-corps infantry=26,militia=10,cavalry=4 --dice 4,1,6,1");
        QVERIFY(now(game).fallen.defender.inBattle == (std::vector{5, 4, 1}));
        const auto choose = [&](const std::vector<int>& dead) {
            return append(game, [&](const Game& at) {
                return eia::whoDiesEntry(at, eia::Role::Defender, {dead});
            });
        };
        CHECK_HOLDS(errorOf(choose({4, 5, 1})), "militia");
        CHECK_HOLDS(errorOf(choose({6, 4, 0})), "cavalry");
        CHECK_HOLDS(errorOf(choose({6, 4, 1})), "lost 10");
        need(choose({9, 0, 1}));
        // 0.7 lost in two rounds is class 5; a 1 is 10% of 20, or 12 shares: 2 cavalry.
        roll(game, "1");
        QVERIFY(now(game).fallen.defender.inPursuit == (std::vector{0, 0, 2}));
        CHECK_HOLDS(stateOf(game, "D"), "28 factors (1 mounted)");
    }

    void aDashOrAClassBelowOneIsNoPursuit() {
        const Game spent = fought("--chits assault/counterattack --attacker cavalry=20,morale=5 "
                                  "--defender morale=2.9 --dice 1,6,1,6,6,1");
        QVERIFY(now(spent).isDayOver());
        CHECK_HOLDS(wholeText(spent), "4.1 morale lost in 3 rounds: no pursuit");

        for (const auto& [terrain, isOver] :
             {std::pair("clear", false), std::pair("forest", true)}) {
            Game game =
                emptyGame("eia", {{"pursuit-class.csv", "most-morale-lost,1,2,3\nmore,1,1,1"}});
            need(append(game, battle(fmt::format("--chits assault/counterattack --attacker "
                                                 "cavalry=20 --defender morale=0.8 --terrain {}",
                                                 terrain))));
            roll(game, "5,1");
            QCOMPARE(now(game).isDayOver(), isOver);
        }
    }

    void aPursuitThatIsAwaitedButNoLongerAllowedEndsTheDay() {
        Game game = fought(
            "--chits assault/counterattack --attacker cavalry=20 --defender morale=0.8 --dice 4,1");
        need(append(game, [](const Game& at) {
            return chartsEntry(
                at,
                emptyGame("eia", {{"pursuit-class.csv", "most-morale-lost,1,2,3\nmore,-,-,-"}})
                    .charts(),
                "");
        }));
        CHECK_HOLDS(owedIn(game), "cannot pursue");
        roll(game, "6");
        CHECK_TEXT(standing(game), "0/0.0 4/0.8 attacker-wins");
        QVERIFY(now(game).isDayOver());
    }

    void aPursuitTakesCavalryFirstAndTheGuardLast() {
        // D loses 4 of its 24, one of them cavalry, and breaks. A 4 at class 6 is 45% of 8, or 4
        // losses: 24 shares, of which its last horse pays 6, 3 infantry 6, 4 guns 8, and 2 guard
        // the rest.
        const Game game =
            fought("--chits assault/counterattack --attacker cavalry=8 --defender "
                   "factors=24,morale=0.8,cavalry=2,guard=12,artillery=4 --dice 4,1,4");
        QVERIFY(now(game).fallen.defender.inBattle == (std::vector{3, 1, 0, 0}));
        QVERIFY(now(game).fallen.defender.inPursuit == (std::vector{3, 1, 2, 4}));
    }

    void alliesShareTheLosses() {
        // 4 losses on 22, 11 and 7 factors are 2.2, 1.1 and 0.7: the odd one is the last ally's.
        Game game = fought(
            "--chits assault/counterattack --defender-corps name=I,nation=france,infantry=22 "
            "--defender-corps name=II,nation=bavaria,infantry=11 --defender-corps "
            "name=III,nation=saxony,cavalry=7 --dice 4,1");
        QVERIFY(now(game).fallen.defender.inBattle == (std::vector{2, 1, 1}));
        QCOMPARE(now(game).state->fronts.defender.cavalry, 6);
        // 2 more make 6 in the day: 3.3, 1.65 and 1.05.
        roll(game, "1,1");
        QVERIFY(now(game).fallen.defender.inBattle == (std::vector{3, 2, 1}));

        need(append(game, [](const Game& at) {
            return eia::whoDiesEntry(at, eia::Role::Defender, {{0, 6, 0}});
        }));
        CHECK_HOLDS(wholeText(game), "which is 1.65 for Bavaria, not 6");
    }

    void alliesPayAPursuitAndNoMore() {
        // 15% of 6 is one loss, or 6 shares: an infantry factor is 2, and militia 1.
        const Game game =
            fought("--chits assault/counterattack --attacker cavalry=6,tactical=4 --defender "
                   "tactical=2 --defender-corps name=R,nation=russia,infantry=30 --defender-corps "
                   "name=A,nation=austria,infantry=20,militia=10 --dice 6,1,6,1,1");
        QVERIFY(now(game).fallen.defender.inPursuit == (std::vector{2, 0, 2}));
        CHECK_HOLDS(wholeText(game),
                    "Shared among its allies, D has lost R 3 infantry, A 3 militia");
    }

    void cossacksAndGuerrillasAreNoCorps() {
        const std::string armies =
            "--chits assault/counterattack --attacker factors=400 --defender "
            "nation=russia,tactical=4,max-corps=2 "
            "--defender-corps name=Don,cossack=20 --defender-corps name=Band,guerrilla=20";
        // Two corps are within his limit, so the tactical 4 stands; and they are worth 1 point,
        // not 2.
        const Game game = fought(
            armies +
            " --defender-corps name=I,infantry=1 --defender-corps name=II,infantry=1 --dice 6,1");
        CHECK_HOLDS(wholeText(game), "Tactical 4 against 3: +1");
        QCOMPARE(now(game).politicalPoints, 1);
        QCOMPARE(now(fought(armies + " --dice 6,1")).politicalPoints, 0);
    }

    void corpsRatingsServeForOneCorps() {
        const Game game = emptyGame("eia");
        const eia::Charts& charts = eia::chartsOf(game.charts());
        const eia::Army leaderless =
            need(eia::readArmy(
                     charts, need(eia::readPairs(
                                 "name=A,factors=40,morale=4,corps=2,nation=france,commander=none",
                                 eia::armyKeys()))))
                .army;
        Game played = game.with(need(eia::beginEntry(game, {leaderless, army(charts, "D").army}, {},
                                                     {{{{"assault"}}, {{"counterattack"}}}})));
        roll(played, "1");
        CHECK_HOLDS(wholeText(played), "Tactical 1 (too many corps) against 3");
    }

    void aSecondDayShowsItsMoraleAndCountsBothDays() {
        // Each side loses 4 on the first day, and 10% of 36 on the second.
        Game game = fought("--chits assault/counterattack --dice 1,1,1,1,1,1");
        need(append(game, eia::anotherDayEntry));
        CHECK_HOLDS(stateOf(game, "A"), "morale 3.5");
        CHECK_HOLDS(boardText(game), R"("morale":3.5)");
        need(append(game, [](const Game& at) {
            return eia::sealEntry(at, eia::Role::Attacker, {{"assault"}});
        }));
        need(append(game, [](const Game& at) {
            return eia::sealEntry(at, eia::Role::Defender, {{"counterattack"}});
        }));
        roll(game, "4,4");
        need(append(game, eia::endBattleEntry));
        CHECK_HOLDS(wholeText(need(Session::create(freshFolder() / "game", game)).game()),
                    "in all, A lost 8 factors and D 8");
        CHECK_HOLDS(stateOf(game, "A"), "morale 4.0");
    }

    void politicalPointsAreRoundedUpAndCapped() {
        QCOMPARE(
            now(fought("--chits assault/counterattack --defender morale=0.8,corps=3 --dice 4,1"))
                .politicalPoints,
            2);
        QCOMPARE(
            now(fought("--chits assault/counterattack --defender morale=0.8,corps=9 --dice 4,1"))
                .politicalPoints,
            3);
    }

    void anotherDayHasNewChitsAndLowerMorale() {
        Game game = fought("--chits assault/counterattack --dice 1,1,1,1,1");
        CHECK_HOLDS(errorOf(append(game, eia::anotherDayEntry)), "undecided");
        roll(game, "1");
        need(append(game, eia::anotherDayEntry));
        CHECK_TEXT(eia::tenthsText(now(game).situation.morale.attacker), "3.5");
        // Round 2 cost 2; in round 3, 5% of 38 is 2 more.
        QCOMPARE(now(game).situation.armies.attacker.factors(), 36);
        CHECK_TEXT(owedIn(game), "A is to seal a chit; D is to seal a chit");
    }

    void aSealedChitShowsNowhere() {
        Strings logs;
        for (const eia::Order& order : {eia::Order{eia::outflank, 17}, eia::Order{{"probe"}}}) {
            Game game = fought("");
            need(append(game, [&](const Game& at) {
                return eia::sealEntry(at, eia::Role::Attacker, order);
            }));
            logs.push_back(wholeText(game));
        }
        CHECK_TEXT(logs[0], logs[1]);
    }

    void undoTakesBackOneDie() {
        Game game = fought("--chits assault/counterattack --dice 4,4");
        need(append(game, undoEntry));
        CHECK_HOLDS(stateOf(game, "A"), "40 factors");
        roll(game, "2");
        CHECK_TEXT(standing(game), "2/0.2 4/0.8 fire");
    }

    void badArmiesAreRefusedWithTheCause() {
        const Game game = emptyGame("eia");
        for (const auto& [words, cause] : std::map<std::string, std::string>{
                 {"factors=10,strategic=3,cavalry=11", "cavalry"},
                 {"factors=10,strategic=3,flank=11", "more than its 10"},
                 {"factors=10,strategic=3,flank=10", "no pinning force"},
                 {"factors=10,strategic=6", "0 to 5"},
                 {"factors=10001,strategic=3", "10000"},
                 {"factors=10", "strategic"}}) {
            CHECK_HOLDS(
                errorOf(eia::readArmy(
                    eia::chartsOf(game.charts()),
                    need(eia::readPairs("name=A,morale=3,tactical=3," + words, eia::armyKeys())))),
                cause);
        }
        CHECK_HOLDS(errorOf(battle("--chits outflank/defend")(game)), "cannot outflank");
    }

    void anAmendedDieReachesTheArmiesAfterTheBattleHasEnded() {
        // As in undoTakesBackOneDie: the defender's 4 becomes a 2, which costs the attacker 2.
        Game game = fought("--chits assault/counterattack --dice 4,6");
        need(append(game, eia::endBattleEntry));
        CHECK_HOLDS(stateOf(game, "A"), "36 factors");
        replayWith(game, 3, 2);
        CHECK_HOLDS(stateOf(game, "A"), "38 factors");
    }

    void aStepWithoutADieIsFlaggedAndTakenAgain() {
        Game game = fought("--chits assault/counterattack --rule guard --attacker "
                           "nation=france,guard=5 --dice 4,6");
        need(append(game, guard(1)));
        need(append(game, amendmentOfOneStep(3, Die{2})));
        QVERIFY(game.board().isStale(EntryNumber{4}));
        game.addDraft(need(eia::replayBattle(game, EntryNumber{4}, {})).entries.at(0));
        QVERIFY(!game.board().isStale(EntryNumber{4}));
        CHECK_TEXT(standing(game), "2/0.2 4/0.8 guard");
    }

    void voidingAChitFlagsTheStepThatRevealedIt() {
        Game game = fought("");
        need(append(game, [](const Game& at) {
            return eia::sealEntry(at, eia::Role::Attacker, {{"probe"}});
        }));
        need(append(game, [](const Game& at) {
            return eia::sealEntry(at, eia::Role::Defender, {{"defend"}});
        }));
        QVERIFY(!game.board().isStale(EntryNumber{3}));
        need(append(game, [](const Game& at) { return voidEntry(at, EntryNumber{2}, ""); }));
        QVERIFY(game.board().isStale(EntryNumber{3}));
    }
};

ADJUTANT_SUITE(EiaBattleTest);

} // namespace adjutant::test

#include "eia_battle_test.moc"
