#pragma once

#include "core/game/views/scoreboard.h"
#include "core/game/views/view.h"

#include <optional>
#include <span>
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

/// How a rule set's entries read in the battle report. As it is, it tells each by its sentence.
class Storyteller {
public:
    virtual ~Storyteller() = default;

    /// What a Deed counts.
    virtual std::string harmNoun() const { return "hit"; }

    /// Rulings of one phase and chart with the same aim, such as a target, are told as one.
    virtual std::optional<int> aimOf(const Entry& /*version*/) const { return std::nullopt; }

    /// Whether the amendment leaves the result as it was, and only says on whom it falls.
    virtual bool onlyShares(const Entry& /*original*/, const Entry& /*amendment*/) const {
        return false;
    }

    /// "France +4, Austria -3", where the rules keep such a score. It is known to all.
    virtual std::string pointsOn(const AbstractBoard& /*board*/) const { return {}; }

    /// `views` are in force, and belong together: the rounds of a fight, or shots with one aim.
    virtual Episode tell(const Game& game, std::span<const EntryView> views,
                         const Viewer& viewer) const;
};

bool areWhole(std::span<const EntryView> views);

} // namespace adjutant
