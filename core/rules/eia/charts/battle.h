#pragma once

#include "core/rules/eia/charts/day.h"
#include "core/rules/eia/units/campaign.h"

namespace adjutant::eia {

/// Who has died on one side this day: a count for each of Battle::roll.
struct Fallen {
    std::vector<int> inBattle;
    std::vector<int> inPursuit;
    /// How many of the losses in battle fell in rounds in which militia could be chosen.
    int militiaAllowed = 0;
    bool operator==(const Fallen&) const = default;
};

/// A battle in a game, at any point from the choice of chits to the end of a day.
struct Battle {
    Encounter situation;
    int day = 1;
    /// Secret until both are in.
    Both<std::optional<Order>> orders;
    /// From when the chits are revealed.
    std::optional<DayState> state;
    Both<Fallen> fallen;
    int politicalPoints = 0;
    /// To and from the powers of a campaign.
    std::vector<Award> awards;
    /// Factors lost on the days before. None on the first, and in games saved without it.
    std::optional<Both<int>> earlierLosses;
    /// The number of its first entry. Games saved by 0.1.0 have it only for the battles of a
    /// campaign.
    int begun = 0;

    const std::string& name(Role role) const { return situation.armies[role].name; }

    Both<std::string> names() const { return {name(Role::Attacker), name(Role::Defender)}; }

    /// Once both chits have been shown, everybody watches it.
    bool isInTheOpen() const { return state || day > 1; }

    bool isDayOver() const { return state && state->step == Step::Over; }

    bool isBroken(Role role) const;
    /// The garrison is wiped out or, in a siege assault, it alone has broken.
    bool cityFalls() const;

    bool owesPursuit() const { return state && state->step == Step::Pursuit; }

    /// The morale with which the side fights a second or later day.
    std::optional<Tenths> loweredMorale(Role role) const {
        return day > 1 ? std::optional(situation.morale[role]) : std::nullopt;
    }

    /// Factors lost in the battle, the pursuit included.
    int losses(Role role) const;
    /// The side's troops as the day began, then those of each column: empty until it arrives.
    std::vector<Contingent> roll(Role role) const;
    /// The army with its losses taken off, and the columns that arrived in its ranks.
    Army survivors(Role role) const;
    /// What the day has cost the corps of a campaign.
    CorpsLosses corpsLosses() const;
    /// The columns that have arrived with a leader who could take the command.
    std::vector<std::size_t> leadersOnOffer(Role role) const;
    /// "Battle of Ulm", "Siege assault"
    std::string title() const;

    bool operator==(const Battle&) const = default;
};

/// The rules of the present day; the chits must have been revealed.
Result<Day> dayOf(const Charts& charts, const Battle& battle);

} // namespace adjutant::eia
