#include "bench/bench.h"
#include "core/rules/eia/odds/advice.h"

namespace adjutant::bench {
namespace {

class Matchup {
public:
    Matchup(int scale, bool columns, bool bombardment) : flanks_{30 * scale, 20 * scale} {
        std::string line = fmt::format(
            "--attacker "
            "factors={},cavalry={},artillery={},morale=3.8,strategic=4,tactical=4,corps=5,max-"
            "corps=6 "
            "--defender factors={},cavalry={},artillery={},morale=3.5,corps=4,max-corps=5{}",
            100 * scale, 12 * scale, 12 * scale, 80 * scale, 8 * scale, 10 * scale,
            bombardment ? " --rule bombardment" : "");
        for (int i = 0; columns && i < 6; ++i) {
            line += fmt::format(" --{}-column factors={},cavalry={},strategic={}",
                                i < 3 ? "attacker" : "defender", (9 + 2 * i) * scale, 2 * scale,
                                2 + i % 3);
        }
        situation_ = eia::recordOf(test::need(test::battle(line)(game_)))->battle->situation;
    }

    Result<eia::Advice> tryAdvice(eia::OddsOptions options = {}) const {
        return eia::advise(eia::chartsOf(game_.charts()), situation_, flanks_, options);
    }

    /// The slowest of the 30 pairs, from its first die, with the guard's options.
    double slowestFromHere() const {
        eia::Encounter situation = situation_;
        situation.ground.rules.push_back(eia::OptionalRule::Guard);
        for (const eia::Role role : eia::bothRoles) {
            situation.armies[role].nation = {"france"};
            situation.armies[role].contingents.push_back(
                {.troop = eia::troop::guard, .factors = 6});
        }
        double slowest = 0;
        for (const auto& [chits, odds] : advice().pairs) {
            const eia::Day day(test::need(eia::Engagement::prepare(
                eia::chartsOf(game_.charts()), situation,
                {{chits.attacker, flanks_.attacker}, {chits.defender, flanks_.defender}})));
            slowest = std::max(slowest, medianOf(5, [&] {
                                   return millisecondsOf(
                                       [&] { test::need(eia::foresee(day, day.start())); });
                               }));
        }
        return slowest;
    }

    eia::Advice advice() const { return test::need(tryAdvice()); }

