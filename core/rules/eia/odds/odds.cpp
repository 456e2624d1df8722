#include "core/rules/eia/odds/odds.h"

#include "core/rules/eia/odds/estimate.h"
#include "core/rules/eia/odds/front_table.h"
#include "core/rules/eia/odds/last_round.h"
#include "core/rules/eia/odds/pursuit_odds.h"

// Given both fronts, the two dice of a round are independent. So each side's next front is worked
// out on its own, and only the fronts on which the battle goes on are paired up and merged.
namespace adjutant::eia {
namespace {

constexpr int faces = facesOf(DieSize::D6);

/// What one die may bring a side to, with the chances.
template <class Outcome>
class Spread {
public:
    void add(const Outcome& result, double chance) {
        total_ += chance;
        for (auto& [known, sum] : std::span(items_).first(size_)) {
            if (known == result) {
                sum += chance;
                return;
            }
        }
        items_.at(size_++) = {result, chance};
    }

    auto items() const { return std::span(items_).first(size_); }

    double total() const { return total_; }

private:
    std::array<std::pair<Outcome, double>, faces> items_;
    std::size_t size_ = 0;
    double total_ = 0;
};

/// The work that a step takes for each state. It is counted and never timed, so that the same
/// armies get the same answer on every machine.
enum class Cost : std::size_t { Arrival = 1, Fire = 4, Guns = 6, Settling = 10 };

/// For one pair of chits: about what its estimate would take.
constexpr std::size_t budget = 600'000;

class Solver {
public:
    Solver(const Engagement& rules, OddsOptions options, PursuitOdds* pursuit, DayOdds& odds)
        : rules_(rules), options_(options), pursuit_(pursuit), odds_(odds),
          lastRound_(rules, pursuit) {}

    Result<> fight(FrontTable states, int round) {
        round_ = round;
        if (round == roundsInADay && (rules_.bombards() || pursuit_ != nullptr)) {
            // With the arrivals known, more pairs can be settled.
            ADJ_TRY(states,
                    step(std::move(states), Cost::Arrival,
                         [&](const Fronts& fronts, double chance, FrontTable& next) {
                             const auto outlook = [&](Role role) -> const auto& {
                                 return lastRound_.outlookOf(role, fronts[role],
                                                             LastRound::Arrivals::Rolled);
                             };
                             if (!lastRound_.settle(outlook(Role::Attacker),
                                                    outlook(Role::Defender), chance, odds_)) {
                                 next.add(fronts, chance);
                             }
                         }));
        }
        if (rules_.bombards()) {
            ADJ_TRY(states,
                    step(std::move(states), Cost::Guns,
                         [&](const Fronts& fronts, double chance, FrontTable& next) {
                             pairUp(exchange(
                                        fronts, chance,
                                        [&](Role role) { return rules_.aimGuns(role, fronts, {}); },
                                        false),
                                    chance, next);
                         }));
        }
        ADJ_TRY(states,
                step(std::move(states), round + 1 == roundsInADay ? Cost::Settling : Cost::Fire,
                     [&](const Fronts& fronts, double chance, FrontTable& next) {
                         const Both<Spread<Front>> standing = exchange(
                             fronts, chance,
                             [&](Role role) { return rules_.aim(role, round, fronts, 0, {}); },
                             true);
                         if (round >= roundsInADay) {
                             odds_[Ending::Undecided] +=
                                 chance * standing.attacker.total() * standing.defender.total();
                         } else if (round + 1 == roundsInADay) {
                             settleOrPairUp(standing, chance, next);
                         } else {
                             pairUp(standing, chance, next);
                         }
                     }));
        return goOn(std::move(states), round);
    }

private:
    template <class Advance>
    Result<FrontTable> step(FrontTable states, Cost cost, Advance advance) {
        work_ += states.size() * static_cast<std::size_t>(cost);
        FrontTable next;
        for (const auto& [fronts, chance] : states.take()) {
            // Each state that is made costs a step more, so a hopeless count is given up early.
            if (options_.effort == Effort::Budget &&
                work_ + lastRound_.work() + next.size() * static_cast<std::size_t>(Cost::Fire) >
                    budget) {
                return fail(Cause::TooLarge, "the count is past its budget");
            }
            advance(fronts, chance, next);
            if (options_.isCancelled()) {
                return fail(Cause::Cancelled, "cancelled");
            }
            if (next.size() > options_.states) {
                return fail(Cause::TooLarge,
                            "exact odds for these armies need more than the limit of {} states; "
                            "without --exact they are estimated",
                            options_.states);
            }
        }
        return next;
    }

