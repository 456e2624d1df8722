#include "core/eia/odds.h"

#include "core/eia/front_table.h"

// Given both fronts, the two dice of a round are independent. So each side's next front is worked
// out on its own, and only the fronts on which the battle goes on are paired up and merged.
//
// In the last round, who breaks depends only on morale and what is lost only on strength, unless a
// side could be wiped out or lose cavalry. All other states are therefore split in two, one
// without its morale and one without its strength, and each kind merges into far fewer.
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

enum class Follow { Everything, Strength, Morale };

class Solver {
public:
    Solver(const Engagement& rules, OddsLimits limits, DayOdds& odds)
        : rules_(rules), limits_(limits), odds_(odds) {}

    Result<> fight(FrontTable states, int round, Follow follow) {
        if (rules_.bombards() && follow != Follow::Morale) {
            ADJ_TRY(states, step(std::move(states),
                                 [&](const Fronts& fronts, double chance, FrontTable& next) {
                                     bombard(fronts, chance, follow, next);
                                 }));
        }
        FrontTable byStrength;
        FrontTable byMorale;
        ADJ_TRY(states,
                step(std::move(states), [&](const Fronts& fronts, double chance, FrontTable& next) {
                    const Both<Spread> standing = exchange(
                        fronts, chance, follow,
                        [&](Role role) { return rules_.aim(role, round, fronts, 0, {}); }, true);
                    if (round >= roundsInADay) {
                        if (follow != Follow::Strength) {
                            odds_[Outcome::Undecided] +=
                                chance * standing.attacker.total() * standing.defender.total();
                        }
                    } else if (round + 1 == roundsInADay) {
                        splitForLastRound(fronts, standing, chance, next, byStrength, byMorale);
                    } else {
                        pairUp(standing.attacker, standing.defender, chance, next);
                    }
                }));
        if (round >= roundsInADay) {
            return {};
        }
        ADJ_CHECK(goOn(std::move(byMorale), round, Follow::Morale));
        ADJ_CHECK(goOn(std::move(byStrength), round, Follow::Strength));
        return goOn(std::move(states), round, Follow::Everything);
    }

private:
    template <class Advance>
    Result<FrontTable> step(FrontTable states, Advance advance) const {
        FrontTable next;
        for (const auto& [fronts, chance] : states.take()) {
            advance(fronts, chance, next);
            if (limits_.cancelled != nullptr &&
                limits_.cancelled->load(std::memory_order_relaxed)) {
                return fail(Cause::Cancelled, "cancelled");
            }
            if (next.size() > limits_.states) {
                return fail(Cause::TooLarge,
                            "exact odds for these armies need more than the limit of {} states; "
                            "leave out a column or the bombardment",
                            limits_.states);
            }
        }
        return next;
    }

    static void pairUp(const Spread& attacker, const Spread& defender, double chance,
                       FrontTable& into) {
        for (const auto& [first, firstChance] : attacker.items()) {
            for (const auto& [second, secondChance] : defender.items()) {
                into.add({first, second}, chance * firstChance * secondChance);
            }
        }
    }

    /// Counts the losses and breaks of one exchange of fire, and returns the fronts that stand.
    template <class AimOf>
    Both<Spread> exchange(const Fronts& fronts, double chance, Follow follow, AimOf aimOf,
                          bool shakes) {
        Both<Spread> standing;
        Both<double> breaks;
        for (const Role role : bothRoles) {
            const Aim aim = aimOf(enemyOf(role));
            int lost = 0;
            int broken = 0;
            for (int face = 1; face <= faces; ++face) {
                Volley volley = rules_.shoot(aim, {face}, {});
                if (follow == Follow::Morale) {
                    volley.losses = 0;
                }
                if (!shakes) {
                    volley.morale = {};
                }
                const Front after = Engagement::suffer(fronts[role], volley);
                lost += fronts[role].present() - after.present();
                if (shakes ? rules_.isBroken(role, after) : after.present() == 0) {
                    ++broken;
                } else {
                    standing[role].add(after, 1.0 / faces);
                }
            }
            odds_.losses[role] += chance * lost / faces;
            breaks[role] = static_cast<double>(broken) / faces;
        }
        if (follow != Follow::Strength) {
            odds_[Outcome::AttackerWins] += chance * breaks.defender * (1 - breaks.attacker);
            odds_[Outcome::DefenderWins] += chance * breaks.attacker * (1 - breaks.defender);
            odds_[Outcome::BothBreak] += chance * breaks.attacker * breaks.defender;
        }
        return standing;
    }

    void bombard(const Fronts& fronts, double chance, Follow follow, FrontTable& next) {
        const Both<Spread> standing = exchange(
            fronts, chance, follow, [&](Role role) { return rules_.aimGuns(role, fronts, {}); },
            false);
        pairUp(standing.attacker, standing.defender, chance, next);
    }

