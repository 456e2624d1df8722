#pragma once

#include "core/republic/charts/artillery.h"
#include "core/republic/charts/assault.h"
#include "core/republic/charts/division_panic.h"
#include "core/republic/charts/hors_de_combat.h"
#include "core/republic/charts/maneuver.h"
#include "core/republic/charts/movement.h"
#include "core/republic/charts/panic.h"
#include "core/republic/charts/rally.h"
#include "core/republic/charts/skirmish_attack.h"
#include "core/republic/charts/skirmish_block.h"

#include <variant>

// The ten charts behind one set of functions.
namespace adjutant::republic {

/// Both are in the order of Chart.
using Situation = std::variant<Artillery, Maneuver, SkirmishAttack, SkirmishBlock, Movement,
                               HorsDeCombat, Assault, Panic, DivisionPanic, Rally>;
using Outcome = std::variant<ArtilleryResult, ManeuverResult, SkirmishAttackResult,
                             SkirmishBlockResult, MovementResult, HorsDeCombatResult, AssaultResult,
                             PanicResult, DivisionPanicResult, RallyResult>;

inline Chart chartOf(const Situation& situation) {
    return static_cast<Chart>(situation.index());
}

Situation blankSituation(Chart chart);
Outcome blankOutcome(Chart chart);
std::string titleOf(Chart chart);
/// Null for charts without modifiers, and for the assault, where each side has its own.
Picks* picksOf(Situation& situation);

/// A situation played as far as its dice go: it has either an outcome or a need.
struct Ruling {
    Dice dice;
    Trace trace;
    std::optional<DieRequest> needs;
    std::optional<Outcome> outcome;
};

Result<Ruling> resolve(const Charts& charts, const Situation& situation, const Dice& dice);
/// As resolve, but too few dice are an error.
Result<Ruling> resolveWhole(const Charts& charts, const Situation& situation, const Dice& dice);
/// As many of the dice as the situation takes.
Result<Dice> diceUsed(const Charts& charts, const Situation& situation, const Dice& dice);
/// The dice, and as many more as the situation needs.
Result<Dice> rollRest(const Charts& charts, const Situation& situation, Dice dice, Roller& roller);

/// Each outcome that can follow the dice rolled so far, once.
Result<std::vector<Chance<Outcome>>> odds(const Charts& charts, const Situation& situation,
                                          const Dice& soFar = {});

/// Whether any first round, or any roll of a simpler chart, reads a stand-in.
bool oddsRestOnStandIns(const Charts& charts, const Situation& situation, const Dice& soFar = {});

std::string actionText(const Charts& charts, const Situation& situation, const Names& names);
Verdict verdictOn(const Charts& charts, const Situation& situation, const Outcome& outcome,
                  const Names& names = {});
/// "M Rifle fires at 7": 3 morale hits (3M)"
std::string sentence(const Charts& charts, const Situation& situation, const Outcome& outcome,
                     const Names& names = {});

/// Odds for people: outcomes with the same headline are added up, the likeliest first.
std::vector<Chance<std::string>> oddsInWords(const Charts& charts, const Situation& situation,
                                             const std::vector<Chance<Outcome>>& chances);
/// What each face of the next die would bring: a result, or else a chance.
Result<Strings> facePreviews(const Charts& charts, const Situation& situation, const Dice& soFar);

} // namespace adjutant::republic
