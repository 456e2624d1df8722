#pragma once

#include "core/rules/eia/play/story.h"

namespace adjutant::eia {

/// "2-1/3-2/2-2": a cell of the tactics matrix as the terrain shifts it.
std::string tablesText(const Sourced<std::vector<Levels>>& cell, const Terrain& terrain, Role role);
/// The tables of a pair of chits on this terrain, a line for each side.
Strings tablesInWords(const Charts& charts, const Pairing& pairing, const Terrain& terrain);
/// Its withdrawal and notes.
Strings notesInWords(const Pairing& pairing);
/// Without those that speak of other armies.
Strings notesThatApply(const Engagement& rules, const Encounter& situation);

enum class Telling { Whole, PlainSight };

struct Told {
    std::string headline;
    std::string detail;

    std::string sentence() const { return join({headline, detail}, "; "); }
};

/// Never tells a chit that is still sealed.
Told tell(const Charts& charts, const Record& record, Telling telling = Telling::Whole);

Told tellDie(const BattleDie& thrown);

/// "Austria breaks: France wins"; empty while the day goes on.
std::string endingText(const Battle& battle);
/// A line for each side that changed its chit after both were shown.
Strings changedChits(const Game& game, const Entry& step);
/// "column 2", "Davout's column"
std::string columnName(const Army& army, std::size_t column);

} // namespace adjutant::eia
