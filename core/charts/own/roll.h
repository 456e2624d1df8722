#pragma once

#include "core/charts/detail.h"
#include "core/charts/request.h"
#include "core/dice/die.h"

#include <functional>

namespace adjutant::own {

/// A roll on one of the user's charts, or of plain dice, as an entry keeps it.
struct Roll : Detail {
    Ruled ruled;
    /// The rule set's effects on the target; null without one.
    DetailPtr struck;

    std::string json() const override;

    bool isOwnRoll() const override { return true; }

    const Ruled* ruling() const override { return &ruled; }

    const Detail* effects() const override { return struck.get(); }

    UnitIds unitsChanged() const override;
    bool concerns(UnitId unit) const override;
};

struct StoredRoll {
    DetailPtr roll;
    Dice dice;
};

using EffectsReader = std::function<Result<DetailPtr>(std::string_view json)>;
/// `charts` are those of its entry.
Result<StoredRoll> readRoll(std::string_view json, std::string_view dice, const ChartSetPtr& charts,
                            const EffectsReader& readEffects);

} // namespace adjutant::own
