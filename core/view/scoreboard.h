#pragma once

#include "core/base/text.h"
#include "core/dice/face.h"

#include <optional>
#include <vector>

namespace adjutant {

/// A bar: "55" and "of 62 factors".
struct Gauge {
    /// "strength"
    std::string name;
    std::string figure;
    std::string words;
    int left = 0;
    int whole = 0;
};

/// An army in a battle, or a power in a campaign.
struct Contender {
    std::string side;
    std::string name;
    /// Beside the name: its chit, or its political points.
    std::string stance;
    std::string detail;
    std::vector<Gauge> gauges;
};

struct ScoreCell {
    enum class Time { Past, Due, Ahead };

    Cell value;
    Harm harm{};
    Time time = Time::Past;
    /// Which of the battle's dice it shows, counted from 0.
    std::optional<std::size_t> die;
};

/// A line of one cell runs across the table.
using ScoreLine = std::vector<ScoreCell>;

/// A battle at a glance, or between battles the sides as they stand.
struct Scoreboard {
    /// "Battle of Ulm, day 1"
    std::string title;
    /// Empty between battles.
    Strings stages;
    std::size_t stage = 0;
    std::vector<Contender> contenders;
    /// The first holds the headings.
    std::vector<ScoreLine> lines;
};

} // namespace adjutant
