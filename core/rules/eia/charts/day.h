#pragma once

#include "core/dice/resolution.h"
#include "core/rules/eia/charts/engagement.h"

namespace adjutant::eia {

/// What the next die is for.
enum class Step { Withdrawal, Bombardment, Guard, Fire, Arrival, Reinforcing, Pursuit, Over };

constexpr auto namesOf(Step /*tag*/) {
    return nameList("withdrawal", "bombardment", "guard", "fire", "arrival", "reinforcing",
                    "pursuit", "over");
}

struct GuardState {
    int factors = 0;
    /// Committed for the present round.
    int levels = 0;
    int lost = 0;
    /// A committed guard that is wiped out breaks its side.
    bool wipedOut = false;
    auto operator<=>(const GuardState&) const = default;
};

struct DayState {
    Step step = Step::Over;
    Role roller = Role::Attacker;
    /// The round being fought, or the last one fought.
    int round = 0;
    int column = 0;
    Fronts fronts;
    Both<int> losses;
    Both<GuardState> guard;
    /// The attacker's fire, which takes effect together with the defender's.
    Volley held;
    std::optional<Ending> outcome;
    /// The column was called after all others had rolled, so the round follows its die.
    bool calledLate = false;
    std::optional<Pursuit> pursuit;
    /// Mounted factors of a garrison that have been chosen to die.
    Both<int> garrisonHorseLost;

    auto operator<=>(const DayState&) const = default;
};

/// The `result` of the command line.
struct DayResult {
    Ending outcome = Ending::Undecided;
    int rounds = 0;
    Both<int> losses;
    Both<Tenths> moraleLost;
    std::optional<Pursuit> pursuit;
    auto operator<=>(const DayResult&) const = default;
};

/// A day of battle, die by die.
class Day {
public:
    using State = DayState;
    using Outcome = DayResult;
    enum class Until { Pursued, Decided };

    explicit Day(Engagement engagement, Until until = Until::Pursued)
        : rules_(std::move(engagement)), until_(until) {}

    const Engagement& rules() const { return rules_; }

    DayState start() const;
    std::optional<DieRequest> needs(const DayState& state) const;

    DayState advance(DayState state, Die die, Tracer tracer) const {
        apply(state, die, tracer);
        return state;
    }

    /// As advance, in place.
    void apply(DayState& state, Die die, Tracer tracer) const;
    DayResult outcome(const DayState& state) const;

    /// The most morale levels for which the side could commit its guard now; 0 if it cannot.
    int guardOffer(const DayState& state, Role role) const;

    /// The factors that it would commit: those of an absent flank are not among them.
    int guardPresent(const DayState& state, Role role) const {
        return std::max(0,
                        state.guard[role].factors - rules_.absentGuard(role, state.fronts[role]));
    }

    /// Whether all that keeps it from committing its guard now is that this is with the flank.
    bool isGuardAway(const DayState& state, Role role) const;
    Result<DayState> commitGuard(DayState state, Role role, int levels) const;
    /// A column that is called between two rounds rolls at once.
    DayState withLastColumnCalled(DayState state, Role role) const;

    /// False for a state that these rules cannot reach, as after a change of charts in mid-battle.
    bool fits(const DayState& state) const;
    /// Whether nothing of the round has been rolled or committed yet.
    bool isAtRoundStart(const DayState& state) const;
    /// The front as Engagement::pursuers is to read it, now that it is known who died.
    static Front pursuing(const DayState& state, Role role);
    /// Whether the day has a victor with mounted factors left, in a kind of battle that is pursued.
    bool victorHasHorse(const DayState& state) const;
    /// Of a day that has a victor. Nothing where the battle or the ground allows no pursuit.
    std::optional<int> pursuitClass(const DayState& state, Tracer tracer) const;

    /// For a decided day that is not yet pursued: asks for the pursuit's die, or ends it.
    void awaitPursuit(DayState& state, Tracer tracer) const;

private:
    void beginRound(DayState& state) const;
    void bombard(DayState& state, Die die, Tracer tracer) const;
    void rollForGuard(DayState& state, Die die, Tracer tracer) const;
    void fire(DayState& state, Die die, Tracer tracer) const;
    void takeLosses(DayState& state, Role role, Volley volley) const;
    void exchange(DayState& state, Volley ofDefender) const;
    void rollForFlank(DayState& state, Die die, Tracer tracer) const;
    void callColumns(DayState& state, Role role, int from) const;
    void end(DayState& state, eia::Ending outcome, Tracer tracer = {}) const;
    void pursue(DayState& state, Die die, Tracer tracer) const;

    Engagement rules_;
    Until until_;
};

} // namespace adjutant::eia
