#include "core/rules/republic/units/formations.h"

#include <set>
#include <unordered_map>

namespace adjutant::republic {
namespace {

Strings spellingsOf(const Unit& unit) {
    const Profile& profile = unit.profile;
    Strings spellings =
        adjutant::spellingsOf(Strings{profile.side, profile.corps, profile.division, profile.name});
    spellings.push_back(unit.label);
    return unit.removed ? Strings{} : spellings;
}

Strings spellingsOf(const Division& formation) {
    if (!formation.name.empty()) {
        return adjutant::spellingsOf(Strings{formation.side, formation.corps, formation.name});
    }
    return adjutant::spellingsOf(formation.corps.empty()
                                     ? Strings{formation.side}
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
    const auto found = itemsNamed(items, typed, [](const Item& item) { return spellingsOf(item); });
    if (found.size() == 1) {
        return *found.front();
    }
    std::map<std::string, std::set<const Item*>> fits;
    for (const Item* item : found) {
        for (const std::string& spelling : spellingsOf(*item)) {
            fits[nameKey(spelling)].insert(item);
        }
    }
    Strings choices;
    for (const Item* item : found) {
        const Strings spellings = spellingsOf(*item);
        const auto own = std::ranges::find_if(
            spellings, [&](const std::string& one) { return fits.at(nameKey(one)).size() == 1; });
        choices.push_back(own == spellings.end() ? spellings.back() : *own);
    }
    if (!found.empty()) {
        return badInput("more than one {} is called {}; {}", what, inQuotes(typed),
                        someOf(choices));
    }
    for (const Item& item : items) {
        if (const Strings spellings = spellingsOf(item); !spellings.empty()) {
            choices.push_back(spellings.front());
        }
    }
    return fail(Cause::Missing, "unknown {} {}; {}", what, inQuotes(typed), someOf(choices));
}

Error asBadInput(Error error) {
    return {Cause::BadInput, std::move(error.message)};
}

} // namespace

void tellApart(std::vector<Unit>& units) {
    // The label of a unit in sight must not tell of a namesake that is not.
    std::unordered_map<std::string, int> ofAll;
    std::unordered_map<std::string, int> inSight;
    const auto keysOf = [](const Profile& profile) {
        const std::string key = profile.side + '\n' + profile.name;
        return std::array{key, key + "\nd" + profile.division, key + "\nc" + profile.corps};
    };
    for (const Unit& unit : units) {
        for (const std::string& key : keysOf(unit.profile)) {
            ofAll[key] += unit.removed ? 0 : 1;
            inSight[key] += unit.removed || unit.isUnseen() ? 0 : 1;
        }
    }
    for (Unit& unit : units) {
        auto& uses = unit.isUnseen() ? ofAll : inSight;
        const Profile& profile = unit.profile;
        const auto [onSide, inDivision, inCorps] = keysOf(profile);
        std::string formation = join({profile.division, profile.corps});
        if (uses[inDivision] == 1 && !profile.division.empty()) {
            formation = profile.division;
        } else if (uses[inCorps] == 1 && !profile.corps.empty()) {
            formation = profile.corps;
        } else if (formation.empty() && unit.isUnseen()) {
            formation = "unseen";
        }
        unit.label = uses[onSide] < 2 || formation.empty()
                         ? profile.name
                         : fmt::format("{} ({})", profile.name, formation);
    }
}

std::vector<Division> divisionsOf(const std::vector<Unit>& units) {
    std::vector<Division> divisions;
    std::set<Division> seen;
    for (const Unit& unit : units) {
        const Division division = unit.profile.formation();
        if (unit.inPlay() && !unit.profile.isLeader() && !division.name.empty() &&
            seen.insert(division).second) {
            divisions.push_back(division);
        }
    }
    return divisions;
}

std::vector<Division> formationsOf(const std::vector<Unit>& units) {
    std::vector<Division> formations;
    std::set<Division> seen;
    for (const Unit& unit : units) {
        const Profile& profile = unit.profile;
        for (const Division& formation :
             {Division{profile.side}, Division{profile.side, "", profile.corps},
              profile.formation()}) {
            if (!unit.removed && seen.insert(formation).second) {
                formations.push_back(formation);
            }
        }
    }
    return formations;
}

bool hasUnitsInSight(const std::vector<Unit>& units, const Division& division) {
    return std::ranges::any_of(units, [&](const Unit& unit) {
        return !unit.removed && !unit.isUnseen() && !unit.profile.isLeader() &&
               unit.profile.isIn(division);
    });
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

std::string labelOf(const std::vector<Unit>& units, const Division& formation) {
    if (formation.name.empty()) {
        return formation.corps.empty() ? formation.side : formation.corps;
    }
    const bool isSeen = hasUnitsInSight(units, formation);
    const bool hasTwin =
        !formation.corps.empty() && std::ranges::any_of(units, [&](const Unit& unit) {
            return !unit.removed && !(isSeen && unit.isUnseen()) &&
                   unit.profile.side == formation.side && unit.profile.division == formation.name &&
                   unit.profile.corps != formation.corps;
        });
    return hasTwin ? fmt::format("{} ({})", formation.name, formation.corps) : formation.name;
}

std::string fullNameOf(const Division& formation) {
    return join({formation.side, formation.corps, formation.name}, " · ");
}

UnitIds unitsUnder(const std::vector<Unit>& units, const Division& formation) {
    UnitIds under;
    for (const Unit& unit : units) {
        if (!unit.removed && unit.profile.isUnder(formation)) {
            under.push_back(unit.id);
        }
    }
    return under;
}

Result<UnitId> pickUnit(const std::vector<Unit>& units, std::string_view typed) {
    auto picked = pickNamed("unit", units, typed);
    if (!picked) {
        // A label changes as namesakes come into sight, and is taken in any of its forms.
        const auto labelled = itemsNamed(units, typed, [](const Unit& unit) {
            Strings labels{unit.label};
            for (const std::string& formation :
                 {unit.profile.division, unit.profile.corps,
                  join({unit.profile.division, unit.profile.corps})}) {
                labels.push_back(formation.empty()
                                     ? unit.label
                                     : fmt::format("{} ({})", unit.profile.name, formation));
            }
            return unit.removed ? Strings{} : labels;
        });
        const auto named =
            itemsNamed(units, typed, [](const Unit& unit) { return spellingsOf(unit); });
        if (labelled.size() == 1 && std::ranges::all_of(named, [&](const Unit* unit) {
                return unit->profile.side == labelled.front()->profile.side;
            })) {
            return labelled.front()->id;
        }
    }
    return picked.map([](const Unit& unit) { return unit.id; }).map_error(asBadInput);
}

Result<Division> pickDivision(const std::vector<Unit>& units, std::string_view typed) {
    const auto divisions = divisionsOf(units);
    auto named = pickNamed("division", divisions, typed);
    if (named || named.error().cause != Cause::Missing) {
        return named;
    }
    const auto member = pickNamed("unit", units, typed);
    if (member && std::ranges::count(divisions, member->profile.formation()) > 0) {
        return member->profile.formation();
    }
    if (const auto absent = pickFormation(units, typed);
        absent && std::ranges::any_of(units, [&](const Unit& unit) {
            return unit.condition.awaited && unit.profile.isIn(*absent);
        })) {
        return badInput("{} has not arrived; bring it on first", labelOf(units, *absent));
    }
    return named.map_error(asBadInput);
}

Result<Division> pickFormation(const std::vector<Unit>& units, std::string_view typed) {
    return pickNamed("formation", formationsOf(units), typed).map_error(asBadInput);
}

} // namespace adjutant::republic
