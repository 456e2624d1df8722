#pragma once

#include "core/charts/own/play/effects.h"

namespace adjutant::own {

/// How a roll, and all that it calls for at once, can leave its units.
struct ChainOdds {
    Position start;
    /// Each end once, as Position::values.
    std::vector<Chance<std::vector<int>>> ends;
    /// The charts that can come up, in the order in which they first do.
    std::vector<const Definition*> steps;
    /// Those at which the chain stops, as they need something of the user.
    Strings stopsAt;
};

/// `request` is filled in, and on one of the user's charts. Past `mostWork` states it gives up with
/// Cause::TooLarge.
Result<ChainOdds> chainOdds(const Definition& chart, const Request& request, const Dice& soFar = {},
                            std::size_t mostWork = mostStates);
/// Whether any chart that can come up has a stand-in.
bool restsOnStandIns(const ChainOdds& odds);
/// Each distinct set of changes to the units' stats, worked-out ones included; the likeliest first.
std::vector<Chance<std::vector<StatChange>>> changesIn(const ChainOdds& odds);

/// The chances of one stat of one unit.
struct Prospect {
    UnitId unit{};
    const Stat* stat = nullptr;
    int now = 0;
    /// By value.
    std::map<int, double> chances;
};

/// Of the stats that may change, the target's first.
std::vector<Prospect> prospectsIn(const ChainOdds& odds);

} // namespace adjutant::own
