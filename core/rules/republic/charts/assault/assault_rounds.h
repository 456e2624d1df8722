#pragma once

#include "core/rules/republic/charts/assault/assault.h"
#include "core/rules/republic/rulings/share.h"

namespace adjutant::republic {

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

    Spreads spreadsOf(const Dice& dice, Tracer tracer = {}) const;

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

    /// Whether all-out is played by the settings, and not by columns of its own.
    bool isAllOutBySettings() const { return assault_.allOut && column_->allOutCells.empty(); }

    const Charts* charts_;
    Assault assault_;
    const AssaultColumn* column_;
    Party attacker_;
    Party defender_;
};

Result<AssaultRounds> prepare(const Charts& charts, const Assault& assault, Tracer tracer);

} // namespace adjutant::republic
