#pragma once

#include "core/charts/request.h"
#include "core/game/game.h"
#include "core/rules/eia/charts/battle.h"
#include "core/rules/eia/charts/naval.h"

#include <set>

namespace adjutant::eia {

inline const ChartId battleChart{"battle"};
inline const ChartId navalChart{"naval"};

enum class Event {
    Muster,
    Disband,
    Begin,
    Seal,
    Roll,
    Guard,
    WhoDies,
    AnotherDay,
    End,
    Call,
    Command,
    Naval,
    Enlist,
    Remove,
    Attach,
    Points
};

constexpr auto namesOf(Event /*tag*/) {
    return nameList("muster", "disband", "begin", "seal", "roll", "guard", "who-dies",
                    "another-day", "end", "call", "command", "naval", "enlist", "remove", "attach",
                    "points");
}

/// A die of a battle. It is not rolled where every face gives the same.
struct Move {
    DayState before;
    std::optional<Die> die;

    bool operator==(const Move&) const = default;
};

/// The detail of an Empires in Arms entry. It holds the battle as the step left it, so the fold
/// reads no chart.
struct Record : Detail {
    Event event = Event::Muster;
    /// Of a muster or a disbanding.
    std::vector<Army> armies;
    std::optional<Battle> battle;
    /// The side that sealed, committed or chose.
    Role role = Role::Attacker;
    /// The day as the step found it.
    std::optional<DayState> before;
    /// Of Event::Roll: its own die was not rolled.
    bool unrolled = false;
    /// The dice that went with the step, and that `battle` includes: those that needed no roll, and
    /// those that an amendment made necessary.
    std::vector<Move> further;

    /// Of Event::Begin: the victor of the battle before, who had yet to pursue.
    std::string pursuitForgone;
    std::optional<SeaFight> naval;
    /// The naval battle as a ruling on its chart, which is not stored.
    std::optional<Ruled> ruled;

    /// Of a campaign: the units as they now are, and those that were changed as they were.
    std::vector<Unit> units;
    std::vector<Unit> former;
    /// With `former`: only `changes` alter the strength. Games saved by 0.1.0 put all of it in
    /// place.
    bool keepsStrength = false;
    std::vector<StatChange> changes;
    /// Under whom the units were put; 0 for nobody.
    UnitId leader{};
    std::string leadersName;
    std::vector<Award> awards;

    /// The day as the step itself left it.
    const DayState& after() const {
        return further.empty() ? *battle->state : further.front().before;
    }

    std::string json() const override;

    const Ruled* ruling() const override { return ruled ? &*ruled : nullptr; }

    UnitIds unitsChanged() const override;
};

Result<DetailPtr> readRecord(std::string_view json);

/// Null for an entry without one.
inline const Record* recordOf(const Entry& entry) {
    return dynamic_cast<const Record*>(entry.effects());
}

std::string resultJson(const DayResult& result);
std::string resultJson(const NavalResult& result);

} // namespace adjutant::eia
