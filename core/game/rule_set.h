#pragma once

#include "core/base/files/csv.h"
#include "core/game/entry.h"
#include "core/game/views/card.h"
#include "core/game/views/scoreboard.h"
#include "core/tables/reference.h"
#include "core/tables/shape.h"

#include <functional>

namespace adjutant {

class Game;
class PlayerRolls;
class Storyteller;

/// Whoever looks at a game. Sides and spectators see less under fog.
struct Viewer {
    enum class Role { Umpire, Side, Spectator };
    Role role = Role::Umpire;
    std::string side;

    static Viewer umpire() { return {}; }

    static Viewer spectator() { return {Role::Spectator, {}}; }

    static Viewer ofSide(std::string name) { return {Role::Side, std::move(name)}; }

    bool knowsSecretsOf(const std::string& owner) const {
        return role == Role::Umpire || (role == Role::Side && side == owner);
    }

    bool operator==(const Viewer&) const = default;
};

/// What the entries add up to: units or armies, and whatever is in progress.
class AbstractBoard {
public:
    AbstractBoard() = default;
    AbstractBoard(const AbstractBoard&) = default;
    AbstractBoard& operator=(const AbstractBoard&) = default;
    virtual ~AbstractBoard() = default;

    virtual std::unique_ptr<AbstractBoard> clone() const = 0;
    /// Applies the stored effects of `version`, which is `entry` or the amendment that replaces it.
    virtual void apply(const Entry& entry, const Entry& version) = 0;
    /// In the order in which they take their turns.
    virtual Strings sides() const = 0;
    /// Whether the entry started from a state that has since been amended.
    virtual bool isStale(EntryNumber number) const = 0;
};

/// A check that the rules demand and that has not been made.
struct OwedCheck {
    ChartId chart;
    /// The unit, leader or division that owes it.
    std::string unit;
    std::string side;
    std::string text;
    /// Whether its phase is the present one, so that moving on would skip it.
    bool due = false;
    /// By UnitSummary::id, all whose players it falls to. If empty, `unit` tells.
    std::vector<int> parties;
    /// The name of the one step in which such checks are made together, if they are.
    std::string step;
    /// False where nothing suggests that the check is needed.
    bool proposed = true;
    bool operator==(const OwedCheck&) const = default;
};

/// A row of boxes on a player's sheet.
struct Track {
    std::string name;
    int boxes = 0;
    int crossed = 0;
};

/// A unit or army as one viewer sees it, in words.
struct UnitSummary {
    int id = 0;
    std::string side;
    std::string player;
    std::string formation;
    std::string name;
    std::string kind;
    std::string state;
    std::vector<Track> tracks;
    /// Makes its object in `status --json`, which most readers do without.
    std::function<std::string()> json;
    bool lost = false;
    /// False when fog leaves only the name.
    bool whole = true;
    /// Without its formation, where `name` has that.
    std::string bareName;
    /// Known of the enemy under fog only once he has fallen.
    bool isLeader = false;
    /// "12:40, Emmitsburg road" until it has come on.
    std::string arrival;

    /// Its name, also after its side or formations: "I Corps:1st Brigade".
    Strings spellings() const;
};

/// A corps in figures.
struct CorpsTotals {
    std::string name;
    int strength = 0;
    int losses = 0;
    bool operator==(const CorpsTotals&) const = default;
};

/// A side in figures, for the report's summary and graph.
struct SideTotals {
    std::string side;
    /// Bases or factors.
    int strength = 0;
    int losses = 0;
    /// From 0 for broken to 1 for fresh.
    double morale = 1;
    std::vector<CorpsTotals> corps;
    /// Only in a campaign.
    std::optional<int> politicalPoints;
    bool operator==(const SideTotals&) const = default;
};

struct Description {
    std::string sentence;
    /// False when fog hides the dice, chance and reasons from the viewer.
    bool whole = true;
};

struct ChartName {
    ChartId id;
    std::string title;
    /// Whether rolls on it that follow one another are told as one.
    bool rolledBySide = false;
};

/// How a rule set lets a result on one of the user's charts fall on a unit. Units go by
/// UnitSummary::id.
class Targets {
public:
    virtual ~Targets() = default;

    /// Nothing unless the cell is hits.
    virtual Harm harmIn(std::string_view cell) const = 0;
    virtual Result<int> pick(const AbstractBoard& board, std::string_view typed) const = 0;
    virtual bool canBeHit(const AbstractBoard& board, int unit) const = 0;
    /// The effects of the cell, which are none unless it is hits.
    virtual DetailPtr strike(const ChartSetPtr& charts, const AbstractBoard& board, int unit,
                             std::string_view cell, Tracer tracer) const = 0;
};

/// All that the game, the store and the session need to know of one set of rules.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    /// As in `--rules` and in game files.
    virtual std::string id() const = 0;
    virtual DieSize die() const = 0;
    /// What SideTotals count: "bases".
    virtual std::string strengthNoun() const = 0;
    virtual std::vector<ChartName> chartNames() const = 0;
    virtual Shapes shapes() const = 0;

