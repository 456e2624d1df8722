#pragma once

#include "core/rules/republic/tables/values.h"
#include "core/tables/chart_set.h"

#include <any>
#include <typeindex>
#include <unordered_map>

namespace adjutant::republic {

struct Modifier : ChartModifier {
    ChartId chart;
    ModifierListId list;
};

/// Never picked: it counts once for each of a unit's morale hits.
inline const ModifierId moraleHitModifier{"morale-hit"};

struct Grade {
    GradeId id;
    Sourced<Inches> formationChange;
    Sourced<int> assaultModifier;
    Sourced<int> pointsPerMoraleHit;
    /// For 1 panic hit and up; the last serves for more.
    std::vector<Sourced<std::optional<ReactionId>>> panic;
};

struct Reaction {
    ReactionId id;
    Sourced<Inches> inches;
    Sourced<Facing> facing;
};

/// The Republic pack as typed tables: those that units and several charts share, and each chart's
/// own.
class Charts : public ChartSet {
public:
    Strings guns;
    /// Best first.
    std::vector<Grade> grades;
    std::vector<Reaction> reactions;
    std::vector<Modifier> modifiers;
    Sourced<bool> panicHitsClearEachTurn;
    /// For strengths in men and guns.
    int menAFootBase = 1;
    int menAHorseBase = 1;
    int gunsABase = 1;

    template <class Tables>
    Tables& add() {
        return own_[typeid(Tables)].emplace<Tables>();
    }

    template <class Tables>
    const Tables& get() const {
        return std::any_cast<const Tables&>(own_.at(typeid(Tables)));
    }

private:
    /// Not a std::map: MinGW's ordering of types is unsound where some are file-local.
    std::unordered_map<std::type_index, std::any> own_;
};

/// For the charts of a Republic game.
inline const Charts& chartsOf(const ChartSetPtr& charts) {
    return dynamic_cast<const Charts&>(*charts);
}

inline const Charts& chartsOf(const ChartSet& charts) {
    return dynamic_cast<const Charts&>(charts);
}

} // namespace adjutant::republic
