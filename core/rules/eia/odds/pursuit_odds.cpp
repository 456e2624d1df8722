#include "core/rules/eia/odds/pursuit_odds.h"

#include <algorithm>

namespace adjutant::eia {

Chase chaseBy(const Engagement& rules, Role victor, const Front& front, int rounds) {
    const auto pursuitClass =
        rules.allowsPursuit() ? rules.pursuitClass(front, rounds, {}) : std::nullopt;
    Chase chase{};
    for (int face = 1; pursuitClass && face <= std::ssize(chase); ++face) {
        chase.at(face - 1) =
            rules.pursue(victor, front, *pursuitClass, {face}, {}).losses * sharesInAPursuitLoss;
    }
    return chase;
}

Quarry quarryOf(const Engagement& rules, Role loser, const Front& beaten) {
    const int all = beaten.pinning + beaten.flank;
    int horse = rules.mounted(loser, beaten);
    Front unhurt = rules.opening()[loser];
    for (std::size_t i = 0; i < rules.force(loser).columns.size(); ++i) {
        unhurt = beaten.hasColumn(i) ? rules.reinforced(loser, unhurt, i) : unhurt;
    }
    // A broken side has taken one of its losses in cavalry.
    horse -=
        all < unhurt.pinning + unhurt.flank && horse > 0 && horse == rules.mounted(loser, unhurt)
            ? 1
            : 0;
    const auto shareOf = [&](const TroopId& troop) {
        return std::ranges::find(rules.charts().troops, troop, &Troop::id)->pursuitShare.value;
    };
    const int inField = std::max(0, all - rules.force(loser).garrison);
    return {inField, std::clamp(horse - rules.force(loser).garrisonHorse, 0, inField),
            shareOf(troop::cavalry), shareOf(troop::infantry)};
}

double expectedPursuit(const Chase& chase, const Quarry& quarry) {
    const auto [all, horse, ofHorse, ofFoot] = quarry;
    int paid = 0;
    for (const int shares : chase) {
        if (shares > 0) {
            const int riders = std::min(horse, (shares + ofHorse - 1) / ofHorse);
            paid += std::min(all, riders + (std::max(0, shares - riders * ofHorse) + ofFoot - 1) /
                                               ofFoot);
        }
    }
    return static_cast<double>(paid) / static_cast<double>(chase.size());
}

} // namespace adjutant::eia
