#pragma once

#include "core/game/game.h"

// The one place that says who may know what of a unit.
namespace adjutant {

struct Description {
    std::string sentence;
    /// False when fog hides the dice, chance and reasons from the viewer.
    bool whole = true;
};

/// Whether fog keeps `side`'s secrets from the viewer.
bool isFogged(const Game& game, const Viewer& viewer, const std::string& side);

Sight sightOf(const Game& game, const Viewer& viewer, const std::string& side, bool isUnseen);
Sight sightOf(const Game& game, const Viewer& viewer, const BoardUnit& unit);

/// Of the unit or the side that has the figure, as that now stands.
Sight sightOfHolder(const Game& game, const Viewer& viewer, const Figure& figure);

/// `board` is the game's, as it is or as it was.
std::vector<UnitView> viewUnits(const Game& game, const AbstractBoard& board, const Viewer& viewer,
                                Depth depth);

inline std::vector<UnitView> viewUnits(const Game& game, const Viewer& viewer,
                                       Depth depth = Depth::Words) {
    return viewUnits(game, game.board(), viewer, depth);
}

/// Without any side that is all still to come.
Strings viewSides(const Game& game, const Viewer& viewer);
/// The user's stats of each side in words, and under no side those of the game.
std::map<std::string, std::string> viewSideNotes(const Game& game, const AbstractBoard& board,
                                                 const Viewer& viewer);
/// Those of a side, or with no side those of the game.
StatValues viewStats(const Game& game, const Viewer& viewer, const std::string& side = {});

/// Whether the viewer may know what became of that figure.
bool isChangeSeen(const Game& game, const Viewer& viewer, const Stat& stat, const Figure& figure);
/// Adds the user's stats to the words for a unit that the viewer knows all of.
void describeClubsStats(const AbstractBoard& board, UnitView& view);

} // namespace adjutant