    static void pairUp(const Both<Spread<Front>>& standing, double chance, FrontTable& into) {
        for (const auto& [first, firstChance] : standing.attacker.items()) {
            for (const auto& [second, secondChance] : standing.defender.items()) {
                into.add({first, second}, chance * firstChance * secondChance);
            }
        }
    }

    /// Counts the losses and breaks of one exchange of fire, and returns the fronts that stand.
    template <class AimOf>
    Both<Spread<Front>> exchange(const Fronts& fronts, double chance, AimOf aimOf, bool shakes) {
        Both<Spread<Front>> standing;
        Both<Spread<Front>> routed;
        Both<double> breaks;
        for (const Role role : bothRoles) {
            const Aim aim = aimOf(enemyOf(role));
            int lost = 0;
            int broken = 0;
            for (int face = 1; face <= faces; ++face) {
                Volley volley = rules_.shoot(aim, {face}, {});

                if (!shakes) {
                    volley.morale = {};
                }
                const Front after = Engagement::suffer(fronts[role], volley);
                lost += fronts[role].present() - after.present();
                if (shakes ? rules_.isBroken(role, after) : after.present() == 0) {
                    ++broken;
                    if (pursuit_ != nullptr) {
                        routed[role].add(after, 1.0 / faces);
                    }
                } else {
                    standing[role].add(after, 1.0 / faces);
                }
            }
            odds_.losses[role] += chance * lost / faces;
            breaks[role] = static_cast<double>(broken) / faces;
        }
        odds_[Ending::AttackerWins] += chance * breaks.defender * (1 - breaks.attacker);
        odds_[Ending::DefenderWins] += chance * breaks.attacker * (1 - breaks.defender);
        odds_[Ending::BothBreak] += chance * breaks.attacker * breaks.defender;
        for (const Role role : bothRoles) {
            countPursuit(role, standing[role], routed[enemyOf(role)], chance);
        }
        return standing;
    }

    void countPursuit(Role victor, const Spread<Front>& standing, const Spread<Front>& routed,
                      double chance) {
        if (routed.items().empty()) {
            return;
        }
        Spread<PursuitOdds::Chase> chases;
        int mostPaid = 0;
        for (const auto& [own, stands] : standing.items()) {
            const PursuitOdds::Chase chase = pursuit_->chaseBy(victor, own, round_);
            chases.add(chase, stands);
            mostPaid = std::max(mostPaid, pursuit_->mostPaid(chase));
        }
        const Role loser = enemyOf(victor);
        Spread<Quarry> quarries;
        for (const auto& [beaten, breaks] : routed.items()) {
            const auto [factors, horse] = pursuit_->quarryOf(loser, beaten);
            quarries.add({std::min(factors, mostPaid), std::min(horse, mostPaid)}, breaks);
        }
        for (const auto& [chase, stands] : chases.items()) {
            for (const auto& [quarry, breaks] : quarries.items()) {
                odds_.pursued[loser] +=
                    chance * stands * breaks * pursuit_->expected(chase, quarry);
            }
        }
    }

    /// Only the pairs whose last round cannot be settled side by side go on to fight it.
    void settleOrPairUp(const Both<Spread<Front>>& standing, double chance, FrontTable& into) {
        const auto defenders = standing.defender.items();
        std::array<const LastRound::Outlook*, faces> defences{};
        for (std::size_t i = 0; i < defenders.size(); ++i) {
            defences[i] = &lastRound_.outlookOf(Role::Defender, defenders[i].first,
                                                LastRound::Arrivals::ToCome);
        }
        for (const auto& [attacker, share] : standing.attacker.items()) {
            const LastRound::Outlook& attack =
                lastRound_.outlookOf(Role::Attacker, attacker, LastRound::Arrivals::ToCome);
            for (std::size_t i = 0; i < defenders.size(); ++i) {
                const double together = chance * share * defenders[i].second;
                if (!lastRound_.settle(attack, *defences[i], together, odds_)) {
                    into.add({attacker, defenders[i].first}, together);
                }
            }
        }
    }

