#pragma once

#include "core/rules/republic/play/effects.h"
#include "core/rules/republic/rulings/share.h"
#include "core/rules/republic/text/wording.h"

namespace adjutant::republic {

/// A unit as a ruling found it.
struct Basis {
    UnitId unit{};
    Morale morale = Morale::Formed;
    int bases = 0;
    int damage = 0;
    int panicHits = 0;
    bool savedFire = false;

    static Basis of(const Unit& unit) {
        return {unit.id,
                unit.condition.morale,
                unit.condition.bases,
                unit.condition.damage,
                unit.condition.panicHits,
                unit.condition.savedFire};
    }

    bool operator==(const Basis&) const = default;
};

/// The detail of a Republic entry.
struct Record : Detail {
    std::optional<Ruled> ruled;
    std::vector<Basis> basis;
    std::vector<Effect> effects;
    /// As they were then, for when the units are no longer in the game.
    Names names;

    std::string json() const override;

    const Ruled* ruling() const override { return ruled ? &*ruled : nullptr; }

    UnitIds unitsChanged() const override;
    bool concerns(UnitId unit) const override;
};

Result<DetailPtr> readRecord(std::string_view json);

/// Null for an entry without one.
inline const Record* recordOf(const Entry& entry) {
    return dynamic_cast<const Record*>(entry.effects());
}

inline const Ruled* ruledOf(const Entry& entry) {
    const Record* record = recordOf(entry);
    return record != nullptr && record->ruled ? &*record->ruled : nullptr;
}

} // namespace adjutant::republic
