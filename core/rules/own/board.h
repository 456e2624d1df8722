#pragma once

#include "core/base/json_fwd.h"
#include "core/game/arrival.h"
#include "core/game/game.h"

#include <unordered_map>

namespace adjutant::own {

/// A unit's line of the order of battle.
struct Profile {
    UnitId id{};
    std::string side;
    std::string player;
    std::string corps;
    std::string division;
    std::string name;
    std::string notes;
    std::optional<Arrival> arrives;
    /// Only those that the line gives.
    std::map<StatId, StatValue> stats;
    bool awaited = false;
    bool hidden = false;
    bool removed = false;

    bool operator==(const Profile&) const = default;
};

/// What an entry does to the order of battle.
struct Muster : Detail {
    /// Each joins, or takes the place of its former line.
    std::vector<Profile> units;
    UnitIds arrived;
    /// Follows the names of the former: "joins", "is hidden".
    std::string deed;

    std::string json() const override;
    UnitIds unitsChanged() const override;
};

Result<DetailPtr> readMuster(std::string_view json);
Strings sidesIn(const Pack& pack);

/// The board of a game that is all the user's own.
class Board : public AbstractBoard {
public:
    std::unique_ptr<AbstractBoard> clone() const override { return std::make_unique<Board>(*this); }

    UnitIds unitIds() const override;
    std::optional<BoardUnit> unit(UnitId id) const override;
    std::optional<std::string> sideOf(UnitId id) const override;
    void describe(const Game& game, Sight sight, Depth depth, UnitView& view) const override;
    std::vector<SideTotals> totals(const Game& game, const Viewer& viewer) const override;

    /// In the order in which they joined, removed ones included.
    const std::vector<Profile>& profiles() const { return ranks_->profiles; }

    const Profile* find(UnitId id) const;

private:
    /// Shared by the copies of a board, as play seldom changes it.
    struct Ranks {
        std::vector<Profile> profiles;
        BoardUnits units;
        std::unordered_map<UnitId, std::size_t> places;
        /// Of the units that have not been removed.
        Strings sides;
    };

    void applyEffects(const Entry& entry, const Entry& version) override;
    Strings listedSides() const override;
    std::optional<StatValue> givenStat(const Figure& figure) const override;
    /// What it counts for in the report, now or at its start.
    int strengthOf(UnitId id, bool atStart) const;

    Strings sides_;
    std::shared_ptr<const Ranks> ranks_ = std::make_shared<const Ranks>();
};

inline const Board& boardOf(const UnitList& board) {
    return dynamic_cast<const Board&>(board);
}

/// Its object in JSON, but for the stats.
Json profileJson(const Profile& profile);

} // namespace adjutant::own
