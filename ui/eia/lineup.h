#pragma once

#include "core/rules/eia/units/muster.h"
#include "core/view/scoreboard.h"

#include <functional>

namespace adjutant::ui {

/// The units that have been clicked for the two sides of the next battle.
class Lineup {
public:
    /// Of corps or of fleets.
    explicit Lineup(eia::UnitKind kind) : kind_(kind) {}

    const UnitIds& operator[](eia::Role role) const { return ids_[role]; }

    bool isEmpty() const { return ids_.attacker.empty() && ids_.defender.empty(); }

    /// A leader brings those who stand under him, and a second click takes back. A unit goes to the
    /// side that has its power, or else to an empty one; an `ally` to the side last clicked for.
    void toggle(const eia::Campaign& campaign, UnitId id, bool ally);
    /// In place of those that this power has picked for that side.
    void choose(const eia::Campaign& campaign, eia::Role role, const std::string& power,
                const UnitIds& ids);
    void swap();

    void clear() { *this = Lineup(kind_); }

    /// Forgets those that have left the game.
    void follow(const eia::Campaign& campaign);

    /// A card for each side. `describe` has it for units that can fight.
    Scoreboard cards(const std::function<Result<Contender>(const UnitIds&)>& describe) const;

    /// Cards that tell only which powers have picked.
    Scoreboard blindCards(const eia::Campaign& campaign) const;

    eia::UnitKind kind() const { return kind_; }

private:
    eia::UnitKind kind_;
    eia::Both<UnitIds> ids_;
    eia::Role last_ = eia::Role::Attacker;
};

} // namespace adjutant::ui
