#pragma once

#include "core/rules/eia/units/army.h"

namespace adjutant::eia {

struct CorpsStrength {
    std::string name;
    int factors = 0;
};

/// Empty for an army entered as totals.
std::vector<CorpsStrength> corpsOf(const Army& army);

/// About half the army, in whole corps where it has them. 0 if it cannot split.
Order sensibleFlank(const Army& army);
/// With the factors of the corps that it names. In a campaign, with corps that make up its
/// factors, if some do.
Order withFlankSettled(const Army& army, Order order);
/// What the rules forbid about this order.
Strings flankWarnings(const Army& army, const Order& order);

} // namespace adjutant::eia
