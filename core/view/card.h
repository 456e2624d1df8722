#pragma once

#include "core/base/text.h"
#include "core/dice/face.h"
#include "core/units/stat.h"

namespace adjutant {

struct Chip {
    Marker marker = Marker::None;
    std::string text;

    bool operator==(const Chip&) const = default;
};

/// A unit before and after a result.
struct UnitChange {
    std::string name;
    std::string hits;
    Chip before;
    Chip after;
    /// "7 → 6 bases", "unhurt"
    std::string note;
    UnitId unit{};
    /// What to do with it on the table, which the card has among its orders.
    std::string order;

    bool operator==(const UnitChange&) const = default;
};

/// A change that the user may want to make next.
struct Suggestion {
    std::string caption;
    StatChange change;
};

/// An entry as an umpire would tell it.
struct Card {
    /// "Hall's Battery → Archer" and "3M, demoralized", for the history.
    std::string who;
    std::string brief;
    /// "Archer is demoralized"
    std::string headline;
    std::vector<UnitChange> units;
    /// What to do on the table.
    Strings orders;
    Harm harm{};
    /// What else befell, a line each.
    Strings details;
    std::vector<Suggestion> suggestions;
};

/// "Davis 2P 1B rattled, 7 → 6 bases"
inline std::string changeText(const UnitChange& change) {
    const std::string morale = change.before == change.after
                                   ? change.after.text
                                   : change.before.text + " → " + change.after.text;
    return join({change.name, change.hits, morale, change.note}, " ");
}

} // namespace adjutant
