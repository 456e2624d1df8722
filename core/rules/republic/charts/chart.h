#pragma once

#include "core/base/json_fwd.h"
#include "core/dice/resolution.h"
#include "core/rules/republic/charts/input.h"
#include "core/rules/republic/text/wording.h"
#include "core/tables/display.h"
#include "core/tables/shape.h"

namespace adjutant::republic {

class Compiler;
class Consequences;
struct Record;

struct ModifierList {
    ModifierListId id;
    /// What its modifiers change, for the printed sheet.
    std::string heading = "Die";
    bool countsMorale = false;
};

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
    std::vector<ModifierList> modifierLists;
    /// Those that its rules name, which the editor must not remove.
    std::vector<ModifierId> namedModifiers;
    Shapes shapes;
    /// Who rolls each die in turn. Empty for a look-up.
    std::vector<Role> rollers{Role::Actor};
    /// It answers what the enemy does, so a player rolls it whenever that calls for it.
    bool isAnswer = false;
    /// For a chart that a player's units roll on one after another: whether this one must.
    bool (*testsEach)(const Unit&) = nullptr;
};

/// A situation played as far as its dice go: it has either an outcome or a need.
struct Ruling {
    Dice dice;
    Trace trace;
    std::optional<DieRequest> needs;
    std::optional<Outcome> outcome;
};

using Odds = std::vector<Chance<Outcome>>;
using NamedOutcomes = std::vector<std::pair<std::string, Outcome>>;

/// All that is particular to one chart. A definition derives from ChartOf, and from the classes of
/// facets.h that it needs.
class Chart {
public:
    explicit Chart(ChartFacts facts) : facts_(std::move(facts)) {}

    virtual ~Chart() = default;

    const ChartFacts& facts() const { return facts_; }

    const ChartId& id() const { return facts_.id; }

    /// Null if it has none of that name, or for that role.
    const Input* input(std::string_view name) const;
    const input::Units* unitsIn(Role role) const;

    // ChartOf makes these from the chart's own types.
    virtual Request blank() const = 0;
    virtual Json json(const Situation& situation) const = 0;
    virtual Json json(const Outcome& outcome) const = 0;
    /// Throws as codec::read does.
    virtual Ruled read(const Json& situation, const Json& outcome) const = 0;
    virtual Result<Ruling> playDice(const Charts& charts, const Request& request,
                                    const Dice& dice) const = 0;
    virtual Result<Odds> countOdds(const Charts& charts, const Request& request,
                                   const Dice& soFar) const = 0;
    virtual std::string sayAction(const Charts& charts, const Request& request,
                                  const Names& names) const = 0;
    virtual Verdict sayOutcome(const Charts& charts, const Request& request, const Outcome& outcome,
                               const Names& names) const = 0;

    // Its tables, and how the panel and the printed sheet show them.
    virtual void readTables(Compiler& compiler) const = 0;
    virtual std::vector<DisplayTable> grids(const Charts& charts) const = 0;
    virtual Strings method(const Charts& charts) const = 0;

    virtual Harm harmIn(const Charts& /*charts*/, const DisplayCell& /*cell*/) const { return {}; }

    /// See RuleSet::optionalTables.
    virtual Pack optionalTables(const Charts& /*charts*/) const { return {}; }

    /// Takes from newly picked units what the user may then change.
    virtual void unitsChanged(const Charts& /*charts*/, const Board& /*board*/, Role /*role*/,
                              Request& /*request*/) const {}

    /// Ticks what the newly picked unit suggests, for one who sees the ticks and can change them.
    virtual void propose(const Board& /*board*/, Request& /*request*/) const {}

    /// Takes from the units what play changes. Returns the modifiers that follow from their state.
    virtual Picks fillIn(const Charts& /*charts*/, const Board& /*board*/,
                         Request& /*request*/) const {
        return {};
    }

    virtual Result<> checkUnits(const Request& /*request*/) const { return {}; }

    /// What an earlier roll of this player turn forbids about the request; mostly empty. The umpire
    /// is warned, and a player refused.
    virtual std::string objection(const Charts& /*charts*/, const Board& /*board*/,
                                  const Request& /*request*/) const {
        return {};
    }

    /// What the umpire may play without a word, but a player is refused; mostly empty.
    virtual std::string objectionToPlayer(const Board& /*board*/,
                                          const Request& /*request*/) const {
        return {};
    }

    /// Brings a past request up to date with the board as its entry now finds it.
    virtual Result<> reopen(const Charts& /*charts*/, const Board& /*board*/,
                            const Record& /*past*/, Request& /*request*/) const {
        return {};
    }

    virtual void apply(const Ruled& /*ruled*/, Consequences& /*consequences*/) const {}

    /// Keeps on a unit that acted whatever its next ruling should start from.
    virtual void remember(const Ruled& /*ruled*/, Unit& /*unit*/) const {}

    /// Whether the unit has had its turn on this chart in the present phase.
    virtual bool isDone(const Unit& unit) const { return unit.tally.rulings.contains(id()); }

    /// The results that an umpire may put in place of the chart's, for a request that can be
    /// resolved.
    virtual NamedOutcomes namedOutcomes(const Charts& /*charts*/,
                                        const Request& /*request*/) const {
        return {};
    }

    virtual Result<Outcome> readOutcome(const Charts& charts, const Request& request,
                                        std::string_view typed) const;

    /// What the roller should know before the die; mostly empty.
    virtual std::string prompt(const Charts& /*charts*/, const Board& /*board*/,
                               const Request& /*request*/) const {
        return {};
    }

    /// What a die is worth that does not decide: "win 40%".
    virtual std::string oddsInBrief(const Odds& /*odds*/) const { return {}; }

    /// What the enemy sees under fog besides the effects; nothing if not even those.
    virtual std::optional<std::string> plainSight(const Charts& /*charts*/, const Ruled& /*ruled*/,
                                                  const Names& /*seen*/) const {
        return "";
    }

    /// Whether the umpire typed in a grade or morale in place of picking a unit. Nothing then says
    /// whose
    /// secret that is, so under fog no side is shown it.
    virtual bool hasUnownedSecrets(const Request& request) const {
        return request.participants.actors.empty();
    }

private:
    ChartFacts facts_;
};

} // namespace adjutant::republic
