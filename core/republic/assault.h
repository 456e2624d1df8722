#pragma once

#include "core/dice/resolution.h"
#include "core/republic/wording.h"

namespace adjutant::republic {

struct AssaultSide {
    Troops troops;
    Picks picks;
    /// The side's other units. They add nothing to its score, but suffer from its natural die.
    std::vector<Troops> supports;
    bool operator==(const AssaultSide&) const = default;
};

struct Assault {
    static constexpr Chart chart = Chart::Assault;
    AssaultColumnId column;
    Arm arm = Arm::Infantry;
    bool allOut = false;
    AssaultSide attacker;
    AssaultSide defender;
    /// Rounds already fought in earlier entries.
    int roundsFought = 0;
    /// Stop after one round, to be taken up again, instead of fighting to the end.
    bool oneRound = false;
    bool operator==(const Assault&) const = default;
};

enum class AssaultEnd { Panic, BreakOff };

constexpr auto namesOf(AssaultEnd /*tag*/) {
    return nameList("panic", "break-off");
}

/// How hits fall on a side of several units.
struct Spread {
    /// Those of the cells, which the umpire may share out.
    Hits cell;
    /// The morale hits of the natural dice on each unit, the first included.
    std::vector<int> natural;
    /// Whether those took another than the first past demoralized.
    bool supportPanics = false;

    auto operator<=>(const Spread&) const = default;
};

/// Of the side's first unit. The hits are those of the rounds of one entry.
struct AssaultSideResult {
    Morale morale = Morale::Formed;
    int baseHits = 0;
    int panicHits = 0;
    std::optional<ReactionId> reaction;
    std::optional<Spread> spread;

    bool panics() const { return panicHits > 0 || (spread && spread->supportPanics); }

    auto operator<=>(const AssaultSideResult&) const = default;
};

struct AssaultResult {
    int rounds = 0;
    /// None while the assault goes on.
    std::optional<AssaultEnd> end;
    bool breakthrough = false;
    AssaultSideResult attacker;
    AssaultSideResult defender;
    auto operator<=>(const AssaultResult&) const = default;
};

class AssaultRounds {
public:
    /// Of each unit of a side, from the first.
    using Grades = std::vector<const Grade*>;
    using Outcome = AssaultResult;

    struct State {
        AssaultResult soFar;
        std::optional<Die> attackerDie;
        auto operator<=>(const State&) const = default;
    };

    AssaultRounds(const Charts& charts, Assault assault, const AssaultColumn& column,
                  Grades attacker, Grades defender);

    State start() const;
    std::optional<DieRequest> needs(const State& state) const;
    State advance(State state, Die die, Tracer tracer) const;

    AssaultResult outcome(const State& state) const { return state.soFar; }

    /// The outcome had the umpire chosen the cell, with no dice.
    AssaultResult decreed(const AssaultCell& cell) const;

private:
    struct Party {
        const char* name;
        AssaultSide side;
        Grades grades;
    };

    int score(const Party& party, Morale morale, Die die, Tracer tracer) const;
    const AssaultCell& readCell(int difference, Tracer tracer) const;
    void takeHits(const Party& party, Hits hits, int naturalDeficit, AssaultSideResult& result,
                  Tracer tracer) const;
    void spreadOver(const Party& party, int naturalDeficit, Spread& spread, Tracer tracer) const;
    std::optional<AssaultEnd> ending(const AssaultResult& result, const AssaultCell& cell,
                                     Tracer tracer) const;

    const Charts* charts_;
    Assault assault_;
    const AssaultColumn* column_;
    Party attacker_;
    Party defender_;
};

Result<AssaultRounds> prepare(const Charts& charts, const Assault& assault, Tracer tracer);
std::string action(const Charts& charts, const Assault& assault, const Names& names);
Verdict verdict(const Charts& charts, const Assault& assault, const AssaultResult& result,
                const Names& names);

/// The same assault as its next round finds it.
Assault nextRound(Assault assault, const AssaultResult& result);
/// What the umpire may share out among the side.
Hits hitsToShare(const AssaultSide& side, const AssaultSideResult& result);
/// What its first unit took, with morale hits past demoralized already counted as panic hits.
Hits hitsTaken(const AssaultSide& side, const AssaultSideResult& result);

} // namespace adjutant::republic
