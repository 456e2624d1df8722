#pragma once

#include "core/eia/play/record.h"

namespace adjutant::eia {

/// "2-1/3-2/2-2": a cell of the tactics matrix as the terrain shifts it.
std::string tablesText(const Sourced<std::vector<Levels>>& cell, const Terrain& terrain, Role role);
/// The tables of a pair of chits on this terrain, and its notes, a line each.
Strings pairingInWords(const Charts& charts, const Pairing& pairing, const Terrain& terrain);
/// Only its withdrawal and notes.
Strings notesInWords(const Pairing& pairing);
/// Without those that speak of other armies.
Strings notesThatApply(const Engagement& rules, const Situation& situation);

enum class Telling { Whole, PlainSight };

struct Told {
    std::string headline;
    std::string detail;

    std::string sentence() const { return join({headline, detail}, "; "); }
};

/// Never tells a chit that is still sealed.
Told tell(const Charts& charts, const Record& record, Telling telling = Telling::Whole);

/// "France: the die for round 2", with what it needs where that is one number.
std::string prompt(const Day& day, const Battle& battle);
/// What each face of the next die would bring.
Strings facePreviews(const Day& day, const DayState& state);

} // namespace adjutant::eia
