#pragma once

#include "core/tables/chart_set.h"
#include "core/view/unit_view.h"

namespace adjutant {

/// A check that the rules demand and that has not been made.
struct OwedCheck {
    ChartId chart;
    /// The unit, leader or division that owes it.
    std::string unit;
    std::string side;
    std::string text;
    /// Whether its phase is the present one, so that moving on would skip it.
    bool due = false;
    /// All whose players it falls to. If empty, `unit` tells.
    UnitIds parties;
    /// The name of the one step in which such checks are made together, if they are.
    std::string step;
    /// False where nothing suggests that the check is needed.
    bool proposed = true;
    /// A note that has fallen due, and no roll. It is for all who may read it.
    bool isReminder = false;
    bool operator==(const OwedCheck&) const = default;
};

/// Without those that are not proposed, and with those of one step as one.
std::vector<OwedCheck> asSteps(const std::vector<OwedCheck>& checks);

/// Whether the check falls to one of these units.
bool isOwedBy(const OwedCheck& check, const std::vector<UnitView>& units);

} // namespace adjutant