    /// The tables that the user may add, filled in so that they change no result.
    virtual Pack optionalTables(const ChartSetPtr& /*charts*/) const { return {}; }

    /// The names of its charts and tables, which none of the user's charts can have.
    Strings takenIds() const;

    /// Whether it has units or armies, and so a sample game.
    virtual bool tracksUnits() const { return true; }

    /// Null where no result of the user's charts falls on a unit.
    virtual const Targets* targets() const { return nullptr; }

    /// Null where its charts stay with the umpire.
    virtual const PlayerRolls* playerRolls() const { return nullptr; }

    virtual const Storyteller& storyteller() const;
    /// For the quick-reference sheet.
    virtual Reference reference(const ChartSetPtr& charts) const = 0;
    virtual const Pack& builtInPack() const = 0;
    /// Null if `faults` gains an error.
    ChartSetPtr compile(Pack pack, Faults& faults, Strictness strictness = Strictness::New) const;

    virtual Result<DetailPtr> readDetail(std::string_view json) const = 0;
    virtual std::unique_ptr<AbstractBoard> emptyBoard() const = 0;
    /// The set-up of the sample game.
    virtual DetailPtr sampleUnits(const ChartSetPtr& builtIn) const = 0;

    virtual Scenario sampleScenario() const { return {}; }

    /// What a player should know of where the sample comes from.
    virtual std::string sampleNote() const { return {}; }

    /// The set-up with which to play the game again. `beforePlay` is its board before the first
    /// roll.
    virtual DetailPtr unitsAfresh(const Game& game, const AbstractBoard& /*beforePlay*/) const;
    /// What befalls the board when play moves on to `next`; may be null.
    virtual DetailPtr phaseChange(const Game& game, const Moment& next) const = 0;

    /// What befalls the board when the game is given this clock; may be null.
    virtual Result<DetailPtr> clockChange(const Game& /*game*/, const Scenario& /*next*/) const {
        return nullptr;
    }

    virtual std::vector<OwedCheck> owed(const Game& game, const Viewer& viewer) const = 0;
    virtual std::vector<UnitSummary> units(const Game& game, const AbstractBoard& board,
                                           const Viewer& viewer) const = 0;
    /// By default the names of `units`.
    virtual std::vector<BoardUnit> boardUnits(const Game& game, const AbstractBoard& board,
                                              const Viewer& viewer) const;

    /// For rules whose battles are kept score of, and not followed on an army board.
    virtual std::optional<Scoreboard> scoreboard(const Game& /*game*/,
                                                 const Viewer& /*viewer*/) const {
        return std::nullopt;
    }

    /// An object with the keys that these rules add to `status --json`.
    virtual std::string statusJson(const Game& /*game*/, const Viewer& /*viewer*/) const {
        return "{}";
    }

    /// "2 batteries yet to fire"; empty when the phase has nothing left to do.
    virtual std::string toDo(const Game& /*game*/) const { return {}; }

    /// For one who sees everything. Several entries are a side's rolls on one chart.
    virtual std::optional<Card> cardOf(const Game& /*game*/,
                                       std::span<const EntryNumber> /*entries*/) const {
        return std::nullopt;
    }

    /// Only the sides whose figures the viewer may know.
    virtual std::vector<SideTotals> totals(const Game& game, const AbstractBoard& board,
                                           const Viewer& viewer) const = 0;
    /// The side that rolled each die of the entry, or "" where nothing tells. None if the dice went
    /// with an earlier entry that is void.
    virtual Strings rollers(const Game& game, const Entry& entry) const = 0;

    /// A heading within the entry's phase, such as a round of a battle.
    virtual std::string chapterOf(const Entry& /*entry*/) const { return {}; }

    /// Whether the entry is part of the story of the unit with this UnitSummary::id.
    virtual bool concerns(const Entry& entry, int unit) const = 0;
    /// By UnitSummary::id, those whose state or whose battle the entry changed.
    virtual std::vector<int> unitsChangedBy(const Entry& entry) const = 0;
    /// Refuses charts that lack something that the game still uses.
    virtual Result<> checkChartsFit(const Game& game, const ChartSetPtr& charts) const = 0;
    /// Words for an entry that has a detail; nothing if the viewer may not know of it at all.
    virtual std::optional<Description> describe(const Game& game, const Entry& entry,
                                                const Viewer& viewer) const = 0;

private:
    /// The rule set's own tables. Null if `faults` gains an error.
    virtual std::shared_ptr<ChartSet> compileTables(Pack pack, Faults& faults) const = 0;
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
