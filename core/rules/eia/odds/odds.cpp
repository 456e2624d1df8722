#include "core/rules/eia/odds/odds.h"

#include "core/rules/eia/odds/front_table.h"
#include "core/rules/eia/odds/last_round.h"
#include "core/rules/eia/odds/pursuit_odds.h"

// Given both fronts, the two dice of a round are independent. So each side's next front is worked
// out on its own, and only the fronts on which the battle goes on are paired up and merged.
namespace adjutant::eia {
namespace {

constexpr int faces = facesOf(DieSize::D6);

/// The fronts that one side may come to, with their chances.
class Spread {
public:
    void add(const Front& front, double chance) {
        total_ += chance;
        for (auto& [known, sum] : std::span(items_).first(size_)) {
            if (known == front) {
                sum += chance;
                return;
            }
        }
        items_.at(size_++) = {front, chance};
    }

    auto items() const { return std::span(items_).first(size_); }

    double total() const { return total_; }

private:
    std::array<std::pair<Front, double>, faces> items_;
    std::size_t size_ = 0;
    double total_ = 0;
};

class Solver {
public:
    Solver(const Engagement& rules, OddsOptions options, DayOdds& odds)
        : rules_(rules), options_(options), odds_(odds), lastRound_(rules) {}

    Result<> fight(FrontTable states, int round) {
        round_ = round;
        if (rules_.bombards()) {
            ADJ_TRY(
                states,
                step(std::move(states), [&](const Fronts& fronts, double chance, FrontTable& next) {
                    pairUp(exchange(
                               fronts, chance,
                               [&](Role role) { return rules_.aimGuns(role, fronts, {}); }, false),
                           chance, next);
                }));
        }
        ADJ_TRY(states,
                step(std::move(states), [&](const Fronts& fronts, double chance, FrontTable& next) {
                    const Both<Spread> standing = exchange(
                        fronts, chance,
                        [&](Role role) { return rules_.aim(role, round, fronts, 0, {}); }, true);
                    if (round >= roundsInADay) {
                        odds_[Ending::Undecided] +=
                            chance * standing.attacker.total() * standing.defender.total();
                    } else if (round + 1 == roundsInADay && !options_.pursuit) {
                        settleOrPairUp(standing, chance, next);
                    } else {
                        pairUp(standing, chance, next);
                    }
                }));
        return goOn(std::move(states), round);
    }

private:
    template <class Advance>
    Result<FrontTable> step(FrontTable states, Advance advance) const {
        FrontTable next;
        for (const auto& [fronts, chance] : states.take()) {
            advance(fronts, chance, next);
            if (options_.cancelled != nullptr &&
                options_.cancelled->load(std::memory_order_relaxed)) {
                return fail(Cause::Cancelled, "cancelled");
            }
            if (next.size() > options_.states) {
                return fail(Cause::TooLarge,
                            "exact odds for these armies need more than the limit of {} states; "
                            "leave out a column or the bombardment",
                            options_.states);
            }
        }
        return next;
    }

    static void pairUp(const Both<Spread>& standing, double chance, FrontTable& into) {
        for (const auto& [first, firstChance] : standing.attacker.items()) {
            for (const auto& [second, secondChance] : standing.defender.items()) {
                into.add({first, second}, chance * firstChance * secondChance);
            }
        }
    }

    /// Counts the losses and breaks of one exchange of fire, and returns the fronts that stand.
    template <class AimOf>
    Both<Spread> exchange(const Fronts& fronts, double chance, AimOf aimOf, bool shakes) {
        Both<Spread> standing;
        Both<Spread> routed;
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
                    if (options_.pursuit) {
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

    void countPursuit(Role victor, const Spread& standing, const Spread& routed, double chance) {
        const Role loser = enemyOf(victor);
        std::array<Quarry, faces> quarries;
        const auto beaten = routed.items();
        for (std::size_t i = 0; i < beaten.size(); ++i) {
            quarries.at(i) = quarryOf(rules_, loser, beaten[i].first);
        }
        for (const auto& [own, share] :
             standing.items().first(beaten.empty() ? 0 : standing.items().size())) {
            const Chase chase = chaseBy(rules_, victor, own, round_);
            for (std::size_t i = 0; i < beaten.size(); ++i) {
                odds_.pursued[loser] +=
                    chance * share * beaten[i].second * expectedPursuit(chase, quarries.at(i));
            }
        }
    }

    /// Only the pairs whose last round cannot be settled side by side go on to fight it.
    void settleOrPairUp(const Both<Spread>& standing, double chance, FrontTable& into) {
        const auto defenders = standing.defender.items();
        std::array<const LastRound::Outlook*, faces> defences{};
        for (std::size_t i = 0; i < defenders.size(); ++i) {
            defences[i] = &lastRound_.outlookOf(Role::Defender, defenders[i].first);
        }
        for (const auto& [attacker, share] : standing.attacker.items()) {
            const LastRound::Outlook& attack = lastRound_.outlookOf(Role::Attacker, attacker);
            for (std::size_t i = 0; i < defenders.size(); ++i) {
                const double together = chance * share * defenders[i].second;
                if (!LastRound::settle(attack, *defences[i], together, odds_)) {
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
            ADJ_TRY(states,
                    step(std::move(states), [&](Fronts fronts, double chance, FrontTable& next) {
                        const double away = fronts[*role].flankArrived ? 0 : 1 - arrives;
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
                ADJ_TRY(states, step(std::move(states), [&](Fronts fronts, double chance,
                                                            FrontTable& next) {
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
    DayOdds& odds_;
    LastRound lastRound_;
    int round_ = 0;
};

} // namespace

Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsOptions options) {
    if (!day.fits(from)) {
        return badInput("the charts no longer allow this step of the battle");
    }
    // Die by die to the start of a round, where the solver takes over.
    DayOdds odds;
    std::map<int, FrontTable> rounds;
    std::map<DayState, double> open{{from, 1.0}};
    while (!open.empty()) {
        for (const auto& [state, chance] : std::exchange(open, {})) {
            if (!state.outcome && !day.isAtRoundStart(state)) {
                for (int face = 1; face <= faces; ++face) {
                    open[day.advance(state, {face}, {})] += chance / faces;
                }
                continue;
            }
            for (const Role role : bothRoles) {
                odds.losses[role] += chance * state.losses[role];
            }
            if (state.outcome) {
                odds[*state.outcome] += chance;
                if (const auto victor = victorOf(state.outcome); victor && options.pursuit) {
                    odds.pursued[enemyOf(*victor)] +=
                        chance * expectedPursuit(chaseBy(day.rules(), *victor,
                                                         state.fronts[*victor], state.round),
                                                 quarryOf(day.rules(), enemyOf(*victor),
                                                          state.fronts[enemyOf(*victor)]));
                }
            } else {
                rounds[state.round].add(state.fronts, chance);
            }
        }
    }
    Solver solver(day.rules(), options, odds);
    for (auto& [round, states] : rounds) {
        ADJ_CHECK(solver.fight(std::move(states), round));
    }
    return odds;
}

} // namespace adjutant::eia
