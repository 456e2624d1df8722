#include "core/rules/eia/play/board.h"

#include "core/rules/eia/units/muster.h"
#include "core/rules/eia/units/stats.h"

namespace adjutant::eia {

void Board::applyEffects(const Entry& entry, const Entry& version) {
    const auto record = std::dynamic_pointer_cast<const Record>(version.detail);
    if (!record) {
        return;
    }
    if (!startsAsItDid(*record)) {
        markStale(entry.number);
    }
    if (record->battle && record->event != Event::Begin && !isInProgress(*record->battle)) {
        markStale(entry.number);
        return;
    }
    // The armies leave the battle as it now stands, whatever was amended since.
    if (record->event == Event::End) {
        latest_ = nullptr;
    } else if (record->battle) {
        applyStep(*record);
        latest_ = record;
        lastStep_ = entry.number;
    } else if (record->naval) {
        applyNaval(*record->naval);
    } else {
        applyToUnits(*record, entry.number);
    }
}

int Board::lossesUnderOwner(const Unit& corps) const {
    return std::max(0,
                    corps.losses - (handedOver_.contains(corps.id) ? handedOver_.at(corps.id) : 0));
}

void Board::enlist(Unit unit, const Record& record, EntryNumber number) {
    const Unit* known = campaign_.find(unit.id);
    if (known != nullptr && known->power != unit.power && lossesUnderOwner(*known) > 0) {
        departed_.push_back(
            {known->power, known->name, lossesUnderOwner(*known), !known->hasTroops()});
        handedOver_[unit.id] = known->losses;
    }
    if (known != nullptr && record.keepsStrength) {
        unit.troops = known->troops;
        unit.ships = known->ships;
    } else if (known != nullptr) {
        for (const StatChange& typed : changesBetween(*known, unit, false)) {
            noteTyped(typed.figure, number);
        }
    }
    campaign_.enlist(std::move(unit));
    for (const StatChange& change : record.changes) {
        applyChange(change, number);
    }
}

void Board::applyToUnits(const Record& record, EntryNumber number) {
    for (const Army& army : record.armies) {
        if (record.event == Event::Disband) {
            if (const Army* kept = find(army.id); kept != nullptr && kept->losses > 0) {
                departed_.push_back({kept->side, "", kept->losses});
            }
            std::erase_if(armies_, [&](const Army& kept) { return kept.id == army.id; });
        } else {
            keep(army);
        }
    }
    for (const Unit& unit : record.units) {
        if (record.event == Event::Remove) {
            if (const Unit* kept = campaign_.find(unit.id);
                kept != nullptr && lossesUnderOwner(*kept) > 0) {
                departed_.push_back(
                    {kept->power, kept->name, lossesUnderOwner(*kept), !kept->hasTroops()});
            }
            if (auto left = this->unit(unit.id)) {
                left->removed = true;
                left_[unit.id] = *left;
            }
            campaign_.remove(unit.id);
        } else if (record.event == Event::Attach) {
            campaign_.attach(unit.id, record.leader);
        } else {
            enlist(unit, record, number);
        }
    }
    for (const auto& [power, points] : record.awards) {
        campaign_.award(power, points);
    }
}

void Board::applyNaval(const SeaFight& fight) {
    for (const Role role : bothRoles) {
        const Navy& navy = fight.navies[role];
        const auto admiral = std::ranges::find_if(navy.units, [&](UnitId id) {
            return campaign_.find(id) != nullptr && campaign_.find(id)->kind == UnitKind::Leader;
        });
        for (const Squadron& fleet : navy.squadrons) {
            campaign_.sink(fleet.unit, fleet.sunk);
            if (admiral != navy.units.end()) {
                campaign_.attach(fleet.unit, *admiral);
            }
        }
    }
    for (const auto& [power, points] : fight.awards) {
        campaign_.award(power, points);
    }
}

/// A step holds the whole day so far, so it takes the place of what the step before it took.
void Board::applyStep(const Record& record) {
    const Battle& now = *record.battle;
    const bool sameDay = battle() != nullptr && record.event != Event::Begin &&
                         battle()->day == now.day && battle()->begun == now.begun;
    if (sameDay) {
        for (auto& [line, count] : taken_) {
            count = -count;
        }
        campaign_.take(taken_);
        for (const auto& [power, points] : battle()->awards) {
            campaign_.award(power, -points);
        }
    }
    taken_ = campaign_.take(now.corpsLosses());
    for (const auto& [power, points] : now.awards) {
        campaign_.award(power, points);
    }
    for (const Role role : bothRoles) {
        const Army army = now.survivors(role);
        if (army.units.empty()) {
            keep(army);
        } else if (army.commander && record.event != Event::WhoDies) {
            for (const UnitId id : army.units) {
                // A corps stays with its own leader if he is there too.
                if (const Unit* unit = campaign_.find(id);
                    unit != nullptr && unit->kind != UnitKind::Garrison &&
                    std::ranges::count(army.units, unit->leader) == 0) {
                    campaign_.attach(id, army.commander->unit);
                }
            }
        }
    }
}

bool Board::areAsKept(const std::vector<Contingent>& troops) const {
    std::map<UnitId, std::map<TroopId, int>> brought;
    for (const Contingent& part : troops) {
        if (part.unit != UnitId{}) {
            brought[part.unit][part.troop] = part.factors;
        }
    }
    return std::ranges::all_of(brought, [&](const auto& corps) {
        return campaign_.find(corps.first) != nullptr &&
               campaign_.find(corps.first)->troops == corps.second;
    });
}

bool Board::isAsKept(const Army& army) const {
    if (army.units.empty()) {
        return find(army.id) == nullptr || find(army.id)->losses == army.losses;
    }
    // A corps that was wiped out brought nothing, and may since have been spared.
    const auto now = armyOf(campaign_, army.units);
    return now && now->contingents == army.contingents;
}

bool Board::startsAsItDid(const Record& record) const {
    const auto asKept = [&](const Army& army) { return isAsKept(army); };
    if (record.naval) {
        return std::ranges::all_of(bothRoles, [&](Role role) {
            return std::ranges::all_of(record.naval->navies[role].squadrons,
                                       [&](const Squadron& fleet) {
                                           const Unit* kept = campaign_.find(fleet.unit);
                                           return fleet.unit == UnitId{} ||
                                                  (kept != nullptr && kept->ships == fleet.ships);
                                       });
        });
    }
    if (!record.battle) {
        return std::ranges::all_of(record.armies, asKept) &&
               std::ranges::all_of(record.former, [&](const Unit& was) {
                   const Unit* kept = campaign_.find(was.id);
                   return kept != nullptr && (record.keepsStrength || (kept->troops == was.troops &&
                                                                       kept->ships == was.ships));
               });
    }
    const auto& armies = record.battle->situation.armies;
    return record.event == Event::Begin ? asKept(armies.attacker) && asKept(armies.defender)
                                        : followsOn(record);
}

bool Board::isInProgress(const Battle& other) const {
    return battle() != nullptr && battle()->begun == other.begun &&
           std::ranges::all_of(bothRoles, [&](Role role) {
               return battle()->situation.armies[role].id == other.situation.armies[role].id;
           });
}

bool Board::followsOn(const Record& step) const {
    if (battle() == nullptr || (step.before && battle()->state != step.before)) {
        return false;
    }
    Encounter situation = step.battle->situation;
    if (step.event == Event::AnotherDay) {
        return std::ranges::all_of(bothRoles, [&](Role role) {
            return battle()->survivors(role) == situation.armies[role] &&
                   areAsKept(situation.armies[role].contingents);
        });
    }
    Army& army = situation.armies[step.role];
    if (step.event == Event::Call) {
        if (!areAsKept(army.columns.back().troops)) {
            return false;
        }
        army.columns.pop_back();
    } else if (step.event == Event::Command) {
        army.commander = battle()->situation.armies[step.role].commander;
        army.nation = battle()->situation.armies[step.role].nation;
    }
    // A step carries the other side's chit and losses along, and a die only adds to the losses.
    const Role other = enemyOf(step.role);
    return battle()->situation == situation &&
           battle()->orders[other] == step.battle->orders[other] &&
           (step.event == Event::Roll || !step.further.empty() ||
            battle()->fallen[other] == step.battle->fallen[other]);
}

void Board::keep(const Army& army) {
    const auto kept = std::ranges::find(armies_, army.id, &Army::id);
    (kept == armies_.end() ? armies_.emplace_back() : *kept) = army;
}

Strings Board::listedSides() const {
    Strings names;
    std::ranges::transform(campaign_.powers(), std::back_inserter(names), &Award::power);
    for (const Army& army : armies_) {
        if (std::ranges::count(names, army.side) == 0) {
            names.push_back(army.side);
        }
    }
    return names;
}

const Army* Board::find(ArmyId id) const {
    const auto kept = std::ranges::find(armies_, id, &Army::id);
    return kept == armies_.end() ? nullptr : &*kept;
}

} // namespace adjutant::eia
