#pragma once

#include "core/view/card.h"

namespace adjutant {

/// A row of boxes on a player's sheet.
struct Track {
    std::string name;
    int boxes = 0;
    int crossed = 0;
    bool operator==(const Track&) const = default;
};

/// How much of each unit a view holds. Each takes longer than the one before.
enum class Depth { Board, Words, Data };

/// By the name of each stat, with words as the charts write them.
using StatValues = std::vector<std::pair<std::string, StatValue>>;

/// A unit as one viewer may know it. What they may not know is left empty.
struct UnitView {
    UnitId id{};
    std::string side;
    /// With as much of its formation as tells it from others of its side.
    std::string name;
    std::string bareName;
    bool lost = false;
    /// False when fog leaves only the above.
    bool whole = true;
    /// Known of the enemy under fog only once he has fallen.
    bool isLeader = false;

    std::string player;
    std::string corps;
    std::string division;
    /// "I Corps / 1st Division"
    std::string formation;
    bool hidden = false;
    /// It has had its turn in this phase.
    bool acted = false;
    Chip morale;
    /// Its bases, and what else is amiss: "5", "2†", "1P 4".
    std::string strength;
    /// What it adds to the total of its formation.
    int size = 0;
    /// "12:40" or "turn 5" until it arrives.
    std::string due;

    /// Each number of the user's by its name; and what lasts: a marker that is on, a ladder that is
    /// not at its best, a limit or a rout.
    std::vector<std::pair<std::string, std::string>> figures;
    std::vector<Chip> markers;

    // From Depth::Words on.
    std::string kind;
    std::string state;
    std::vector<Track> tracks;
    std::string notes;
    /// "12:40, Emmitsburg road" until it has come on.
    std::string arrival;

    // Only with Depth::Data.
    /// Its object in `status --json`, but for the stats.
    std::string json;
    StatValues stats;

    /// Its name, also after its side or formations: "I Corps:1st Brigade".
    Strings spellings() const;
    bool operator==(const UnitView&) const = default;
};

/// Of those that are on the table. Nothing where fog hides any of them, or none has a size.
std::optional<int> totalOf(const std::vector<const UnitView*>& units);

/// A corps in figures.
struct CorpsTotals {
    std::string name;
    int strength = 0;
    int losses = 0;
    /// What units still had when they were removed.
    int withdrawn = 0;
    bool operator==(const CorpsTotals&) const = default;
};

/// A side in figures, for the report's summary and graph.
struct SideTotals {
    std::string side;
    /// Bases or factors.
    int strength = 0;
    int losses = 0;
    /// From 0 for broken to 1 for fresh.
    double morale = 1;
    std::vector<CorpsTotals> corps;
    /// Only in a campaign.
    std::optional<int> politicalPoints;
    int withdrawn = 0;
    int ships = 0;
    int shipsLost = 0;
    bool operator==(const SideTotals&) const = default;
};

} // namespace adjutant
