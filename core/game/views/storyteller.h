#pragma once

#include "core/game/views/view.h"
#include "core/view/scoreboard.h"
#include "core/view/story.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace adjutant {

/// A rule set's words for its entries and its game. As it is, it knows no entry of a rule set's
/// own.
class Storyteller {
public:
    virtual ~Storyteller() = default;

    /// For an entry that has a detail; nothing if the viewer may not know of it at all.
    virtual std::optional<Description> describe(const Game& /*game*/, const Entry& /*entry*/,
                                                const Viewer& /*viewer*/) const {
        return std::nullopt;
    }

    /// Several views are a side's rolls on one chart. Nothing where the sentence says all.
    virtual std::optional<Card> cardOf(const Game& /*game*/, std::span<const EntryView> /*views*/,
                                       const Viewer& /*viewer*/) const {
        return std::nullopt;
    }

    /// Nothing if the viewer may not know of the check.
    virtual std::optional<OwedCheck> viewCheck(const Game& game, const Viewer& viewer,
                                               const Check& check) const;

    /// For a step of a battle, the side that rolled each die, or "" where nothing tells. None if
    /// the dice went with an earlier entry that is void.
    virtual Strings rollers(const Game& /*game*/, const Entry& /*entry*/) const { return {}; }

    /// A heading within the entry's phase, such as a round of a battle.
    virtual std::string chapterOf(const Entry& /*entry*/) const { return {}; }

    /// For rules whose battles are kept score of, and not followed on an army board.
    virtual std::optional<Scoreboard> scoreboard(const Game& /*game*/,
                                                 const Viewer& /*viewer*/) const {
        return std::nullopt;
    }

    /// An object with the keys that these rules add to `status --json`.
    virtual std::string statusJson(const Game& /*game*/, const Viewer& /*viewer*/) const {
        return "{}";
    }

    // For the battle report.
    /// What a Deed counts.
    virtual std::string harmNoun() const { return "hit"; }

    /// Rulings of one phase and chart with the same aim, such as a target, are told as one.
    virtual std::optional<int> aimOf(const Entry& /*version*/) const { return std::nullopt; }

    /// Whether the amendment leaves the result as it was, and only says on whom it falls.
    virtual bool onlyShares(const Entry& /*original*/, const Entry& /*amendment*/) const {
        return false;
    }

    /// `views` are in force, and belong together: the rounds of a fight, or shots with one aim.
    virtual Episode tell(const Game& game, std::span<const EntryView> views,
                         const Viewer& viewer) const;
};

bool areWhole(std::span<const EntryView> views);

/// Whether it is a roll on one of the user's charts, or of plain dice, which any rules tell alike.
bool isOwnRoll(const Entry& entry);
/// The present board or, if a unit of the roll has since left it, the one that the roll found.
std::shared_ptr<const UnitList> boardOfRoll(const Game& game, const Entry& entry);
/// "Combat results (17:6, Defender in woods)", for such a roll.
std::string askedIn(const Game& game, const Entry& entry);

} // namespace adjutant
