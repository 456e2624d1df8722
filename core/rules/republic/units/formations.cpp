#include "core/rules/republic/units/formations.h"

#include <algorithm>

namespace adjutant::republic {

BoardUnit asBoardUnit(const Unit& unit) {
    const Profile& profile = unit.profile;
    return {.id = unit.id,
            .side = profile.side,
            .player = profile.player,
            .corps = profile.corps,
            .division = profile.division,
            .name = unit.label,
            .bareName = profile.name,
            .isLeader = profile.isLeader(),
            .lost = unit.isLost(),
            .hidden = unit.condition.hidden,
            .awaited = unit.condition.awaited,
            .removed = unit.removed};
}

BoardUnits asBoardUnits(const std::vector<Unit>& units) {
    BoardUnits all;
    all.reserve(units.size());
    std::ranges::transform(units, std::back_inserter(all), asBoardUnit);
    return all;
}

void relabel(std::vector<Unit>& units) {
    BoardUnits named = asBoardUnits(units);
    tellApart(named);
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i].label = std::move(named[i].name);
    }
}

std::vector<const Unit*> unitsThatTest(const std::vector<Unit>& units, const Division& division) {
    const bool isSeen = std::ranges::any_of(units, [&](const Unit& unit) {
        return unit.inPlay() && !unit.isUnseen() && !unit.profile.isLeader() &&
               unit.profile.isIn(division);
    });
    std::vector<const Unit*> members;
    for (const Unit& unit : units) {
        if (!unit.condition.awaited && !(isSeen && unit.isUnseen()) &&
            unit.profile.isIn(division)) {
            members.push_back(&unit);
        }
    }
    return members;
}

} // namespace adjutant::republic
