#pragma once

#include "core/republic/field.h"

// How the units picked for a chart become its situation.
namespace adjutant::republic {

enum class Role { Actor, Target, Tandem };

/// Whether a unit of this kind can take the role on the chart.
bool canPlay(Chart chart, Role role, const Profile& profile);
/// The units to offer for the role, given those already cast.
std::vector<const Unit*> candidatesFor(const Field& field, Chart chart, const Cast& cast,
                                       Role role);
/// Whether a candidate can act or be attacked together with the party.
bool mayJoin(const Field& field, const UnitIds& party, UnitId candidate);
/// Refuses units that are gone, picked twice, or of the wrong kind.
Result<> checkCast(const Field& field, const Request& request);

/// Takes from newly picked units what the user may then change: gun, mover, arm, panic hits.
void takeDefaults(const Charts& charts, const Field& field, Request& request);
/// Takes from the units what play changes: grade, morale, panic, damage, and the modifiers that
/// follow from their state.
void fillIn(const Charts& charts, const Field& field, Request& request);

/// The bases of all batteries picked, for joint fire.
int basesOf(const Field& field, const UnitIds& units);
Names namesOf(const Field& field, const Cast& cast);
std::vector<Division> divisionsOf(const Field& field);

/// By name, or by Side:Name where two have one name.
Result<UnitId> pickUnit(const Field& field, std::string_view typed);
/// By its own name, or that of one of its units.
Result<Division> pickDivision(const Field& field, std::string_view typed);

} // namespace adjutant::republic
