#pragma once

#include "core/game/arrival.h"
#include "core/game/entry.h"
#include "core/rules/republic/tables/values.h"
#include "core/units/unit_list.h"

namespace adjutant::republic {

/// A row of the maneuver table.
using ActionId = Id<struct ActionTag>;

enum class UnitKind { Leader, Infantry, Cavalry, FootArtillery, HorseArtillery };

constexpr auto namesOf(UnitKind /*tag*/) {
    return nameList("leader", "infantry", "cavalry", "foot-artillery", "horse-artillery");
}

enum class Leadership { Ordinary, Energetic };

constexpr auto namesOf(Leadership /*tag*/) {
    return nameList("ordinary", "energetic");
}

/// A line of the order of battle.
struct Profile {
    std::string side;
    std::string player;
    std::string division;
    std::string name;
    UnitKind kind = UnitKind::Infantry;
    /// Empty, like the bases, for a leader.
    GradeId grade;
    int bases = 0;
    GunId gun;
    std::optional<Leadership> leader;
    std::string notes;
    std::string corps;
    /// None for a unit that is on the table from the start.
    std::optional<Arrival> arrives;
    /// Where it comes on.
    std::string entry;
    /// A leader's, as the rules write it: "E3". No chart reads it.
    std::string rating;
    /// With which it starts, like the damage.
    Morale morale = Morale::Formed;
    int damage = 0;

    bool isLeader() const { return kind == UnitKind::Leader; }

    bool isArtillery() const {
        return kind == UnitKind::FootArtillery || kind == UnitKind::HorseArtillery;
    }

    Division formation() const { return {side, division, corps}; }

    bool isIn(const Division& formation) const {
        return side == formation.side && division == formation.name && corps == formation.corps;
    }

    /// As isIn, but with no division named it is the whole corps, and with no corps either the
    /// army.
    bool isUnder(const Division& formation) const {
        return formation.name.empty()
                   ? side == formation.side && (formation.corps.empty() || corps == formation.corps)
                   : isIn(formation);
    }

    bool operator==(const Profile&) const = default;
};

/// What play has made of a unit.
struct Condition {
    Morale morale = Morale::Formed;
    int bases = 0;
    /// Base hits on a battery.
    int damage = 0;
    int panicHits = 0;
    bool savedFire = false;
    bool leaderLost = false;
    bool hidden = false;
    /// Not yet on the table.
    bool awaited = false;
    std::optional<Arrival> arrives;

    /// Sets only what differs between the two, so that other changes in the meantime stay.
    void takeChanges(const Condition& was, const Condition& now) {
        const auto follow = [&](auto member) {
            if (was.*member != now.*member) {
                this->*member = now.*member;
            }
        };
        follow(&Condition::morale);
        follow(&Condition::bases);
        follow(&Condition::damage);
        follow(&Condition::panicHits);
        follow(&Condition::savedFire);
        follow(&Condition::leaderLost);
        follow(&Condition::hidden);
        follow(&Condition::awaited);
        follow(&Condition::arrives);
    }

    bool operator==(const Condition&) const = default;
};

/// What a unit has done and owes in the present turn.
struct Tally {
    std::optional<ReactionId> reaction;
    /// Morale hits that fall at the end of the player turn.
    int fatigue = 0;
    /// By its maneuver roll, until the end of the player turn. None before it has rolled.
    std::optional<std::vector<ActionId>> allowed;
    int baseHits = 0;
    /// For a leader: how many of the side's base hits have been answered for.
    int baseHitsAnswered = 0;

    // These start afresh with each phase.
    bool rallyDue = false;
    int basesFired = 0;
    bool firesSavedVolley = false;
    bool savesFire = false;
    /// The latest ruling on each chart on which the unit acted.
    std::map<ChartId, EntryNumber> rulings;
    bool operator==(const Tally&) const = default;
};

struct Unit {
    UnitId id{};
    Profile profile;
    Condition condition;
    Tally tally;
    bool removed = false;
    /// Those that it last used; empty before that.
    SkirmisherId skirmishers;
    /// Its name, with as much of its formation as tells it from others of its side.
    std::string label;

    bool isLost() const { return profile.isLeader() ? condition.leaderLost : condition.bases == 0; }

    /// The other sides do not know of it.
    bool isUnseen() const { return condition.hidden || condition.awaited; }

    bool inPlay() const { return !removed && !isLost() && !condition.awaited; }

    Troops troops() const { return {profile.grade, condition.morale, condition.panicHits}; }

    bool operator==(const Unit&) const = default;
};

} // namespace adjutant::republic