    /// The most that the side could lose in the last round, whatever arrives and whatever is
    /// rolled.
    int worstLastRound(Role role, const Fronts& fronts) {
        const Role enemy = enemyOf(role);
        const Front& front = fronts[enemy];
        int factors = front.pinning + 2 * front.flank;
        const auto& columns = rules_.force(enemy).columns;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            factors += front.hasColumn(i) ? 0 : columns[i].factors;
        }
        auto& known = worst_[role][{factors, front.artillery}];
        if (known > 0) {
            return known - 1;
        }
        int worst = 0;
        for (const bool arrived : {false, true}) {
            Fronts supposed = fronts;
            if (rules_.outflanker()) {
                supposed[*rules_.outflanker()].flankArrived = arrived;
            }
            worst =
                std::max(worst, mostLosses(rules_.aim(enemy, roundsInADay, supposed, 0, {}).levels,
                                           factors));
        }
        if (rules_.bombards()) {
            worst += mostLosses(rules_.charts().settings.bombardmentTable.value, front.artillery);
        }
        known = worst + 1;
        return worst;
    }

    /// Holds for fewer factors too, even where a user's casualty table does not rise steadily.
    int mostLosses(Levels levels, int factors) const {
        int most = 0;
        for (const auto& cell : rules_.charts().table(levels)) {
            const CasualtyRow* row = cell.value.casualties;
            const int block = row == nullptr ? 0 : static_cast<int>(row->losses.size());
            for (int fewer = 0; fewer < block; ++fewer) {
                most = std::max(most, casualtiesOf(row, factors - fewer, {}));
            }
        }
        return most;
    }

    void splitForLastRound(const Fronts& before, const Both<Spread>& standing, double chance,
                           FrontTable& whole, FrontTable& byStrength, FrontTable& byMorale) {
        Both<Spread> safe;
        Both<Spread> atRisk;
        Both<Spread> strength;
        Both<Spread> morale;
        for (const Role role : bothRoles) {
            const int worst = worstLastRound(role, before);
            for (const auto& [front, share] : standing[role].items()) {
                const int spare = rules_.countsCavalry()
                                      ? front.pinning - front.cavalry - front.artillery
                                      : front.present();
                (spare > worst ? safe : atRisk)[role].add(front, share);
                if (spare <= worst) {
                    continue;
                }
                Front withoutMorale = front;
                withoutMorale.moraleLost = 0;
                strength[role].add(withoutMorale, share);
                const std::int16_t cavalry =
                    rules_.countsCavalry() ? front.cavalry : std::int16_t{0};
                const std::int16_t flank = rules_.countsCavalry() ? front.flank : std::int16_t{0};
                morale[role].add({static_cast<std::int16_t>(cavalry + 1), flank, cavalry, 0,
                                  front.moraleLost, front.columns, front.flankArrived},
                                 share);
            }
        }
        pairUp(atRisk.attacker, standing.defender, chance, whole);
        pairUp(safe.attacker, atRisk.defender, chance, whole);
        pairUp(strength.attacker, strength.defender, chance, byStrength);
        pairUp(morale.attacker, morale.defender, chance, byMorale);
    }

    static double chanceOf(int needs) {
        return static_cast<double>(std::clamp(needs, 0, faces)) / faces;
    }

    /// The flank and the columns roll to arrive, and the next round is fought.
    Result<> goOn(FrontTable states, int round, Follow follow) {
        if (states.size() == 0) {
            return {};
        }
        if (const auto role = rules_.outflanker()) {
            const double arrives = chanceOf(rules_.arrivalNeeds(round, {}));
            const bool withdraws = rules_.pairing().has(Note::D);
            ADJ_TRY(states,
                    step(std::move(states), [&](Fronts fronts, double chance, FrontTable& next) {
                        const double away = fronts[*role].flankArrived ? 0 : 1 - arrives;
                        if (withdraws && follow != Follow::Strength) {
                            odds_[Outcome::Withdrawn] += chance * away;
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
        return fight(std::move(states), round + 1, follow);
    }

    const Engagement& rules_;
    OddsLimits limits_;
    DayOdds& odds_;
    /// By the enemy's factors and artillery; each value is one more than the loss, so 0 is unknown.
    Both<std::map<std::pair<int, int>, int>> worst_;
};

} // namespace

Result<DayOdds> dayOdds(const Day& day, const DayState& from, OddsLimits limits) {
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
            } else {
                rounds[state.round].add(state.fronts, chance);
            }
        }
    }
    Solver solver(day.rules(), limits, odds);
    for (auto& [round, states] : rounds) {
        ADJ_CHECK(solver.fight(std::move(states), round, Follow::Everything));
    }
    return odds;
}

} // namespace adjutant::eia
