#pragma once

#include "core/republic/charts/ruling.h"
#include "core/republic/play/effects.h"

namespace adjutant::republic {

/// The units in a situation; any part may be empty. The first of several leads.
struct Participants {
    UnitIds actors;
    UnitIds targets;
    std::optional<UnitId> tandem;
    std::optional<Division> division;
    /// For a leader's check: the units within 4" that took base hits.
    UnitIds nearby;

    /// Actors, targets and the tandem target.
    UnitIds involved() const;
    bool operator==(const Participants&) const = default;
};

/// One unit's part of the hits on its side of an assault.
struct Share {
    UnitId unit{};
    Hits hits;
    bool operator==(const Share&) const = default;
};

/// All that the user chose, but for the dice.
struct Request {
    Situation situation;
    Participants participants;
    /// The modifiers that came from the units. They follow the units unless the user changed them.
    Picks filled;
    /// The earlier round of this assault.
    std::optional<EntryNumber> continues;
    std::vector<Share> shares;
    /// The assault that this one breaks through from.
    std::optional<EntryNumber> breaksThrough;
    bool operator==(const Request&) const = default;
};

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

struct Ruled {
    Request request;
    Outcome outcome;
    std::vector<Basis> basis;
    Spreads spreads;
};

/// The detail of a Republic entry.
struct Record : Detail {
    std::optional<Ruled> ruled;
    std::vector<Effect> effects;
    /// As they were then, for when the units are no longer in the game.
    Names names;

    std::string json() const override;
};

Result<DetailPtr> readRecord(std::string_view json);

/// Null for an entry without one.
inline const Record* recordOf(const Entry& entry) {
    return dynamic_cast<const Record*>(entry.detail.get());
}

inline const Ruled* ruledOf(const Entry& entry) {
    const Record* record = recordOf(entry);
    return record != nullptr && record->ruled ? &*record->ruled : nullptr;
}

/// The `result` of the command line.
std::string outcomeJson(const Outcome& outcome);

} // namespace adjutant::republic
