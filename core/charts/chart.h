#pragma once

#include "core/base/json_fwd.h"
#include "core/charts/detail.h"
#include "core/charts/input.h"
#include "core/dice/face.h"
#include "core/dice/handful.h"
#include "core/tables/display.h"
#include "core/tables/modifier_menu.h"

namespace adjutant {

/// Of a chart that a unit plays once in a phase.
struct OnceAPhase {
    /// Follows the unit's name in the warning about a second time.
    std::string again;
    /// "battery yet to fire", where every unit of the side to move has its turn.
    std::string one;
    std::string many;
    /// Whether a side's rolls can be made, and told, all together.
    bool bySide = false;
    /// What those are whom such a roll went against.
    std::string struck = "held back";
};

/// The chart of dice that read no table.
inline const ChartId plainDice{"dice"};

/// What a player's phone may roll on a chart.
enum class PlayersMay { RollForUnits, RollFreely, Nothing };

enum class OddsOrder { LikeliestFirst, AsCounted };

struct ChartFacts {
    ChartId id;
    std::string title;
    /// On its tab, if the title is too long.
    std::string tab;
    OnceAPhase once;
    /// What one unit, and what several, do to a target: "fires on", "fire on".
    std::pair<std::string, std::string> deed;
    /// In the order of the panel.
    std::vector<Input> inputs;
    /// Who rolls each die in turn. Empty for a look-up.
    std::vector<Part> rollers{Part::Actor};
    DieSize die = DieSize::D10;
    PlayersMay players = PlayersMay::RollForUnits;
    OddsOrder oddsOrder = OddsOrder::LikeliestFirst;
    /// It answers what the enemy does, so a player rolls it whenever that calls for it.
    bool isAnswer = false;
    /// It is a check that the rules demand of some units.
    bool isDemanded = false;
    /// For a chart that a player's units roll on one after another: whether this one must.
    bool (*testsEach)(const UnitList&, UnitId) = nullptr;
    /// A die counts even while no unit is picked.
    bool unitsAreOptional = false;
    /// The user's own, or plain dice: its words are shown as written, and each roll starts afresh.
    bool isOwn = false;
};

/// Who took part. A name is empty where no unit was picked.
struct Names {
    std::string actor;
    std::string target;
    std::string tandem;
};

struct Verdict {
    /// Fits under a die face: "3M 1B".
    std::string brief;
    /// "3 morale hits"
    std::string headline;
    /// "5th Texas is demoralized"
    std::string detail;
    /// Names the unit, where no effect on it tells its fate: "Iron may advance".
    std::string fate;
    Harm harm{};
};

/// A situation played as far as its dice go: it has either an outcome or a need.
struct Ruling {
    Dice dice;
    Trace trace;
    std::optional<DieRequest> needs;
    std::optional<Outcome> outcome;
    /// The empty cell that the dice have landed on, which must be entered before they are logged.
    std::optional<CellRef> missing;
};

using Odds = std::vector<Chance<Outcome>>;
using NamedOutcomes = std::vector<std::pair<std::string, Outcome>>;

/// All that is particular to one chart, whatever its rules. Its request, panel, form on the phones,
/// command and amendment follow from this. See also facets.h.
class Chart : public std::enable_shared_from_this<Chart> {
public:
    explicit Chart(ChartFacts facts) : facts_(std::move(facts)) {}

    virtual ~Chart() = default;

    const ChartFacts& facts() const { return facts_; }

    const ChartId& id() const { return facts_.id; }

    /// Null if it has none of that name, or for that part.
    const Input* input(std::string_view name) const;
    const Input* inputFor(Part part) const;
    const input::Units* unitsIn(Part part) const;

    // Setting a roll up.
    Request blank() const;

    /// A new situation, with those choices of the last that are likely to hold.
    virtual Situation afresh(const Situation& /*last*/) const { return blankSituation(); }

    /// Filled in, for a roll that the rules call for.
    virtual Result<Request> requestFor(const ChartSet& charts, const UnitList& board,
                                       const Demand& demand) const;

    virtual ModifierMenu menu(const ChartSet& /*charts*/) const { return {id()}; }

    ModifierMenu menuOf(const ChartSet& charts, const input::Modifiers& modifiers) const {
        return modifiers.only ? modifiers.only() : menu(charts);
    }

    /// Takes from newly picked units what the user may then change.
    virtual void unitsChanged(const ChartSet& /*charts*/, const UnitList& /*board*/, Part /*part*/,
                              Request& /*request*/) const {}

    /// Ticks what the newly picked unit suggests, for one who sees the ticks and can change them.
    virtual void propose(const ChartSet& /*charts*/, const UnitList& /*board*/,
                         Request& /*request*/) const {}

