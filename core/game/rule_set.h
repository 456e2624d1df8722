#pragma once

#include "core/base/files/csv.h"
#include "core/game/board.h"
#include "core/game/entry.h"
#include "core/tables/reference.h"
#include "core/tables/shape.h"
#include "core/view/owed_check.h"

#include <functional>
#include <mutex>

namespace adjutant {

class Chart;
class Game;
struct Check;
class PlayerRolls;
class Rosters;
class Storyteller;

namespace own {
class Targets;
}

struct ChartName {
    ChartId id;
    std::string title;
};

/// A game with invented units, ready to play.
struct Sample {
    DetailPtr units;
    Scenario scenario;
    /// What a player should know of where it comes from.
    std::string note;
};

/// One set of rules: its stats, its charts, its turn and its words.
class RuleSet {
public:
    RuleSet(std::string id, DieSize die, std::string strengthNoun = {})
        : id_(std::move(id)), die_(die), strengthNoun_(std::move(strengthNoun)) {}

    virtual ~RuleSet() = default;

    /// As in `--rules` and in game files.
    const std::string& id() const { return id_; }

    DieSize die() const { return die_; }

    /// What SideTotals count: "bases".
    virtual std::string strengthNoun(const ChartSet& /*charts*/) const { return strengthNoun_; }

    // Its units.
    /// With the words that these charts give them. Those of the user come after them in
    /// Game::stats.
    virtual std::vector<Stat> stats(const ChartSet& /*charts*/) const { return {}; }

    virtual std::unique_ptr<AbstractBoard> emptyBoard() const = 0;
    virtual Result<DetailPtr> readDetail(std::string_view json) const = 0;

    virtual const Rosters* rosters() const { return nullptr; }

    virtual std::optional<Sample> sample(const ChartSetPtr& /*builtIn*/) const {
        return std::nullopt;
    }

    /// The set-up with which to play the game again. `beforePlay` is its board before the first
    /// roll.
    virtual DetailPtr unitsAfresh(const Game& game, const AbstractBoard& /*beforePlay*/) const;

    // Its charts.
    virtual std::vector<const Chart*> charts() const { return {}; }

    /// Those, and any battle that is more than a chart.
    virtual std::vector<ChartName> chartNames() const;

    virtual Shapes shapes() const = 0;

    /// The tables that the user may add, filled in so that they change no result.
    virtual Pack optionalTables(const ChartSetPtr& /*charts*/) const { return {}; }

    /// The names of its charts and tables, which none of the user's charts can have.
    Strings takenIds() const;
    const Pack& builtInPack() const;
    /// Null if `faults` gains an error.
    ChartSetPtr compile(Pack pack, Faults& faults, Strictness strictness = Strictness::New) const;

    /// Null where no result of the user's charts falls on a unit.
    virtual const own::Targets* targets() const { return nullptr; }

    /// For a battle that is more than a chart; mostly null.
    virtual const PlayerRolls* battleRolls() const { return nullptr; }

    // Its turn.
    /// What befalls the board when play moves on to `next`; may be null.
    virtual DetailPtr phaseChange(const Game& /*game*/, const Moment& /*next*/) const {
        return nullptr;
    }

    /// What befalls the board when the game is given this clock; may be null.
    virtual Result<DetailPtr> clockChange(const Game& /*game*/, const Scenario& /*next*/) const {
        return nullptr;
    }

    /// What its rules demand now, in the order in which it is done.
    virtual std::vector<Check> checks(const Game& game) const;

    /// Strikes the checks off, under this name; null if they cannot be.
    virtual DetailPtr waiver(const std::vector<Check>& /*checks*/,
                             const std::string& /*name*/) const {
        return nullptr;
    }

    // Its words.
    virtual const Storyteller& storyteller() const;
    /// For the quick-reference sheet.
    virtual Reference reference(const ChartSetPtr& charts) const = 0;

private:
    /// The rule set's own tables. Null if `faults` gains an error.
    virtual std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const = 0;

    std::string id_;
    DieSize die_;
    std::string strengthNoun_;
    /// Read when it is first wanted, as a run uses only one rule set's.
    mutable std::once_flag packIsRead_;
    mutable Pack builtInPack_;
};

/// With the first fault as the error.
Result<ChartSetPtr> compilePack(const RuleSet& rules, Pack pack,
                                Strictness strictness = Strictness::New);

/// The built-in charts with `files` in place of their tables, or every fault found.
ChartSetPtr compileFiles(const RuleSet& rules, const std::map<std::string, std::string>& files,
                         Faults& faults, Author author = Author::Adjutant,
                         Strictness strictness = Strictness::New);
/// As compileFiles for what Adjutant has stored, with the first fault as the error.
Result<ChartSetPtr> loadCharts(const RuleSet& rules,
                               const std::map<std::string, std::string>& files = {});
/// The charts as they will read back from a file; an error if they would not.
Result<ChartSetPtr> asStored(const RuleSet& rules, const ChartSet& charts);

} // namespace adjutant
