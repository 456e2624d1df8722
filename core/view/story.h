#pragma once

#include "core/view/entry_view.h"
#include "core/view/scoreboard.h"

#include <string>
#include <vector>

namespace adjutant {

/// What a unit or a commander gave and got.
struct Deed {
    std::string name;
    std::string side;
    int dealt = 0;
    int taken = 0;
};

/// One or more results, as they are told to someone who was not there.
struct Episode {
    enum class Weight {
        Silent,
        Routine, ///< Only counted.
        Minor,   ///< Shares a paragraph with others.
        Major,
    };

    Weight weight = Weight::Minor;
    /// "Hall's Battery fires on Archer, which"
    std::string lead;
    /// "is shaken": what the chart decided.
    std::string outcome;
    Strings details;
    /// A battle's card, day by day.
    std::vector<Scoreboard> boards;
    /// Above 0 it may be a turning point, against the side of `loser`.
    int importance = 0;
    std::string loser;
    std::vector<Deed> deeds;
    /// Leaders.
    Strings fallen;
    /// Where no view can say so, under fog.
    bool standIns = false;

    std::string sentence() const { return join({lead, outcome}, " "); }
};

/// An episode in its place in the game.
struct Scene {
    Episode episode;
    Moment moment;
    /// The entry with which it ends.
    EntryNumber last{};
    /// Of its chart.
    std::string title;
    int entries = 1;
    bool note = false;
    bool standIns = false;
    bool amended = false;
    /// It started from a state that has since been put right.
    bool stale = false;
    /// "Union artillery"
    std::string phase;
    /// "11:20", where the game has a clock or a calendar.
    std::string when;
};

/// What happened, as far as the report's viewer may know it.
struct Story {
    std::vector<Scene> scenes;
    std::string harmNoun;

    /// The gravest few scenes, in their order.
    std::vector<const Scene*> turningPoints() const;
    /// One for each name.
    std::vector<Deed> deeds() const;
};

} // namespace adjutant
