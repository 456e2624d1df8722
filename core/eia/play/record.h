#pragma once

#include "core/eia/charts/battle.h"
#include "core/game/game.h"

#include <set>

namespace adjutant::eia {

inline const ChartId battleChart{"battle"};

enum class Event { Muster, Disband, Begin, Seal, Roll, Guard, WhoDies, AnotherDay, End };

constexpr auto namesOf(Event /*tag*/) {
    return nameList("muster", "disband", "begin", "seal", "roll", "guard", "who-dies",
                    "another-day", "end");
}

/// The detail of an Empires in Arms entry. It holds the battle as the step left it, so the fold
/// reads no chart.
struct Record : Detail {
    Event event = Event::Muster;
    /// Of a muster or a disbanding.
    std::vector<Army> armies;
    std::optional<Battle> battle;
    /// The side that sealed, committed or chose.
    Role role = Role::Attacker;
    /// The day as the step found it.
    std::optional<DayState> before;

    std::string json() const override;
};

Result<DetailPtr> readRecord(std::string_view json);

/// Null for an entry without one.
inline const Record* recordOf(const Entry& entry) {
    return dynamic_cast<const Record*>(entry.detail.get());
}

std::string resultJson(const DayResult& result);

/// The board of an Empires in Arms game: the armies, and the battle in progress.
class Board : public AbstractBoard {
public:
    std::unique_ptr<AbstractBoard> clone() const override { return std::make_unique<Board>(*this); }

    void apply(const Entry& entry, const Entry& version) override;
    Strings sides() const override;

    bool isStale(EntryNumber number) const override { return stale_.contains(number); }

    const std::vector<Army>& armies() const { return armies_; }

    const Army* find(ArmyId id) const;

    /// Null between battles.
    const Battle* battle() const { return latest_ ? &*latest_->battle : nullptr; }

    /// The battle's last step.
    std::optional<EntryNumber> lastStep() const {
        return latest_ ? std::optional(lastStep_) : std::nullopt;
    }

private:
    void keep(const Army& army);
    bool startsAsItDid(const Record& record) const;

    std::vector<Army> armies_;
    std::shared_ptr<const Record> latest_;
    EntryNumber lastStep_{};
    std::set<EntryNumber> stale_;
};

inline const Board& boardOf(const AbstractBoard& board) {
    return dynamic_cast<const Board&>(board);
}

inline const Board& boardOf(const Game& game) {
    return boardOf(game.board());
}

} // namespace adjutant::eia
