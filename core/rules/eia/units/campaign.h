#pragma once

#include "core/rules/eia/units/navy.h"

#include <map>

namespace adjutant::eia {

enum class UnitKind { Leader, Corps, Fleet, Garrison };

constexpr auto namesOf(UnitKind /*tag*/) {
    return nameList("leader", "corps", "fleet", "garrison");
}

struct Unit {
    UnitId id{};
    std::string power;
    std::string name;
    UnitKind kind = UnitKind::Corps;
    NationId nation;
    /// The nation of its power, whose corps ratings serve a minor.
    NationId owner;
    /// Without the kinds that it has none of.
    std::map<TroopId, int> troops;
    int ships = 0;
    /// Of a leader.
    Commander ratings;
    /// Under whom a corps or fleet stands.
    UnitId leader{};
    std::string notes;
    /// Factors or ships lost in all battles.
    int losses = 0;

    /// Where it stands on the map, in the player's words.
    std::string place;

    bool hasTroops() const { return kind == UnitKind::Corps || kind == UnitKind::Garrison; }

    int factors() const;

    bool isEmpty() const { return kind != UnitKind::Leader && troops.empty() && ships == 0; }

    bool operator==(const Unit&) const = default;
};

/// Political points: a power's own, or what it gains or loses.
struct Award {
    std::string power;
    int points = 0;

    bool operator==(const Award&) const = default;
};

/// Factors by corps and kind of troops.
using CorpsLosses = std::map<std::pair<UnitId, TroopId>, int>;

/// The powers, with their political points, corps, fleets and leaders.
class Campaign {
public:
    const std::vector<Award>& powers() const { return powers_; }

    const std::vector<Unit>& units() const { return units_; }

    const Unit* find(UnitId id) const;
    /// The unit, and for a leader all of this kind that stand under him and can fight.
    std::vector<UnitId> withFollowers(UnitId id, UnitKind kind) const;

    /// A known unit keeps its losses.
    void enlist(Unit unit);
    void remove(UnitId id);
    void attach(UnitId id, UnitId leader);
    void award(const std::string& power, int points);
    /// Returns what there was to take. A negative losses gives back.
    CorpsLosses take(const CorpsLosses& losses);
    void sink(UnitId id, int ships);

private:
    Unit* change(UnitId id);

    std::vector<Award> powers_;
    std::vector<Unit> units_;
};

/// "France:I Corps", or a name that only one power has.
Result<UnitId> pickUnit(const Campaign& campaign, std::string_view typed);
Result<> checkUnit(const Charts& charts, const Unit& unit);

} // namespace adjutant::eia
