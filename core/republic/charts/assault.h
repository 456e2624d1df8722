#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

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

/// How the hits of the dice that were rolled fall on a side of several units.
struct Spread {
    /// Those of the cells, which the umpire may share out.
    Hits cell;
    /// The morale hits of the natural dice on each unit, the first included.
    std::vector<int> natural;

    bool operator==(const Spread&) const = default;
};

/// None for a side of one unit, and for a result that the umpire chose.
struct Spreads {
    std::optional<Spread> attacker;
    std::optional<Spread> defender;
};

/// Of the side's first unit. The hits are those of the rounds of one entry.
struct AssaultSideResult {
    Morale morale = Morale::Formed;
    int baseHits = 0;
    int panicHits = 0;
    std::optional<ReactionId> reaction;
    /// Whether the natural dice took another of its units past demoralized.
    bool supportPanics = false;

    bool panics() const { return panicHits > 0 || supportPanics; }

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
        /// Of each side's Party::weakest.
        std::array<std::vector<Morale>, 2> supports;
        auto operator<=>(const State&) const = default;
    };

    AssaultRounds(const Charts& charts, Assault assault, const AssaultColumn& column,
                  const Grades& attacker, const Grades& defender);

    State start() const;
    std::optional<DieRequest> needs(const State& state) const;
    State advance(State state, Die die, Tracer tracer) const;

    AssaultResult outcome(const State& state) const { return state.soFar; }

    /// The outcome had the umpire chosen the cell, with no dice.
    AssaultResult decreed(const AssaultCell& cell) const;

    Spreads spreadsOf(const Dice& dice) const;

private:
    struct Support {
        int pointsPerMoraleHit = 1;
        Morale morale = Morale::Formed;
    };

    struct Party {
        const char* name;
        AssaultSide side;
        Grades grades;
        /// The supports that could be the first to overload. The odds need follow no others.
        std::vector<Support> weakest;
    };

    static std::vector<Support> weakestOf(const AssaultSide& side, const Grades& grades);
    static void hitSupports(const Party& party, int naturalDeficit, std::vector<Morale>& morale,
                            AssaultSideResult& result, Tracer tracer);

    int score(const Party& party, Morale morale, Die die, Tracer tracer) const;
    const AssaultCell& readCell(const AssaultResult& soFar, Die attackerDie, Die defenderDie,
                                Tracer tracer) const;
    void takeHits(const Party& party, Hits hits, int naturalDeficit, AssaultSideResult& result,
                  Tracer tracer) const;
    Hits withAllOut(const Party& party, Hits hits, Tracer tracer) const;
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
Hits hitsToShare(const AssaultSide& side, const AssaultSideResult& result,
                 const std::optional<Spread>& spread);
/// What its first unit took, with morale hits past demoralized already counted as panic hits.
Hits hitsTaken(const AssaultSide& side, const AssaultSideResult& result);

} // namespace adjutant::republic
