#include "core/rules/eia/units/stats.h"

#include <set>

namespace adjutant::eia {

namespace {

bool countsTroops(const StatId& stat) {
    return stat != shipsStat && stat != pointsStat && stat != lostStat().id;
}

} // namespace

std::vector<Stat> statsOf(const Charts& charts) {
    constexpr int mostPoints = 9999;
    std::vector<Stat> stats;
    for (const std::string& troop : idsOf(charts.troops)) {
        stats.push_back({.id = {troop},
                         .name = charts.labels.of(troop),
                         .most = mostFactors,
                         .piece = lowercase(charts.labels.of(troop)) + " factor",
                         .goesWithoutSaying = troop == eia::troop::infantry.text});
    }
    stats.push_back({.id = shipsStat, .name = "Ships", .most = mostShips, .piece = "ship"});
    stats.push_back(lostStat());
    stats.push_back({.id = pointsStat,
                     .name = "Political points",
                     .of = Stat::Holder::Side,
                     .most = mostPoints,
                     .seenByAll = true});
    return stats;
}

std::optional<StatValue> statOf(const Unit& unit, const StatId& stat) {
    if (stat == lostStat().id) {
        return unit.isEmpty();
    }
    if (unit.hasTroops() && countsTroops(stat)) {
        const auto found = unit.troops.find({stat.text});
        return found == unit.troops.end() ? 0 : found->second;
    }
    return unit.kind == UnitKind::Fleet && stat == shipsStat ? std::optional<StatValue>(unit.ships)
                                                             : std::nullopt;
}

std::optional<StatValue> statOf(const Army& army, const StatId& stat) {
    if (stat == lostStat().id) {
        return army.factors() == 0;
    }
    return countsTroops(stat) ? std::optional<StatValue>(army.factorsOf({stat.text}))
                              : std::nullopt;
}

void setStatOf(Unit& unit, const StatId& stat, int value) {
    if (stat == shipsStat) {
        unit.ships = std::clamp(value, 0, mostShips);
    } else if (value > 0) {
        unit.troops[{stat.text}] = std::min(value, mostFactors);
    } else {
        unit.troops.erase({stat.text});
    }
}

void setStatOf(Army& army, const StatId& stat, int value) {
    const TroopId troop{stat.text};
    auto& parts = army.contingents;
    int more = std::clamp(value, 0, mostFactors) - army.factorsOf(troop);
    for (auto part = parts.rbegin(); part != parts.rend() && more < 0; ++part) {
        const int taken = part->troop == troop ? std::min(part->factors, -more) : 0;
        part->factors -= taken;
        more += taken;
    }
    if (const auto first = std::ranges::find(parts, troop, &Contingent::troop);
        first != parts.end()) {
        first->factors += more;
    } else if (more > 0) {
        const Contingent like = parts.empty() ? Contingent{.nation = army.nation} : parts.front();
        parts.push_back({like.corps, like.nation, troop, more});
    }
}

std::vector<StatChange> changesBetween(const Unit& was, const Unit& now, bool adds) {
    std::set<StatId> stats{shipsStat};
    for (const Unit* unit : {&was, &now}) {
        for (const auto& [troop, factors] : unit->troops) {
            stats.insert({troop.text});
        }
    }
    std::vector<StatChange> changes;
    for (const StatId& stat : stats) {
        if (const auto before = statOf(was, stat), after = statOf(now, stat);
            before && after && before != after) {
            changes.push_back({{stat, was.id}, *before, *after, adds});
        }
    }
    return changes;
}

} // namespace adjutant::eia
