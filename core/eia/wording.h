#pragma once

#include "core/eia/record.h"

namespace adjutant::eia {

/// The tables of a pair of chits and its notes, a line each.
Strings pairingInWords(const Pairing& pairing);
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
