#pragma once

#include "core/rules/republic/charts/chart.h"
#include "core/rules/republic/play/board.h"
#include "core/rules/republic/units/formations.h"

// How the units picked for a chart become its situation.
namespace adjutant::republic {

/// Whether a unit of this kind can take the role on the chart.
bool canPlay(const Chart& chart, Role role, const Profile& profile);
/// The units to offer for the role, given those already picked.
std::vector<const Unit*> candidatesFor(const Board& board, const Chart& chart,
                                       const Participants& participants, Role role);
/// Refuses a unit that has not arrived.
Result<> checkOnTable(const Unit& unit);
/// Refuses units that are gone, picked twice, or of the wrong kind.
Result<> checkParticipants(const Board& board, const Request& request);

/// Null for a chart without modifiers, and where each side has its own.
Picks* picksOf(Request& request);

/// Takes from the units what play changes: grade, morale, panic, damage, and the modifiers that
/// follow from their state.
void fillIn(const Charts& charts, const Board& board, Request& request);

/// The bases of all batteries picked, for joint fire.
int basesOf(const Board& board, const UnitIds& units);
Names namesOf(const Board& board, const Participants& participants);
} // namespace adjutant::republic
