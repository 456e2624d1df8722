#pragma once

#include "core/dice/die.h"
#include "core/rules/eia/units/army.h"

#include <cstdint>

namespace adjutant::eia {

inline std::int16_t narrow(int value) {
    return static_cast<std::int16_t>(value);
}

/// All that changes about one side in a day. Small, as the odds hold many.
struct Front {
    /// The whole army, unless it has split.
    std::int16_t pinning = 0;
    std::int16_t flank = 0;
    /// Within the pinning force.
    std::int16_t cavalry = 0;
    std::int16_t artillery = 0;
    std::int16_t moraleLost = 0;
    /// A bit for each column that has arrived.
    std::uint8_t columns = 0;
    bool flankArrived = false;

    int present() const { return pinning + (flankArrived ? flank : 0); }

    int firing() const { return pinning + (flankArrived ? 2 * flank : 0); }

    bool hasColumn(std::size_t index) const { return (columns >> index & 1U) != 0; }

    auto operator<=>(const Front&) const = default;
};

using Fronts = Both<Front>;

/// All that the tables and die modifiers of both sides, and the guns, read of one side's front.
struct Stance {
    int tactical = 0;
    bool flankArrived = false;
    int cavalry = 0;
    bool allCavalry = false;
    int artillery = 0;
    bool operator==(const Stance&) const = default;
};

/// A side about to roll on a combat table.
struct Aim {
    Levels levels;
    int modifier = 0;
    int factors = 0;
};

/// What one die does to the enemy.
struct Volley {
    int losses = 0;
    Tenths morale{};
    auto operator<=>(const Volley&) const = default;
};

struct Pursuit {
    int pursuitClass = 1;
    int percent = 0;
    /// Each is paid as one cavalry factor, or its worth in other troops.
    int losses = 0;
    auto operator<=>(const Pursuit&) const = default;
};

/// The two armies as a day finds them.
struct Encounter {
    Both<Army> armies;
    /// Fixed when the battle begins, and lower on each further day.
    Both<Tenths> morale;
    Ground ground;
    bool operator==(const Encounter&) const = default;
};

/// The rules of one day between two armies for one pair of chits. Playing a battle and counting
/// its odds both come down to these functions.
class Engagement {
public:
    /// The charts must outlive it.
    static Result<Engagement> prepare(const Charts& charts, const Encounter& situation,
                                      const Both<Order>& orders);

    struct Force {
        std::string name;
        Commander commander;
        int corps = 1;
        /// With the bonus of note B or G.
        Tenths morale{};
        bool austrian = false;
        bool allMounted = false;
        int guard = 0;
        int guardShift = 0;
        /// Cavalry for which the pinning force had no room.
        int flankCavalry = 0;
        std::vector<Column> columns;
        /// Guard in the corps of the flank, or for which the pinning force had no room.
        int flankGuard = 0;
        bool hasCavalryLeader = false;
        /// A garrison neither pursues nor is pursued.
        int garrison = 0;
        int garrisonHorse = 0;
    };

    const Charts& charts() const { return *charts_; }

    const Pairing& pairing() const { return *pairing_; }

    const Terrain& terrain() const { return *terrain_; }

    const Force& force(Role role) const { return forces_[role]; }

    const Fronts& opening() const { return opening_; }

    std::optional<Role> outflanker() const { return outflanker_; }

    bool bombards() const { return bombards_; }

    bool allowsPursuit() const { return allowsPursuit_; }

    /// Each of these is the highest die that succeeds.
    int withdrawalNeeds(Tracer tracer) const;
    int arrivalNeeds(int round, Tracer tracer) const;
    int columnNeeds(Role role, std::size_t index, Tracer tracer) const;
    Front reinforced(Role role, Front front, std::size_t index) const;

    Stance stanceOf(Role role, const Front& front) const;
    Aim aim(Role role, int round, const Fronts& fronts, int guardLevels, Tracer tracer) const;
    Aim aimGuns(Role role, const Fronts& fronts, Tracer tracer) const;
    Volley shoot(const Aim& aim, Die die, Tracer tracer) const;
    /// For a victor with this front. Nothing where the battle or the ground allows no pursuit.
    std::optional<int> pursuitClass(const Front& victor, int rounds, Tracer tracer) const;
    Pursuit pursue(Role role, const Front& victor, int pursuitClass, Die die, Tracer tracer) const;

    /// Losses fall on the pinning force first; in it, cavalry and then artillery die last.
    static Front suffer(Front front, Volley volley) {
        // Here, so that it is inlined into the odds.

        const int fromPinning = std::min<int>(volley.losses, front.pinning);
        front.pinning = narrow(front.pinning - fromPinning);
        if (front.flankArrived) {
            front.flank = narrow(std::max(0, front.flank - (volley.losses - fromPinning)));
        }
        front.artillery = std::min(front.artillery, front.pinning);
        front.cavalry = narrow(std::min<int>(front.cavalry, front.pinning - front.artillery));
        front.moraleLost = narrow(front.moraleLost + toInt(volley.morale));
        return front;
    }

    bool isBroken(Role role, const Front& front) const {
        return Tenths{front.moraleLost} >= forces_[role].morale || front.present() <= 0;
    }

    /// With those of an absent flank.
    int mounted(Role role, const Front& front) const {
        return front.cavalry + std::min<int>(front.flank, forces_[role].flankCavalry);
    }

    /// Those that can pursue. A garrison's are taken to be the last to die.
    int pursuers(Role role, const Front& front) const {
        return std::max(0, mounted(role, front) - forces_[role].garrisonHorse);
    }

    /// In a flank that has not arrived.
    int absentGuard(Role role, const Front& front) const {
        return front.flankArrived ? 0 : forces_[role].flankGuard;
    }

    int corps(Role role, const Front& front) const;

private:
    Engagement() = default;
    void muster(Role role, const Encounter& situation, const Order& split);
    int tactical(Role role, const Front& front) const;
    int dieModifier(Role role, const Fronts& fronts, Tracer tracer) const;

    const Charts* charts_ = nullptr;
    const Pairing* pairing_ = nullptr;
    const Terrain* terrain_ = nullptr;
    Both<Force> forces_;
    Fronts opening_;
    std::optional<Role> outflanker_;
    bool bombards_ = false;
    bool allowsPursuit_ = true;
    bool countsCavalry_ = false;
    bool usesCommanders_ = true;
};

/// A percentage of some factors as losses: in whole blocks of the table's width, and the rest.
int casualtiesOf(const CasualtyRow* row, int factors, Tracer tracer);
/// How the day ends when these sides break; nothing if neither does.
std::optional<Ending> outcomeOf(Both<bool> broken);
Result<> checkOrder(const Charts& charts, const Army& army, Role role, const Order& order);
/// Refuses outflank with no flank.
Result<> checkFlankGiven(const Army& army, const Order& order);
/// The table that the side really fights on.
Levels shiftedBy(const Terrain& terrain, Role role, Levels listed, Tracer tracer = {});

} // namespace adjutant::eia
