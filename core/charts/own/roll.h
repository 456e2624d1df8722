#pragma once

#include "core/base/json_fwd.h"
#include "core/charts/own/lookup.h"

namespace adjutant::own {

/// A roll on one of the user's charts, or of plain dice, as an entry keeps it.
struct Roll {
    /// Its `dice` are those that were rolled, on a chart too.
    Query query;
    /// What the dice showed; none for a look-up.
    std::optional<int> rolled;
    Reading reading;
};

Json rollJson(const Roll& roll);
/// Throws on JSON of another shape, as codec::read does.
Roll readRoll(const Json& json);

/// The `result` of the command line.
Json resultJson(const Reading& reading);

} // namespace adjutant::own
