#pragma once

#include "core/rules/eia/play/record.h"

#include <set>

namespace adjutant::eia {

/// The board of an Empires in Arms game: the kept armies, the campaign, and the battle in progress.
class Board : public AbstractBoard {
public:
    std::unique_ptr<AbstractBoard> clone() const override { return std::make_unique<Board>(*this); }

    // These are in board_units.cpp.
    UnitIds unitIds() const override;
    std::optional<BoardUnit> unit(UnitId id) const override;
    Result<UnitId> pickUnit(std::string_view typed) const override;
    std::optional<StatValue> ruleStat(const Figure& figure) const override;
    Result<> checkChange(const StatChange& change) const override;
    Result<> checkChartsFit(const Game& game, const ChartSetPtr& next) const override;
    /// Whether it stands in a battle whose day is not over.
    bool isEngaged(UnitId id) const;
    // These two are in text/summary.cpp.
    void describe(const Game& game, Sight sight, Depth depth, UnitView& view) const override;
    std::vector<SideTotals> totals(const Game& game, const Viewer& viewer) const override;

    const std::vector<Army>& armies() const { return armies_; }

    const Army* find(ArmyId id) const;

    const Campaign& campaign() const { return campaign_; }

    /// Whether the campaign's corps among these have just these troops.
    bool areAsKept(const std::vector<Contingent>& troops) const;

    /// Of a corps's losses, those that it had under its present power.
    int lossesUnderOwner(const Unit& corps) const;

    /// A corps or an army that has left the game, or its side.
    struct Departed {
        std::string side;
        /// Empty for an army.
        std::string corps;
        int losses = 0;
        /// Its losses are ships.
        bool isFleet = false;
    };

    /// Those that had losses, which the report still counts.
    const std::vector<Departed>& departed() const { return departed_; }

    /// Null between battles.
    const Battle* battle() const { return latest_ ? &*latest_->battle : nullptr; }

    /// The battle's last step.
    std::optional<EntryNumber> lastStep() const {
        return latest_ ? std::optional(lastStep_) : std::nullopt;
    }

private:
    void applyEffects(const Entry& entry, const Entry& version) override;
    Strings listedSides() const override;
    void setRuleStat(const Figure& figure, const StatValue& value) override;

    void keep(const Army& army);
    void applyToUnits(const Record& record, EntryNumber number);
    void enlist(Unit unit, const Record& record, EntryNumber number);
    void applyNaval(const SeaFight& fight);
    void applyStep(const Record& record);
    bool startsAsItDid(const Record& record) const;
    bool isAsKept(const Army& army) const;

    /// False for a battle whose first entry is void.
    bool isInProgress(const Battle& other) const;
    bool followsOn(const Record& step) const;

    std::vector<Army> armies_;
    Campaign campaign_;
    std::vector<Departed> departed_;
    /// Past entries still name them.
    std::map<UnitId, BoardUnit> left_;
    /// The losses with which a corps last changed hands.
    std::map<UnitId, int> handedOver_;
    /// What the present day has so far taken from the campaign.
    CorpsLosses taken_;
    std::shared_ptr<const Record> latest_;
    EntryNumber lastStep_{};
};

inline const Board& boardOf(const UnitList& board) {
    return dynamic_cast<const Board&>(board);
}

inline const Board& boardOf(const Game& game) {
    return boardOf(game.board());
}

} // namespace adjutant::eia
