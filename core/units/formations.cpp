#include "core/units/formations.h"

#include <set>
#include <unordered_map>

namespace adjutant {
namespace {

Strings waysToName(const BoardUnit& unit) {
    Strings spellings = spellingsOf(Strings{unit.side, unit.corps, unit.division, unit.bareName});
    spellings.push_back(unit.name);
    return unit.removed ? Strings{} : spellings;
}

Strings waysToName(const Division& formation) {
    if (!formation.name.empty()) {
        return spellingsOf(Strings{formation.side, formation.corps, formation.name});
    }
    return spellingsOf(formation.corps.empty() ? Strings{formation.side}
                                               : Strings{formation.side, formation.corps});
}

std::string someOf(Strings names) {
    constexpr std::size_t most = 30;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return names.empty() ? "the game has none" : "choose from " + join(names);
}

/// Cause::Missing if nothing is so called.
template <class Item>
Result<Item> pickNamed(std::string_view what, const std::vector<Item>& items,
                       std::string_view typed) {
    const auto found = itemsNamed(items, typed, [](const Item& item) { return waysToName(item); });
    if (found.size() == 1) {
        return *found.front();
    }
    std::map<std::string, std::set<const Item*>> fits;
    for (const Item* item : found) {
        for (const std::string& spelling : waysToName(*item)) {
            fits[nameKey(spelling)].insert(item);
        }
    }
    Strings choices;
    for (const Item* item : found) {
        const Strings spellings = waysToName(*item);
        const auto own = std::ranges::find_if(
            spellings, [&](const std::string& one) { return fits.at(nameKey(one)).size() == 1; });
        choices.push_back(own == spellings.end() ? spellings.back() : *own);
    }
    if (!found.empty()) {
        return badInput("more than one {} is called {}; {}", what, inQuotes(typed),
                        someOf(choices));
    }
    for (const Item& item : items) {
        if (const Strings spellings = waysToName(item); !spellings.empty()) {
            choices.push_back(spellings.front());
        }
    }
    return fail(Cause::Missing, "unknown {} {}; {}", what, inQuotes(typed), someOf(choices));
}

Error asBadInput(Error error) {
    return {Cause::BadInput, std::move(error.message)};
}

} // namespace

void tellApart(BoardUnits& units) {
    // The label of a unit in sight must not tell of a namesake that is not.
    std::unordered_map<std::string, int> ofAll;
    std::unordered_map<std::string, int> inSight;
    const auto keysOf = [](const BoardUnit& unit) {
        const std::string key = unit.side + '\n' + unit.bareName;
        return std::array{key, key + "\nd" + unit.division, key + "\nc" + unit.corps};
    };
    for (const BoardUnit& unit : units) {
        for (const std::string& key : keysOf(unit)) {
            ofAll[key] += unit.removed ? 0 : 1;
            inSight[key] += unit.removed || unit.isUnseen() ? 0 : 1;
        }
    }
    for (BoardUnit& unit : units) {
        auto& uses = unit.isUnseen() ? ofAll : inSight;
        const auto [onSide, inDivision, inCorps] = keysOf(unit);
        std::string formation = join({unit.division, unit.corps});
        if (uses[inDivision] == 1 && !unit.division.empty()) {
            formation = unit.division;
        } else if (uses[inCorps] == 1 && !unit.corps.empty()) {
            formation = unit.corps;
        } else if (formation.empty() && unit.isUnseen()) {
            formation = "unseen";
        }
        unit.name = uses[onSide] < 2 || formation.empty()
                        ? unit.bareName
                        : fmt::format("{} ({})", unit.bareName, formation);
    }
}

std::vector<Division> divisionsOf(const BoardUnits& units) {
    std::vector<Division> divisions;
    std::set<Division> seen;
    for (const BoardUnit& unit : units) {
        const Division division = unit.formation();
        if (unit.inPlay() && !unit.isLeader && !division.name.empty() &&
            seen.insert(division).second) {
            divisions.push_back(division);
        }
    }
    return divisions;
}

std::vector<Division> formationsOf(const BoardUnits& units) {
    std::vector<Division> formations;
    std::set<Division> seen;
    for (const BoardUnit& unit : units) {
        for (const Division& formation :
             {Division{unit.side}, Division{unit.side, "", unit.corps}, unit.formation()}) {
            if (!unit.removed && seen.insert(formation).second) {
                formations.push_back(formation);
            }
        }
    }
    return formations;
}

bool hasUnitsInSight(const BoardUnits& units, const Division& division) {
    return std::ranges::any_of(units, [&](const BoardUnit& unit) {
        return !unit.removed && !unit.isUnseen() && !unit.isLeader && unit.isIn(division);
    });
}

std::string labelOf(const BoardUnits& units, const Division& formation) {
    if (formation.name.empty()) {
        return formation.corps.empty() ? formation.side : formation.corps;
    }
    const bool isSeen = hasUnitsInSight(units, formation);
    const bool hasTwin =
        !formation.corps.empty() && std::ranges::any_of(units, [&](const BoardUnit& unit) {
            return !unit.removed && !(isSeen && unit.isUnseen()) && unit.side == formation.side &&
                   unit.division == formation.name && unit.corps != formation.corps;
        });
    return hasTwin ? fmt::format("{} ({})", formation.name, formation.corps) : formation.name;
}

std::string fullNameOf(const Division& formation) {
    return join({formation.side, formation.corps, formation.name}, " · ");
}

UnitIds unitsUnder(const BoardUnits& units, const Division& formation) {
    UnitIds under;
    for (const BoardUnit& unit : units) {
        if (!unit.removed && unit.isUnder(formation)) {
            under.push_back(unit.id);
        }
    }
    return under;
}

Result<UnitId> pickUnit(const BoardUnits& units, std::string_view typed) {
    auto picked = pickNamed("unit", units, typed);
    if (!picked) {
        // A label changes as namesakes come into sight, and is taken in any of its forms.
        const auto labelled = itemsNamed(units, typed, [](const BoardUnit& unit) {
            Strings labels{unit.name};
            for (const std::string& formation :
                 {unit.division, unit.corps, join({unit.division, unit.corps})}) {
                labels.push_back(formation.empty()
                                     ? unit.name
                                     : fmt::format("{} ({})", unit.bareName, formation));
            }
            return unit.removed ? Strings{} : labels;
        });
        const auto named =
            itemsNamed(units, typed, [](const BoardUnit& unit) { return waysToName(unit); });
        if (labelled.size() == 1 && std::ranges::all_of(named, [&](const BoardUnit* unit) {
                return unit->side == labelled.front()->side;
            })) {
            return labelled.front()->id;
        }
    }
    return picked.map([](const BoardUnit& unit) { return unit.id; }).map_error(asBadInput);
}

Result<Division> pickDivision(const BoardUnits& units, std::string_view typed) {
    const auto divisions = divisionsOf(units);
    auto named = pickNamed("division", divisions, typed);
    if (named || named.error().cause != Cause::Missing) {
        return named;
    }
    const auto member = pickNamed("unit", units, typed);
    if (member && std::ranges::count(divisions, member->formation()) > 0) {
        return member->formation();
    }
    if (const auto absent = pickFormation(units, typed);
        absent && std::ranges::any_of(units, [&](const BoardUnit& unit) {
            return unit.awaited && unit.isIn(*absent);
        })) {
        return badInput("{} has not arrived; bring it on first", labelOf(units, *absent));
    }
    return named.map_error(asBadInput);
}

Result<Division> pickFormation(const BoardUnits& units, std::string_view typed) {
    return pickNamed("formation", formationsOf(units), typed).map_error(asBadInput);
}

} // namespace adjutant
