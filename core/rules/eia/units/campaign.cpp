#include "core/rules/eia/units/campaign.h"

namespace adjutant::eia {

int Unit::factors() const {
    int sum = 0;
    for (const auto& [troop, count] : troops) {
        sum += count;
    }
    return sum;
}

const Unit* Campaign::find(UnitId id) const {
    const auto found = std::ranges::find(units_, id, &Unit::id);
    return found == units_.end() ? nullptr : &*found;
}

Unit* Campaign::change(UnitId id) {
    const auto found = std::ranges::find(units_, id, &Unit::id);
    return found == units_.end() ? nullptr : &*found;
}

std::vector<UnitId> Campaign::withFollowers(UnitId id, UnitKind kind) const {
    std::vector<UnitId> ids{id};
    for (const Unit& unit : units_) {
        if (unit.leader == id && unit.kind == kind && !unit.isEmpty()) {
            ids.push_back(unit.id);
        }
    }
    return ids;
}

void Campaign::enlist(Unit unit) {
    award(unit.power, 0);
    if (Unit* known = change(unit.id)) {
        unit.losses = known->losses;
        *known = std::move(unit);
    } else {
        units_.push_back(std::move(unit));
    }
}

void Campaign::remove(UnitId id) {
    std::erase_if(units_, [&](const Unit& unit) { return unit.id == id; });
    for (Unit& unit : units_) {
        unit.leader = unit.leader == id ? UnitId{} : unit.leader;
    }
    std::erase_if(powers_, [&](const Award& power) {
        return power.points == 0 && std::ranges::count(units_, power.power, &Unit::power) == 0;
    });
}

void Campaign::attach(UnitId id, UnitId leader) {
    if (Unit* unit = change(id); unit != nullptr && unit->kind != UnitKind::Leader) {
        unit->leader = find(leader) == nullptr ? UnitId{} : leader;
    }
}

void Campaign::award(const std::string& power, int points) {
    const auto known = std::ranges::find(powers_, power, &Award::power);
    (known == powers_.end() ? powers_.emplace_back(Award{power}) : *known).points += points;
}

CorpsLosses Campaign::take(const CorpsLosses& losses) {
    CorpsLosses taken;
    for (const auto& [line, count] : losses) {
        if (Unit* unit = change(line.first)) {
            int& factors = unit->troops[line.second];
            const int lost = taken[line] = std::min(count, factors);
            factors -= lost;
            unit->losses += lost;
            std::erase_if(unit->troops, [](const auto& kind) { return kind.second == 0; });
        }
    }
    return taken;
}

void Campaign::sink(UnitId id, int ships) {
    if (Unit* unit = change(id)) {
        unit->losses += std::min(ships, unit->ships);
        unit->ships -= std::min(ships, unit->ships);
    }
}

Result<UnitId> pickUnit(const Campaign& campaign, std::string_view typed) {
    const auto fullName = [](const Unit& unit) { return unit.power + ":" + unit.name; };
    const auto found = itemsNamed(campaign.units(), typed, [&](const Unit& unit) {
        return Strings{fullName(unit), unit.name};
    });
    if (found.size() == 1) {
        return found.front()->id;
    }
    Strings names;
    for (const Unit* unit : found) {
        names.push_back(fullName(*unit));
    }
    if (!names.empty()) {
        return badInput("{} could be {}", inQuotes(typed), listed(names, "or"));
    }
    const std::string power = matchKey(typed.substr(0, typed.find(':')));
    for (const Unit& unit : campaign.units()) {
        if (matchKey(unit.power) == power) {
            names.push_back(unit.name);
        }
    }
    if (!names.empty()) {
        return badInput("unknown corps, fleet or leader {}; that power has {}", inQuotes(typed),
                        join(names));
    }
    std::ranges::transform(campaign.powers(), std::back_inserter(names), &Award::power);
    return badInput("unknown corps, fleet or leader {}; {}", inQuotes(typed),
                    names.empty() ? "they belong to a game that has a campaign's forces"
                                  : "write Power:Name, with one of " + join(names));
}

Result<> checkUnit(const Charts& charts, const Unit& unit) {
    if (unit.name.empty() || unit.power.empty()) {
        return badInput("a {} needs a name and a power", nameOf(unit.kind));
    }
    if (charactersIn(unit.name) > longestName || charactersIn(unit.power) > longestName ||
        charactersIn(unit.place) > longestName) {
        return badInput("a name is longer than the limit of {} characters", longestName);
    }
    ADJ_CHECK(findById("nation", charts.nations, unit.nation));
    for (const auto& [troop, count] : unit.troops) {
        ADJ_CHECK(findById("troop type", charts.troops, troop));
        if (count < 1 || count > mostFactors) {
            return badInput("{} must be from 0 to the limit of {}, not {}", troop.text, mostFactors,
                            count);
        }
    }
    if (unit.ships < 0 || unit.ships > mostShips) {
        return badInput("ships must be from 0 to the limit of {}, not {}", mostShips, unit.ships);
    }
    return checkRatings(unit.ratings);
}

} // namespace adjutant::eia
