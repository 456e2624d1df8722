#include "core/rules/eia/tables/values.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace adjutant::eia {

std::optional<Tenths> parseTenths(std::string_view text) {
    const double tenths = parseDecimal(text).value_or(-1) * 10;
    if (tenths < 0 || tenths > 99.5 || std::abs(tenths - std::round(tenths)) > 1e-6) {
        return std::nullopt;
    }
    return Tenths{static_cast<int>(std::lround(tenths))};
}

std::string tenthsText(Tenths value) {
    return fmt::format("{}.{}", toInt(value) / 10, std::abs(toInt(value)) % 10);
}

std::string levelsText(Levels levels) {
    return fmt::format("{}-{}", levels.casualty, levels.morale);
}

bool Ground::has(OptionalRule rule) const {
    return std::ranges::count(rules, rule) > 0;
}

std::optional<Role> victorOf(std::optional<Ending> outcome) {
    if (outcome == Ending::AttackerWins) {
        return Role::Attacker;
    }
    return outcome == Ending::DefenderWins ? std::optional(Role::Defender) : std::nullopt;
}

} // namespace adjutant::eia
