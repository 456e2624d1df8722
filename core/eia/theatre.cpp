#include "core/eia/record.h"

namespace adjutant::eia {

void Theatre::apply(const Entry& entry, const Entry& version) {
    const auto record = std::dynamic_pointer_cast<const Record>(version.detail);
    if (!record) {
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
    if (record->before && (battle() == nullptr || battle()->state != record->before)) {
        stale_.insert(entry.number);
    }
    for (const Role role : bothRoles) {
        keep(record->battle->survivors(role));
    }
    latest_ = record->event == Event::End ? nullptr : record;
    lastStep_ = entry.number;
}

void Theatre::keep(const Army& army) {
    const auto kept = std::ranges::find(armies_, army.id, &Army::id);
    (kept == armies_.end() ? armies_.emplace_back() : *kept) = army;
}

Strings Theatre::sides() const {
    Strings names;
    for (const Army& army : armies_) {
        if (std::ranges::count(names, army.side) == 0) {
            names.push_back(army.side);
        }
    }
    return names;
}

const Army* Theatre::find(ArmyId id) const {
    const auto kept = std::ranges::find(armies_, id, &Army::id);
    return kept == armies_.end() ? nullptr : &*kept;
}

} // namespace adjutant::eia
