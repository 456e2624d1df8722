#pragma once

#include "core/rules/eia/odds/odds.h"

#include <unordered_map>

namespace adjutant::eia {

/// The chance of rolling `needs` or less.
double chanceOf(int needs);

/// The odds of a day's last round, with the arrivals before it, worked out for each side apart.
///
/// What a side does and suffers in that round depends on the enemy only through his stance, unless
/// one of them could be wiped out. So each front is studied once against every stance, and a pair
/// of fronts then costs a few products.
class LastRound {
public:
    struct Outlook;

    explicit LastRound(const Engagement& rules);

    /// For a front as the round before left it. The outlook lives as long as this object.
    const Outlook& outlookOf(Role role, const Front& front);
    /// Adds the round to `odds`. False, adding nothing, where it has to be fought out.
    static bool settle(const Outlook& attacker, const Outlook& defender, double chance,
                       DayOdds& odds);

    /// Against one stance of the enemy, each weighted by the chance of the side's own stance.
    struct Prospect {
        double breaks = 0;
        double lostToGuns = 0;
        double inflicted = 0;
    };

    /// Whether two sides can be settled apart.
    struct Margin {
        /// 0 where the side's stance might change under the guns.
        int leastPresent = std::numeric_limits<int>::max();
        int mostInflicted = 0;
    };

    struct Outlook {
        struct Case {
            std::size_t stance = 0;
            double chance = 0;
            std::vector<Prospect> against;
        };

        std::vector<Case> cases;
        Margin margin;
    };

private:
    /// The round for a front after its arrivals, whatever its morale.
    struct Study {
        struct Exchange {
            double lostToGuns = 0;
            double inflicted = 0;
            std::array<Tenths, facesOf(DieSize::D6)> moraleHits{};
        };

        std::size_t stance = 0;
        std::vector<Exchange> against;
        Margin margin;
    };

    struct FrontHash {
        std::size_t operator()(const Front& front) const;
    };

    std::vector<Chance<Front>> arrivals(Role role, const Front& front) const;
    const Study& studyOf(Role role, Front front);
    Study::Exchange exchange(Role role, Fronts fronts, Margin& margin) const;

    const Engagement& rules_;
    /// One front for each stance that a side can come to without losing cavalry or guns.
    Both<std::vector<Front>> exemplars_;
    Both<std::unordered_map<Front, Study, FrontHash>> studies_;
    Both<std::unordered_map<Front, Outlook, FrontHash>> outlooks_;
};

} // namespace adjutant::eia
