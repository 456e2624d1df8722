#include "core/rules/eia/odds/advice.h"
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
            return largestGap(walked, need(eia::dayOdds(day, state))) < 1e-9 ? "" : line;
        }));
    }

    void aSamplerAgreesWithinItsError() {
        constexpr int battles = 4000;
        const eia::Encounter situation = situationOf(
            "--rule bombardment --rule cavalry-superiority --attacker "
            "factors=50,cavalry=8,artillery=5,tactical=4 "
            "--defender cavalry=4,morale=3.2 --defender-column factors=12,cavalry=3,strategic=3");
        Roller roller(1805);
        for (const auto& [chits, exact] : need(eia::advise(charts_, situation, {15, 10})).pairs) {
            const eia::Day day = dayOf(situation, {{chits.attacker, 15}, {chits.defender, 10}});
            eia::DayOdds sampled;
            for (int i = 0; i < battles; ++i) {
                eia::DayState state = day.start();
                while (day.needs(state)) {
                    state = day.advance(state, roller.roll(DieSize::D6), {});
                }
                count(sampled, day.outcome(state), 1.0 / battles);
            }
            for (const auto outcome : valuesOf<eia::Ending>()) {
                QVERIFY(std::abs(sampled[outcome] - exact[outcome]) <=
                        4.5 * std::sqrt(std::abs(exact[outcome] * (1 - exact[outcome])) / battles) +
                            1e-3);
            }
            // No side's losses have a standard deviation of 10.
            QVERIFY(largestGap(sampled, exact) < 4.5 * 10 / std::sqrt(battles));
        }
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
        CHECK_HOLDS(errorOf(eia::advise(charts_, situation, {0, 0}, {.states = 10})),
                    "limit of 10 states");
        const std::atomic<bool> cancelled = true;
        QVERIFY(eia::advise(charts_, situation, {0, 0}, {&cancelled}).error().cause ==
                Cause::Cancelled);
    }
};

ADJUTANT_SUITE(EiaOddsTest);

} // namespace adjutant::test

#include "eia_odds_test.moc"
