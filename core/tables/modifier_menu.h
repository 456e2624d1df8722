#pragma once

#include "core/tables/chart_set.h"
#include "core/tables/modifier.h"

#include <functional>

namespace adjutant {

/// The modifiers that can be picked on one chart, and the rules for picking them.
struct ModifierMenu {
    ChartId chart;
    std::vector<const ChartModifier*> offered;
    /// One that the chart counts by itself, and so does not offer.
    ModifierId automatic;

    /// Refuses an unknown modifier, a count out of bounds, and two of one group.
    Result<> check(const Picks& picks) const;
    /// Sets a count, and takes off the modifiers that it excludes.
    void pick(Picks& picks, const ChartModifier& picked, int count) const;
    /// Makes the picks follow from `filled` to `fresh`, but for those that the user has changed.
    void follow(Picks& picks, Picks& filled, Picks fresh) const;
    /// Drops what is not offered, and counts beyond their bounds.
    void dropUnknown(Picks& picks) const;
    /// Reads "woods" and "gun=2". Repeats add up, and what is typed replaces what `picks` had of it
    /// and of its group. `usual` has the counts that are not 1 where none is typed.
    Result<> read(const Strings& typed, Picks& picks, const Picks& usual = {}) const;
};

/// "+1", "×1/2"
std::string valueText(const ChartModifier& modifier, int count = 1);
/// On its button: "Deep target +1"
Cell modifierCaption(const ChartModifier& modifier);
/// In the reasons: "Deep target +1", "Extra base ×2 +2"
std::string modifierText(const ChartModifier& modifier, int count);

} // namespace adjutant
