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

struct Detachment {
    std::string name;
    /// BoardUnit::sort, if it is to be another: "garrison".
    std::string sort;
    std::vector<StatId> moved;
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

    virtual Result<Entry> removal(const Game& game, UnitId unit) const = 0;
    /// Adds a unit like that one, but with no strength and none of the stats that are to be moved
    /// to it.
    virtual Result<Entry> detachment(const Game& game, UnitId like,
                                     const Detachment& wanted) const = 0;

    /// Refuses two units of a side between which strength cannot move.
    virtual Result<> checkAlike(const Game& /*game*/, UnitId /*one*/, UnitId /*other*/) const {
        return {};
    }

    /// A change in words that only these rules have: "under Davout". Nothing for any other phrase.
    virtual std::optional<Result<Entry>> phrase(const Game& /*game*/, UnitId /*unit*/,
                                                const std::string& /*typed*/) const {
        return std::nullopt;
    }

    /// The one whose cell names a row's side.
    virtual FieldId sideField() const { return {"side"}; }

    virtual Result<std::string> csv(const Game& game, RosterExport which) const = 0;
};

/// Refuses rules that have no units.
Result<const Rosters*> rostersOf(const RuleSet& rules);

} // namespace adjutant