    /// The flank and the columns roll to arrive, and the next round is fought.
    Result<> goOn(FrontTable states, int round) {
        if (states.size() == 0) {
            return {};
        }
        if (const auto role = rules_.outflanker()) {
            const double arrives = chanceOf(rules_.arrivalNeeds(round, {}));
            const bool withdraws = rules_.pairing().has(Note::D);
            ADJ_TRY(states, step(std::move(states), Cost::Arrival,
                                 [&](Fronts fronts, double chance, FrontTable& next) {
                                     const double away =
                                         fronts[*role].flankArrived ? 0 : 1 - arrives;
                                     if (withdraws) {
                                         odds_[Ending::Withdrawn] += chance * away;
                                     }
                                     if (!withdraws && away > 0) {
                                         next.add(fronts, chance * away);
                                     }
                                     fronts[*role].flankArrived = true;
                                     if (away < 1) {
                                         next.add(fronts, chance * (1 - away));
                                     }
                                 }));
        }
        for (const Role role : bothRoles) {
            for (std::size_t column = 0; column < rules_.force(role).columns.size(); ++column) {
                const double arrives = chanceOf(rules_.columnNeeds(role, column, {}));
                ADJ_TRY(states,
                        step(std::move(states), Cost::Arrival,
                             [&](Fronts fronts, double chance, FrontTable& next) {
                                 const double joins = fronts[role].hasColumn(column) ? 0 : arrives;
                                 if (joins < 1) {
                                     next.add(fronts, chance * (1 - joins));
                                 }
                                 fronts[role] = rules_.reinforced(role, fronts[role], column);
                                 if (joins > 0) {
                                     next.add(fronts, chance * joins);
                                 }
                             }));
            }
        }
        return fight(std::move(states), round + 1);
    }

    const Engagement& rules_;
    OddsOptions options_;
    PursuitOdds* pursuit_;
    DayOdds& odds_;
    LastRound lastRound_;
    int round_ = 0;
    std::size_t work_ = 0;
};

} // namespace

void addEnded(DayOdds& odds, const DayState& state, double chance, PursuitOdds* pursuit) {
    odds[*state.outcome] += chance;
    for (const Role role : bothRoles) {
        odds.losses[role] += chance * state.losses[role];
    }
    if (const auto victor = victorOf(state.outcome); victor && pursuit != nullptr) {
        const Role loser = enemyOf(*victor);
        odds.pursued[loser] +=
            chance *
            pursuit->expected(pursuit->chaseBy(*victor, state.fronts[*victor], state.round),
                              pursuit->quarryOf(loser, state.fronts[loser]));
    }
}

Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsOptions options) {
    if (!day.fits(from)) {
        return badInput("the charts no longer allow this step of the battle");
    }
    // Die by die to the start of a round, where the solver takes over.
    DayOdds odds;
    PursuitOdds pursuits(day.rules());
    PursuitOdds* const pursuit = options.pursuit ? &pursuits : nullptr;
    std::map<int, FrontTable> rounds;
    std::map<DayState, double> open{{from, 1.0}};
    while (!open.empty()) {
        for (const auto& [state, chance] : std::exchange(open, {})) {
            if (!state.outcome && !day.isAtRoundStart(state)) {
                for (int face = 1; face <= faces; ++face) {
                    open[day.advance(state, {face}, {})] += chance / faces;
                }
            } else if (state.outcome) {
                addEnded(odds, state, chance, pursuit);
            } else {
                for (const Role role : bothRoles) {
                    odds.losses[role] += chance * state.losses[role];
                }
                rounds[state.round].add(state.fronts, chance);
            }
        }
    }
    Solver solver(day.rules(), options, pursuit, odds);
    for (auto& [round, states] : rounds) {
        const Result<> counted = solver.fight(std::move(states), round);
        if (!counted && counted.error().cause == Cause::TooLarge &&
            options.effort == Effort::Budget) {
            return estimateOdds(day, from, options);
        }
        ADJ_CHECK(counted);
    }
    return odds;
}

} // namespace adjutant::eia