    /// Takes from the units what play changes. Returns the modifiers that follow from their state.
    virtual Picks fillIn(const ChartSet& /*charts*/, const UnitList& /*board*/,
                         Request& /*request*/) const {
        return {};
    }

    /// Whether its faces would tell a player something of the target that fog hides.
    virtual bool readsSecretsOfTarget() const { return false; }

    /// Brings a past request up to date with the board as its entry now finds it.
    virtual Result<> reopen(const ChartSet& /*charts*/, const UnitList& /*board*/,
                            const Detail& /*past*/, Request& /*request*/) const {
        return {};
    }

    // Who may roll.
    virtual Result<> checkUnits(const UnitList& /*board*/, const Request& /*request*/) const {
        return {};
    }

    /// Whether the unit has passed up its turn in this phase, and so is no longer waited for.
    virtual bool sitsOut(const UnitList& /*board*/, UnitId /*unit*/) const { return false; }

    /// Whether the unit, or the division, has had its turn on this chart.
    virtual bool isDone(const UnitList& /*board*/, const Demand& /*who*/) const { return false; }

    /// What an earlier roll of this player turn forbids about the request; mostly empty. The umpire
    /// is warned, and a player refused.
    virtual std::string objection(const ChartSet& /*charts*/, const UnitList& /*board*/,
                                  const Request& /*request*/) const {
        return {};
    }

    /// What the umpire may play without a word, but a player is refused; mostly empty.
    virtual std::string objectionToPlayer(const UnitList& /*board*/,
                                          const Request& /*request*/) const {
        return {};
    }

    // Its dice.
    /// Those that are thrown at once, whose total may be given in their place.
    virtual std::optional<Handful> handful(const Request& /*request*/) const {
        return std::nullopt;
    }

    virtual Result<Ruling> playDice(const ChartSet& charts, const Request& request,
                                    const Dice& dice) const = 0;
    /// Each outcome that can follow the dice so far, once.
    virtual Result<Odds> countOdds(const ChartSet& charts, const Request& request,
                                   const Dice& soFar) const = 0;
    /// None where it cannot be told.
    virtual std::optional<double> chanceOf(const ChartSet& charts, const Request& request,
                                           const Outcome& outcome) const;
    /// What each face of the next die would bring: a result, or else a chance.
    virtual Result<std::vector<FacePreview>>
    facePreviews(const ChartSet& charts, const Request& request, const Dice& soFar) const;
    virtual bool oddsRestOnStandIns(const ChartSet& charts, const Request& request,
                                    const Dice& soFar) const;
    /// The side that rolled each die, or "" where no unit tells.
    virtual Strings rollers(const ChartSet& charts, const UnitList& board, const Request& request,
                            const Dice& dice) const;

    // Its result.
    /// What an entry keeps: the ruling, and its effects on the board as that stands.
    virtual Result<DetailPtr> record(const ChartSet& charts, const UnitList& board,
                                     const Ruled& ruled, Tracer tracer) const = 0;
    virtual Json json(const Outcome& outcome) const = 0;
    /// Without what differs between rolls that the odds count as one.
    virtual Json jsonInOdds(const Outcome& outcome) const;

    /// The results that an umpire may put in place of the chart's, for a request that can be
    /// resolved.
    virtual NamedOutcomes namedOutcomes(const ChartSet& /*charts*/,
                                        const Request& /*request*/) const {
        return {};
    }

    /// One that is written as its cell would be, to stand in place of `was`.
    virtual Result<Outcome> readOutcome(const ChartSet& charts, const Request& request,
                                        const Outcome& was, std::string_view typed) const;

    // Its words, and its tables.
    virtual std::string titleOf(const Request& /*request*/) const { return facts_.title; }

    virtual std::string sayAction(const ChartSet& charts, const Request& request,
                                  const Names& names) const = 0;
    virtual Verdict sayOutcome(const ChartSet& charts, const Request& request,
                               const Outcome& outcome, const Names& names) const = 0;

    /// What the roller should know before the die; mostly empty.
    virtual std::string prompt(const ChartSet& /*charts*/, const UnitList& /*board*/,
                               const Request& /*request*/) const {
        return {};
    }

    /// What a die is worth that does not decide: "win 40%".
    virtual std::string oddsInBrief(const Odds& /*odds*/) const { return {}; }

    /// Said in place of a list of outcomes that would be too long to read.
    virtual std::string oddsInSum(const Request& /*request*/, const Odds& /*odds*/) const {
        return {};
    }

    virtual std::vector<DisplayTable> grids(const ChartSet& charts) const = 0;
    virtual Strings method(const ChartSet& charts) const = 0;

    virtual Harm harmIn(const ChartSet& /*charts*/, const DisplayCell& /*cell*/) const {
        return {};
    }

private:
    virtual Situation blankSituation() const = 0;

    ChartFacts facts_;
};

} // namespace adjutant
