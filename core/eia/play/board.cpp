#include "core/eia/play/record.h"

namespace adjutant::eia {

void Board::apply(const Entry& entry, const Entry& version) {
    const auto record = std::dynamic_pointer_cast<const Record>(version.detail);
    if (!record) {
        return;
    }
    if (!startsAsItDid(*record)) {
        stale_.insert(entry.number);
    }
    // The armies leave the battle as it now stands, whatever was amended since.
    if (record->event == Event::End) {
        latest_ = nullptr;
        return;
    }
    for (const Army& army : record->armies) {
        if (record->event == Event::Disband) {
            std::erase_if(armies_, [&](const Army& kept) { return kept.id == army.id; });
        } else {
            keep(army);
        }
    }
    if (!record->battle) {
        return;
    }
    for (const Role role : bothRoles) {
        keep(record->battle->survivors(role));
    }
    latest_ = record;
    lastStep_ = entry.number;
}

bool Board::startsAsItDid(const Record& record) const {
    const auto hasItsLosses = [&](const Army& army) {
        return find(army.id) == nullptr || find(army.id)->losses == army.losses;
    };
    if (!record.battle) {
        return std::ranges::all_of(record.armies, hasItsLosses);
    }
    const Situation& situation = record.battle->situation;
    if (record.event == Event::Begin) {
        return hasItsLosses(situation.armies.attacker) && hasItsLosses(situation.armies.defender);
    }
    if (battle() == nullptr) {
        return false;
    }
    if (record.before && battle()->state != record.before) {
        return false;
    }
    if (record.event == Event::AnotherDay) {
        return std::ranges::all_of(bothRoles, [&](Role role) {
            return battle()->survivors(role) == situation.armies[role];
        });
    }
    // A step carries the other side's chit and losses along, and a die only adds to the losses.
    const Role other = enemyOf(record.role);
    return battle()->situation == situation &&
           battle()->orders[other] == record.battle->orders[other] &&
           (record.event == Event::Roll || battle()->fallen[other] == record.battle->fallen[other]);
}

void Board::keep(const Army& army) {
    const auto kept = std::ranges::find(armies_, army.id, &Army::id);
    (kept == armies_.end() ? armies_.emplace_back() : *kept) = army;
}

Strings Board::sides() const {
    Strings names;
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
