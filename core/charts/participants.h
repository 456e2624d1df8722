#pragma once

// How the units picked for a chart become its situation.

#include "core/charts/chart.h"

namespace adjutant {

/// Whether a unit of its kind can take the part on the chart.
bool canPlay(const Chart& chart, Part part, const UnitList& board, UnitId unit);
/// As canPlay, where the window and the phones offer that part.
bool canBePicked(const Chart& chart, Part part, const UnitList& board, UnitId unit);
/// Whether the unit, or its division, can act on the chart.
bool canAct(const Chart& chart, const UnitList& board, const BoardUnit& unit);
/// The units to offer for the part, given those already picked; no more than `most`.
BoardUnits candidatesFor(const UnitList& board, const Chart& chart,
                         const Participants& participants, Part part, std::size_t most = SIZE_MAX);
/// Refuses units that are gone, picked twice, or of the wrong kind.
Result<> checkParticipants(const UnitList& board, const Request& request);

/// Null for a chart without modifiers, and where each side has its own.
Picks* picksOf(Request& request);
/// Takes from the units what play changes, and the modifiers that follow from their state.
void fillIn(const ChartSet& charts, const UnitList& board, Request& request);
Names namesOf(const UnitList& board, const Participants& participants);

} // namespace adjutant
