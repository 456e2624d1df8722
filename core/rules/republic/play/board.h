#pragma once

#include "core/game/game.h"
#include "core/rules/republic/play/record.h"

#include <set>
#include <unordered_map>

namespace adjutant::republic {

/// The latest round of an assault that still owes something.
struct OpenAssault {
    std::shared_ptr<const Record> record;
    int rounds = 0;
    bool goesOn = false;
    bool breakthrough = false;
    bool unshared = false;
};

/// The board of a Republic game.
class Board : public AbstractBoard {
public:
    std::unique_ptr<AbstractBoard> clone() const override { return std::make_unique<Board>(*this); }

    Strings sidesInTurn(int turn, const std::optional<Clock>& clock) const override;
    UnitIds unitIds() const override;
    std::optional<BoardUnit> unit(UnitId id) const override;
    Result<> checkOnTable(UnitId id) const override;
    std::optional<StatValue> ruleStat(const Figure& figure) const override;
    std::optional<StatValue> startingStat(const Figure& figure) const override;
    Result<> checkChange(const StatChange& change) const override;
    Result<> checkChartsFit(const Game& game, const ChartSetPtr& charts) const override;
    // These are in text/summary.cpp.
    std::string partyText(const Game& game, const UnitIds& party) const override;
    std::string retreatOf(const Game& game, UnitId id) const override;
    void describe(const Game& game, Sight sight, Depth depth, UnitView& view) const override;
    std::vector<SideTotals> totals(const Game& game, const Viewer& viewer) const override;

    /// In the order in which they joined, removed ones included.
    const std::vector<Unit>& units() const { return units_; }

    const Unit* find(UnitId id) const;

    /// The first of the units; null if there are none.
    const Unit* leadOf(const UnitIds& units) const {
        return units.empty() ? nullptr : find(units.front());
    }

    const std::map<EntryNumber, OpenAssault>& assaults() const { return assaults_; }

    bool hasTested(const Division& division) const { return testedDivisions_.contains(division); }

    int baseHitsThisTurn(const std::string& side) const;

private:
    void applyEffects(const Entry& entry, const Entry& version) override;
    Strings listedSides() const override;
    void setRuleStat(const Figure& figure, const StatValue& value) override;
    void moveStart(const Figure& figure, int by) override;

    Unit* findToChange(UnitId id) { return const_cast<Unit*>(find(id)); }

    bool startsAsItDid(const Record& record) const;
    bool isNowForbidden(const Entry& version) const;
    void noteRuling(EntryNumber number, const Entry& version);
    void applyEffect(const Effect& next, EntryNumber number);
    void waive(const effect::Waive& waiver);
    void takePlaceOf(UnitId leader);

    std::vector<Unit> units_;
    std::unordered_map<UnitId, std::size_t> places_;
    std::map<EntryNumber, OpenAssault> assaults_;
    std::set<Division> testedDivisions_;
    /// Those with a roll in this player turn that has been put right.
    std::set<UnitId> corrected_;
};

/// For the board of a Republic game.
inline const Board& boardOf(const UnitList& board) {
    return dynamic_cast<const Board&>(board);
}

inline const Board& boardOf(const Game& game) {
    return boardOf(game.board());
}

} // namespace adjutant::republic
