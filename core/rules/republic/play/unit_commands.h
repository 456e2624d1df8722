#pragma once

#include "core/rules/republic/play/board.h"
#include "core/rules/republic/units/roster.h"

// Drafts of the entries that change the order of battle by hand.
namespace adjutant::republic {

/// The detail of a new game's set-up.
DetailPtr startingUnits(const std::vector<Profile>& profiles, const ChartSet& charts,
                        const Scenario& scenario = {});
/// See RuleSet::unitsAfresh.
DetailPtr unitsAfresh(const Game& game, const Board& beforePlay);

Result<Entry> joinEntry(const Game& game, const std::vector<RosterLine>& lines,
                        bool hidden = false);
/// As joinEntry, but a unit in no formation needs a name that is new to its side.
Result<Entry> addUnitEntry(const Game& game, const RosterLine& line, bool hidden);
Result<Entry> editUnitEntry(const Game& game, UnitId id, const RosterLine& line);
Result<Entry> setStateEntry(const Game& game, UnitId id,
                            const std::function<void(Condition&)>& change, std::string_view reason);
Result<Entry> removeUnitEntry(const Game& game, UnitId id, std::string_view reason = {});

/// See Rosters::detachment.
Result<Entry> detachEntry(const Game& game, UnitId like, const std::string& name);
/// A new leader takes over the formation of one who has fallen.
Result<Entry> replaceLeaderEntry(const Game& game, UnitId fallen, const std::string& name,
                                 Leadership leadership);

/// The state of a unit that is to come on "now", a turn "later", in a turn, or at a time.
Result<Condition> withArrival(const Game& game, const Unit& unit, Condition state,
                              std::string_view typed);

/// What is not given stays as it is.
struct FormationChange {
    std::optional<bool> hidden;
    std::optional<std::string> player;
    /// See withArrival.
    std::optional<std::string> arrives;
};

/// Changes every unit under the formation, as one entry.
Result<Entry> formationEntry(const Game& game, const Division& formation,
                             const FormationChange& change);

} // namespace adjutant::republic