    /// Plays each pair 10,000 times, and returns its largest error in the attacker's chance to win.
    double sample(const eia::Advice& exact) const {
        constexpr int battles = 10'000;
        Roller roller(1805);
        double largestError = 0;
        for (const auto& [chits, odds] : exact.pairs) {
            const eia::Day day(
                test::need(eia::Engagement::prepare(
                    eia::chartsOf(game_.charts()), situation_,
                    {{chits.attacker, flanks_.attacker}, {chits.defender, flanks_.defender}})),
                eia::Day::Until::Decided);
            int wins = 0;
            for (int i = 0; i < battles; ++i) {
                eia::DayState state = day.start();
                while (day.needs(state)) {
                    state = day.advance(state, roller.roll(DieSize::D6), {});
                }
                wins += state.outcome == eia::Ending::AttackerWins ? 1 : 0;
            }
            largestError = std::max(largestError, std::abs(static_cast<double>(wins) / battles -
                                                           odds[eia::Ending::AttackerWins]));
        }
        return largestError;
    }

private:
    Game game_ = test::emptyGame("eia");
    eia::Both<int> flanks_;
    eia::Encounter situation_;
};

/// Of 20 to 200 factors, times the scale. Three in four have a flank.
std::string randomArmy(std::mt19937& random, eia::Role role, int scale, unsigned columns,
                       int& flank) {
    const auto from = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    const int factors = from(20, 200) * scale;
    flank = from(0, 3) == 0 ? 0 : from(factors / 5, factors / 2);
    const std::array numbers{from(0, factors / 5), from(0, factors / 6), from(2, 4), from(0, 9),
                             from(1, 5),           from(1, 5),           from(1, 6), from(2, 6)};
    std::string line = fmt::format(" --{} "
                                   "factors={},cavalry={},artillery={},morale={}.{},strategic={},"
                                   "tactical={},corps={},max-corps={}",
                                   nameOf(role), factors, numbers[0], numbers[1], numbers[2],
                                   numbers[3], numbers[4], numbers[5], numbers[6], numbers[7]);
    for (unsigned column = 0; column < columns; ++column) {
        const std::array figures{from(5, 30) * scale, from(0, 4) * scale, from(1, 5)};
        line += fmt::format(" --{}-column factors={},cavalry={},strategic={}", nameOf(role),
                            figures[0], figures[1], figures[2]);
    }
    return line;
}

double timeOf(const Matchup& matchup, int runs) {
    return medianOf(runs, [&] { return millisecondsOf([&] { matchup.advice(); }); });
}

} // namespace

void benchOdds(const Case& run) {
    const Matchup plain(run.scale, false, false);
    const eia::Advice advice = plain.advice();
    const double exact = timeOf(plain, 31);
    double error = 0;
    const double sampled =
        medianOf(3, [&] { return millisecondsOf([&] { error = plain.sample(advice); }); });
    report("all 30 pairs and the best mix", exact, "ms");
    report("with the pursuit",
           medianOf(31,
                    [&] {
                        return millisecondsOf(
                            [&] { test::need(plain.tryAdvice({.pursuit = true})); });
                    }),
           "ms");
    report("the chances from mid-battle, with both guards", plain.slowestFromHere(), "ms");
    report("a sampler, at 10,000 battles a pair", sampled, "ms");
    report("the sampler is slower by", sampled / exact, "times");
    report("the sampler's largest error", error * 100, "points");
    if (run.scale > 1) {
        // In turns, so that a busy moment of the machine falls on both.
        const Matchup usual(1, false, false);
        report("against the usual size",
               medianOf(31, [&] { return timeOf(plain, 1) / timeOf(usual, 1); }), "times");
    }
}

void benchHardOdds(const Case& run) {
    for (const auto& [name, columns, guns] : {std::tuple("three columns a side", true, false),
                                              {"bombardment", false, true},
                                              {"both", true, true}}) {
        const Matchup matchup(run.scale, columns, guns);
        const double plain = timeOf(matchup, 3);
        report(fmt::format("with {}", name), plain, "ms");
        report("  and the pursuit too",
               medianOf(3,
                        [&] {
                            return millisecondsOf(
                                [&] { test::need(matchup.tryAdvice({.pursuit = true})); });
                        }) /
                   plain,
               "times");
    }
    report("peak memory", peakMebibytes(), "MiB");
}

void benchRandomOdds(const Case& run) {
    // Two columns' counts of 0 to 3, and three options, each way twice.
    constexpr unsigned battles = 4 * 4 * 8 * 2;
    const Game game = test::emptyGame("eia");
    const eia::Charts& charts = eia::chartsOf(game.charts());
    std::mt19937 random(1815);
    std::vector<double> times;
    std::vector<double> ratios;
    int exact = 0;
    for (unsigned mix = 0; mix < battles; ++mix) {
        eia::Both<int> flanks;
        std::string line = fmt::format("--terrain {}{}{}",
                                       charts.terrains[random() % charts.terrains.size()].id.text,
                                       (mix & 1U) == 0 ? "" : " --rule bombardment",
                                       (mix & 2U) == 0 ? "" : " --rule cavalry-superiority");
        for (const eia::Role role : eia::bothRoles) {
            line += randomArmy(random, role, run.scale,
                               mix >> (role == eia::Role::Attacker ? 3U : 5U) & 3U, flanks[role]);
        }
        const eia::Encounter situation =
            eia::recordOf(test::need(test::battle(line)(game)))->battle->situation;
        const bool pursuit = (mix & 4U) != 0;
        times.push_back(millisecondsOf([&] {
            exact += test::need(eia::advise(charts, situation, flanks, {.pursuit = pursuit}))
                             .isEstimate()
                         ? 0
                         : 1;
        }));
        if (constexpr double hard = 100; pursuit && times.back() > hard) {
            ratios.push_back(times.back() / millisecondsOf([&] {
                                 test::need(eia::advise(charts, situation, flanks));
                             }));
        }
    }
    report("the median", medianOf(times), "ms");
    report("the worst", std::ranges::max(times), "ms");
    report("exact", 100.0 * exact / battles, "%");
    report("what the pursuit costs a hard case, the median", medianOf(ratios), "times");
    report("and the worst", std::ranges::max(ratios), "times");
    report("peak memory", peakMebibytes(), "MiB");
}

} // namespace adjutant::bench
