#pragma once

#include "core/game/views/storyteller.h"
#include "core/report/report.h"

#include <string>
#include <vector>

namespace adjutant {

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

Story storyOf(const Game& game, const Report& report, const ReportOptions& options);

} // namespace adjutant
