#include "core/eia/odds/pursuit_odds.h"

namespace adjutant::eia {

double expectedPursuit(const Engagement& rules, Role victor, const Fronts& fronts, int rounds) {
    const auto pursuitClass =
        rules.allowsPursuit() ? rules.pursuitClass(fronts[victor], rounds, {}) : std::nullopt;
    if (!pursuitClass) {
        return 0;
    }
    const Role loser = enemyOf(victor);
    const Front& beaten = fronts[loser];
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
    const int ofHorse = shareOf(troop::cavalry);
    const int ofFoot = shareOf(troop::infantry);
    int paid = 0;
    for (int face = 1; face <= facesOf(DieSize::D6); ++face) {
        const int shares = rules.pursue(victor, fronts[victor], *pursuitClass, {face}, {}).losses *
                           sharesInAPursuitLoss;
        const int riders = std::min(horse, (shares + ofHorse - 1) / ofHorse);
        paid +=
            std::min(all, riders + (std::max(0, shares - riders * ofHorse) + ofFoot - 1) / ofFoot);
    }
    return static_cast<double>(paid) / facesOf(DieSize::D6);
}

} // namespace adjutant::eia
