#include "core/rules/eia/units/flank.h"

#include <map>

namespace adjutant::eia {

namespace {

/// For each number of factors that whole corps can make, the last of some that do.
using Sums = std::map<int, std::size_t>;

Sums sumsOf(const std::vector<CorpsStrength>& corps) {
    Sums sums{{0, corps.size()}};
    for (std::size_t i = corps.size(); i-- > 0;) {
        for (const auto& [sum, last] : Sums(sums)) {
            sums.try_emplace(sum + corps[i].factors, i);
        }
    }
    return sums;
}

Strings corpsMaking(int factors, const std::vector<CorpsStrength>& corps, const Sums& sums) {
    Strings names;
    while (factors > 0 && sums.contains(factors)) {
        const CorpsStrength& taken = corps[sums.at(factors)];
        names.push_back(taken.name);
        factors -= taken.factors;
    }
    return names;
}

} // namespace

std::vector<CorpsStrength> corpsOf(const Army& army) {
    std::vector<CorpsStrength> all;
    for (const Contingent& part : army.contingents) {
        if (!army.totals && part.factors > 0) {
            const auto known = std::ranges::find(all, part.corps, &CorpsStrength::name);
            (known == all.end() ? all.emplace_back(CorpsStrength{part.corps}) : *known).factors +=
                part.factors;
        }
    }
    return all;
}

Order sensibleFlank(const Army& army) {
    const int all = army.factors();
    if (army.totals) {
        return {outflank, all / 2};
    }
    const auto corps = corpsOf(army);
    const Sums sums = sumsOf(corps);
    const int flank = std::prev(sums.upper_bound(all / 2))->first;
    return {outflank, flank, corpsMaking(flank, corps, sums)};
}

Order withFlankSettled(const Army& army, Order order) {
    if (order.chit != outflank) {
        return {order.chit};
    }
    const auto corps = corpsOf(army);
    if (!order.corps.empty()) {
        order.flank = 0;
        for (const auto& [name, factors] : corps) {
            order.flank += std::ranges::count(order.corps, name) > 0 ? factors : 0;
        }
    } else if (!army.units.empty()) {
        order.corps = corpsMaking(order.flank, corps, sumsOf(corps));
    }
    return order;
}

Strings flankWarnings(const Army& army, const Order& order) {
    Strings warnings;
    if (order.chit != outflank) {
        return warnings;
    }
    if (!army.commander) {
        warnings.push_back(army.name + " outflanks without a leader");
    }
    if (!army.totals && army.corps() < 2) {
        warnings.push_back(army.name + " outflanks with only one corps");
    } else if (!army.totals && !sumsOf(corpsOf(army)).contains(order.flank)) {
        warnings.push_back(
            fmt::format("a flank of {} is not whole corps of {}", order.flank, army.name));
    }
    return warnings;
}

} // namespace adjutant::eia
