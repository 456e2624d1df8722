#pragma once

#include "core/base/options.h"
#include "core/game/game.h"
#include "core/units/roster/roster_table.h"

namespace adjutant {

/// An order of battle as it was read for one game. Its functions are for one that has no faults.
struct Roster : RosterTable {
    struct Line {
        std::string json;
        std::string text;
    };

    /// Adds its units to that game.
    std::function<Result<Entry>(const Game&, bool hidden)> join;
    /// The detail of a set-up, if that game has no units.
    std::function<DetailPtr(const Game&)> startingUnits;
    /// Each unit, for the command line.
    std::function<std::vector<Line>(const Game&)> lines;
};

/// How a rule set reads and writes its orders of battle.
class Rosters {
public:
    virtual ~Rosters() = default;
    virtual std::vector<RosterField> fields(const ChartSet& charts) const = 0;

    virtual bool canHideUnits() const { return true; }

    /// Whether the file has headings that no other rules' orders of battle have.
    virtual bool isSurelyOwn(const ChartSet& /*charts*/, std::string_view /*bytes*/,
                             const FileChoices& /*choices*/) const {
        return false;
    }

    virtual Roster read(const Game& game, std::string_view bytes,
                        const RosterChoices& choices) const = 0;

    /// Changes how a unit stands in the order of battle, by the options `name`, `player`, `hidden`,
    /// `arrives` and `removed`.
    virtual Result<Entry> change(const Game& /*game*/, UnitId /*unit*/,
                                 const Options& /*options*/) const {
        return badInput("these rules change their units in a way of their own");
    }

    virtual Result<std::string> csv(const Game& game, RosterExport which) const = 0;
};

/// Refuses rules that have no units.
Result<const Rosters*> rostersOf(const RuleSet& rules);

} // namespace adjutant
