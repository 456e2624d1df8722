#include "core/rules/eia/odds/advice.h"
#include "core/rules/eia/odds/estimate.h"
#include "core/rules/eia/odds/pursuit_odds.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/random_situation.h"

#include <numeric>

namespace adjutant::test {

class EiaOddsTest : public QObject {
    Q_OBJECT

    const Game game_ = emptyGame("eia");
    const eia::Charts& charts_ = eia::chartsOf(game_.charts());

    eia::Encounter situationOf(const std::string& line) const {
        return eia::recordOf(need(battle(line)(game_)))->battle->situation;
    }

    eia::Day dayOf(const eia::Encounter& situation, const eia::Both<eia::Order>& orders) const {
        return eia::Day(need(eia::Engagement::prepare(charts_, situation, orders)),
                        eia::Day::Until::Decided);
    }

    static void count(eia::DayOdds& odds, const eia::DayResult& result, double chance) {
        odds[result.outcome] += chance;
        for (const eia::Role role : eia::bothRoles) {
            odds.losses[role] += chance * result.losses[role];
        }
    }

    static double largestGap(const eia::DayOdds& a, const eia::DayOdds& b) {
        double gap = std::max(std::abs(a.losses.attacker - b.losses.attacker),
                              std::abs(a.losses.defender - b.losses.defender));
        gap = std::max({gap, std::abs(a.pursued.attacker - b.pursued.attacker),
                        std::abs(a.pursued.defender - b.pursued.defender)});
        for (const auto outcome : valuesOf<eia::Ending>()) {
            gap = std::max(gap, std::abs(a[outcome] - b[outcome]));
        }
        return gap;
    }

private Q_SLOTS:

    void oneRoundWorkedByHand() {
        // On 3-1, every die but a 1 costs morale. A broken army of 0.1 ends all but 1 in 36 first
        // rounds; on 4-2 the rest break both.
        const eia::Day day = dayOf(situationOf("--attacker morale=0.1 --defender morale=0.1"),
                                   {{{"assault"}}, {{"counterattack"}}});
        const eia::DayOdds odds = need(eia::dayOdds(day, day.start()));
        QCOMPARE(odds[eia::Ending::AttackerWins], 5.0 / 36);
        QCOMPARE(odds[eia::Ending::BothBreak], 26.0 / 36);
        // Round 1: 0, 2, 2, 4, 4, 4. Round 2: 2, 2, 4, 6, 6, 6.
        QCOMPARE(odds.losses.attacker, 16.0 / 6 + 26.0 / 6 / 36);
    }

    void theOddsAreThoseOfPlayingEveryDie() {
        QVERIFY(holdsForAll("solver", [&](std::mt19937& random) -> std::string {
            const std::string line = randomBattle(random);
            const auto order = [&](eia::Role role) {
                return eia::Order{charts_.chits[role][random() % charts_.chits[role].size()], 2};
            };
            const eia::Day day =
                dayOf(situationOf(line), {order(eia::Role::Attacker), order(eia::Role::Defender)});
            // From a random point past the first round, where walking every die is still quick.
            eia::DayState state = day.start();
            for (auto extra = random() % 3; day.needs(state) && (state.round < 2 || extra-- > 0);) {
                state = day.advance(state, {static_cast<int>(random() % 3 + 1)}, {});
            }
            eia::DayOdds walked;
            for (const auto& [result, chance] : exactOdds(day, state)) {
                count(walked, result, chance);
            }
            return largestGap(walked, need(eia::dayOdds(day, state,
                                                        {.effort = eia::Effort::ToTheEnd}))) < 1e-9
                       ? ""
                       : line;
        }));
    }

    void thePursuitIsThatOfPlayingEveryDie() {
        QVERIFY(holdsForAll("pursuit", [&](std::mt19937& random) -> std::string {
            const std::string line = randomBattle(random);
            eia::Encounter situation = situationOf(line);
            eia::Both<eia::Order> orders;
            for (const eia::Role role : eia::bothRoles) {
                eia::Army& army = situation.armies[role];
                orders[role].chit = charts_.chits[role][random() % charts_.chits[role].size()];
                orders[role].flank = 1 + static_cast<int>(random() % (army.factors() - 1));
                army.contingents.back().isGarrison = random() % 4 == 0;
                if (random() % 2 == 0) {
                    army.columns.push_back({.factors = 6, .cavalry = 4, .strategic = 3});
                    army.columns.back().hasCavalryLeader = random() % 2 == 0;
                }
            }
            const eia::Day day = dayOf(situation, orders);
            eia::DayState from = day.start();
            while (day.needs(from) && from.round < 2) {
                day.apply(from, {static_cast<int>(random() % 3 + 1)}, {});
            }
            eia::DayOdds walked;
            for (std::map<eia::DayState, double> open{{from, 1.0}}; !open.empty();) {
                for (const auto& [state, chance] : std::exchange(open, {})) {
                    for (int face = 1; face <= 6 && !state.outcome; ++face) {
                        open[day.advance(state, {face}, {})] += chance / 6;
                    }
                    if (state.outcome) {
                        // One that remembers nothing.
                        eia::PursuitOdds pursuit(day.rules());
                        eia::addEnded(walked, state, chance, &pursuit);
                    }
                }
            }
            return largestGap(walked, need(eia::dayOdds(day, from,
                                                        {.pursuit = true,
                                                         .effort = eia::Effort::ToTheEnd}))) < 1e-9
                       ? ""
                       : line;
        }));
    }

