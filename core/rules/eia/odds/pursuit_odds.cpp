#include "core/rules/eia/odds/pursuit_odds.h"

#include <algorithm>

namespace adjutant::eia {

namespace {

int pursuitShareOf(const Charts& charts, const TroopId& troop) {
    return std::ranges::find(charts.troops, troop, &Troop::id)->pursuitShare.value;
}

/// Of four numbers that each fit 16 bits.
std::uint64_t keyOf(std::array<int, 4> parts) {
    std::uint64_t key = 0;
    for (const int part : parts) {
        key = key << 16U | static_cast<std::uint16_t>(part);
    }
    return key;
}

} // namespace

PursuitOdds::PursuitOdds(const Engagement& rules)
    : rules_(rules), ofHorse_(pursuitShareOf(rules.charts(), troop::cavalry)),
      ofFoot_(pursuitShareOf(rules.charts(), troop::infantry)) {
    for (const Role role : bothRoles) {
        unhurt_[role] = {rules.opening()[role]};
        for (std::size_t column = 0; column < rules.force(role).columns.size(); ++column) {
            for (std::size_t i = 0, known = unhurt_[role].size(); i < known; ++i) {
                unhurt_[role].push_back(rules.reinforced(role, unhurt_[role][i], column));
            }
        }
    }
}

PursuitOdds::Chase PursuitOdds::chaseBy(Role victor, const Front& front, int rounds) {
    const auto [found, isNew] =
        chaseOf_.try_emplace(keyOf({2 * rounds + toInt(victor), front.columns, front.moraleLost,
                                    rules_.pursuers(victor, front)}));
    if (const auto pursuitClass = isNew && rules_.allowsPursuit()
                                      ? rules_.pursuitClass(front, rounds, {})
                                      : std::nullopt) {
        Shares shares;
        for (int face = 1; face <= std::ssize(shares.byFace); ++face) {
            shares.byFace.at(face - 1) =
                rules_.pursue(victor, front, *pursuitClass, {face}, {}).losses *
                sharesInAPursuitLoss;
        }
        const int cheapest = std::min(ofHorse_, ofFoot_);
        shares.mostPaid = (std::ranges::max(shares.byFace) + cheapest - 1) / cheapest;
        const auto place = std::ranges::find(chases_, shares) - chases_.begin();
        if (place == std::ssize(chases_)) {
            chases_.push_back(shares);
        }
        found->second = static_cast<Chase>(place);
    }
    return found->second;
}

Quarry PursuitOdds::quarryOf(Role loser, const Front& beaten) const {
    const int all = beaten.pinning + beaten.flank;
    const Front& fresh = unhurt(loser, beaten.columns);
    int horse = rules_.mounted(loser, beaten);
    // A broken side has taken one of its losses in cavalry.
    horse -= all < fresh.pinning + fresh.flank && horse > 0 && horse == rules_.mounted(loser, fresh)
                 ? 1
                 : 0;
    const int inField = std::max(0, all - rules_.force(loser).garrison);
    return {inField, std::clamp(horse - rules_.force(loser).garrisonHorse, 0, inField)};
}

double PursuitOdds::expected(Chase chase, Quarry quarry) {
    if (chase == Chase::None) {
        return 0;
    }
    const Shares& taken = chases_[static_cast<std::size_t>(chase)];
    const int all = std::min(quarry.factors, taken.mostPaid);
    const int horse = std::min(quarry.horse, taken.mostPaid);
    const auto [found, isNew] =
        expected_.try_emplace(keyOf({0, static_cast<int>(chase), all, horse}));
    if (isNew) {
        int paid = 0;
        for (const int shares : taken.byFace) {
            const int riders = std::min(horse, (shares + ofHorse_ - 1) / ofHorse_);
            paid += std::min(all, riders + (std::max(0, shares - riders * ofHorse_) + ofFoot_ - 1) /
                                               ofFoot_);
        }
        found->second = static_cast<double>(paid) / static_cast<double>(taken.byFace.size());
    }
    return found->second;
}

} // namespace adjutant::eia
