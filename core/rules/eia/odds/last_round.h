#pragma once

#include "core/rules/eia/odds/odds.h"
#include "core/rules/eia/odds/pursuit_odds.h"

#include <unordered_map>

namespace adjutant::eia {

/// The chance of rolling `needs` or less.
double chanceOf(int needs);

/// The odds of a day's last round, with the arrivals before it, worked out for each side apart.
///
/// What a side does and suffers in that round depends on the enemy only through his stance, unless
/// one of them could be wiped out. So each front is studied once against every stance, and a pair
/// of fronts then costs a few products. So does the pursuit, unless the losses could reach the
/// cavalry, or leave too few to pay.
class LastRound {
public:
    struct Outlook;

    /// `pursuit` is null where that is not counted.
    LastRound(const Engagement& rules, PursuitOdds* pursuit);

    enum class Arrivals { ToCome, Rolled };

    /// The outlook lives as long as this object.
    const Outlook& outlookOf(Role role, const Front& front, Arrivals toRoll);
    /// Adds the round to `odds`. False, adding nothing, where it has to be fought out.
    bool settle(const Outlook& attacker, const Outlook& defender, double chance, DayOdds& odds);

    /// Done so far, in the units of the count's budget.
    std::size_t work() const { return work_; }

    /// By the bits of the columns that have arrived, which settle how much cavalry a loser has.
    using ByColumns = std::array<double, 1U << mostColumns>;

    /// Against one stance of the enemy, each weighted by the chance of the side's own stance.
    struct Prospect {
        double breaks = 0;
        double lostToGuns = 0;
        double inflicted = 0;
    };

    /// Beside each Prospect, where the pursuit is counted.
    struct Aftermath {
        ByColumns breaks{};
        /// If it stands, from an enemy who breaks.
        ByColumns takes{};
    };

    /// Whether two sides can be settled apart.
    struct Margin {
        /// 0 where the side's stance might change under the guns.
        int leastPresent = std::numeric_limits<int>::max();
        int mostInflicted = 0;
        /// For the pursuit: what it can lose before its cavalry, what it has in the field, and the
        /// most that it takes.
        int leastSpare = std::numeric_limits<int>::max();
        int leastInField = std::numeric_limits<int>::max();
        int mostTaken = 0;
        bool canBreak = false;
        bool mayChase = false;
        /// A bit for each face of the enemy's die that breaks it before its first loss, and for
        /// each of its own that may cost the enemy nothing.
        unsigned breakingUnhurt = 0;
        unsigned harmless = 0;

        void widen(const Margin& other);
    };

    struct Outlook {
        struct Case {
            std::size_t stance = 0;
            double chance = 0;
            std::vector<Prospect> against;
            std::vector<Aftermath> after;
        };

        std::vector<Case> cases;
        Margin margin;
    };

private:
    using MoraleHits = std::array<Tenths, facesOf(DieSize::D6)>;

    /// The round for a front after its arrivals, whatever its morale.
    struct Study {
        struct Exchange {
            double lostToGuns = 0;
            double inflicted = 0;
            MoraleHits moraleHits{};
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

    const ByColumns& takenFrom(Role loser, PursuitOdds::Chase chase);
    void addAftermath(Role role, const Front& front, const MoraleHits& hits, double chance,
                      Aftermath& after, Margin& margin);

    const Engagement& rules_;
    PursuitOdds* pursuit_;
    std::size_t work_ = 0;
    /// What each chase takes from the side.
    Both<std::vector<std::optional<ByColumns>>> taken_;
    /// One front for each stance that a side can come to without losing cavalry or guns.
    Both<std::vector<Front>> exemplars_;
    Both<std::unordered_map<Front, Study, FrontHash>> studies_;
    std::array<Both<std::unordered_map<Front, Outlook, FrontHash>>, 2> outlooks_;
};

} // namespace adjutant::eia