    void anEstimateIsWithinItsMarginOfTheCountAndAlwaysTheSame() {
        const eia::Encounter situation = situationOf(
            "--rule bombardment --rule cavalry-superiority --attacker "
            "factors=50,cavalry=8,artillery=5,tactical=4 "
            "--defender cavalry=4,morale=3.2 --defender-column factors=12,cavalry=3,strategic=3");
        int chances = 0;
        int outside = 0;
        // Pairs that are alike meet the same luck, so it takes all thirty to judge the margin.
        for (const auto& [chits, exact] :
             need(eia::advise(charts_, situation, {15, 10}, {.pursuit = true})).pairs) {
            const eia::Day day = dayOf(situation, {{chits.attacker, 15}, {chits.defender, 10}});
            const eia::DayOdds sampled =
                need(eia::estimateOdds(day, day.start(), {.pursuit = true}));
            QVERIFY(!exact.isEstimate && sampled.isEstimate);
            for (const auto outcome : valuesOf<eia::Ending>()) {
                const double gap = std::abs(sampled[outcome] - exact[outcome]);
                ++chances;
                outside += gap > eia::estimateMargin ? 1 : 0;
                // Four standard errors.
                QVERIFY(gap < 2 * eia::estimateMargin);
            }
            // Losses are shown as whole factors.
            QVERIFY(largestGap(sampled, exact) < 0.5);
            QVERIFY(chances > 5 ||
                    need(eia::estimateOdds(day, day.start(), {})).outcomes == sampled.outcomes);
        }
        QVERIFY(outside * 20 <= chances);
    }

    void anEstimateHasNoDecimalsAndNoCertainty() {
        const eia::DayOdds odds{.outcomes = {1}, .losses = {3.26, 11.7}, .isEstimate = true};
        CHECK_TEXT(eia::oddsText(odds, {"A", "D"}), "A wins >99% · D wins <1% · expected losses 3 "
                                                    "and 12 · an estimate, within half a point");
    }

    void noChitDoesBetterAgainstTheBestMixThanItsValue() {
        QVERIFY(holdsForAll("best mix", [&](std::mt19937& random) -> std::string {
            const std::string line =
                fmt::format("--attacker morale={}.5,tactical={} --defender factors={},strategic={}",
                            1 + random() % 4, random() % 6, 10 + random() % 60, random() % 6);
            const eia::Advice advice = need(
                eia::advise(charts_, situationOf(line), {static_cast<int>(random() % 2 * 9), 5}));
            const auto& [attack, defence] = advice.best.shares;
            std::vector<double> rows(attack.size());
            std::vector<double> columns(defence.size());
            for (std::size_t i = 0; i < advice.pairs.size(); ++i) {
                rows[i / columns.size()] +=
                    advice.pairs[i].odds.score() * defence[i % columns.size()];
                columns[i % columns.size()] +=
                    advice.pairs[i].odds.score() * attack[i / columns.size()];
            }
            const double gap = std::abs(std::ranges::max(rows) - advice.best.value) +
                               std::abs(std::ranges::min(columns) - advice.best.value) +
                               std::abs(std::reduce(attack.begin(), attack.end()) - 1) +
                               std::abs(std::reduce(defence.begin(), defence.end()) - 1);
            return gap < 1e-8 ? "" : line;
        }));
    }

    void aKnownGameIsSolved() {
        const eia::BestMix mix = eia::solveZeroSum({{0.6, -0.2}, {-0.2, 0.2}});
        QCOMPARE(mix.shares.attacker[0], 1.0 / 3);
        QCOMPARE(mix.value, 1.0 / 15);
    }

    void outflankNeedsAFlankAndLongWorkCanStop() {
        const eia::Encounter situation = situationOf("");
        QCOMPARE(need(eia::advise(charts_, situation, {0, 0})).pairs.size(), 20U);
        CHECK_HOLDS(errorOf(eia::advise(charts_, situation, {0, 0},
                                        {.states = 10, .effort = eia::Effort::ToTheEnd})),
                    "limit of 10 states");
        const std::atomic<bool> cancelled = true;
        QVERIFY(eia::advise(charts_, situation, {0, 0}, {&cancelled}).error().cause ==
                Cause::Cancelled);
    }
};

ADJUTANT_SUITE(EiaOddsTest);

} // namespace adjutant::test

#include "eia_odds_test.moc"
