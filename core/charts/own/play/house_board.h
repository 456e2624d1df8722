#pragma once

#include "core/charts/own/roll.h"

namespace adjutant::own {

/// A call that has yet to be answered.
struct OwedRoll {
    Call call;
    EntryNumber calledBy{};
};

/// What the user's own rules add to any board: their stats, and the rolls that their charts call
/// for.
class HouseBoard : public UnitList {
public:
    std::optional<StatValue> stat(const Figure& figure) const final;
    std::optional<StatValue> startingStat(const Figure& figure) const override;

    /// The next first, and without the units that have since been lost.
    std::vector<OwedRoll> rollsOwed() const;

    /// In this phase, or for no unit in this turn.
    bool hasRolled(const ChartId& chart, UnitId unit) const {
        return rolled_.contains({unit, chart});
    }

    /// Whether it has made a roll of its own choosing in this phase.
    bool hasActed(UnitId unit) const { return acted_.contains(unit); }

    /// What other units have given, less what was given to them.
    int movedTo(const Figure& figure) const {
        return moved_.contains(figure) ? moved_.at(figure) : 0;
    }

    /// Null until the set-up is applied.
    const Rulebook* rulebook() const { return book_.get(); }

protected:
    /// As `stat` and `setStat`, for the stats that the rule set keeps.
    virtual std::optional<StatValue> ruleStat(const Figure& /*figure*/) const {
        return std::nullopt;
    }

    virtual void setRuleStat(const Figure& /*figure*/, const StatValue& /*value*/) {}

    /// What the order of battle says of one of the user's stats, if anything.
    virtual std::optional<StatValue> givenStat(const Figure& /*figure*/) const {
        return std::nullopt;
    }

    void useRulebook(std::shared_ptr<const Rulebook> book) { book_ = std::move(book); }

    void beginPhase(int turn);

    void moveStart(const Figure& figure, int by) override { moved_[figure] += by; }

    /// Call before the entry's effects.
    void noteRoll(const DetailPtr& detail, EntryNumber entry);
    void applyHouseChange(const StatChange& change, EntryNumber entry);

private:
    void setStat(const Figure& figure, const StatValue& value) final;
    /// The stat's place, if it is the user's and the figure is of its holder.
    std::optional<std::size_t> clubsPlace(const Figure& figure) const;
    int startOf(const Figure& figure, std::size_t place) const;
    int listedStartOf(const Figure& figure, std::size_t place) const;
    int workedOut(const Figure& figure, std::size_t place, bool atStart) const;
    /// Strikes the call off, and says where it stood.
    std::ptrdiff_t answer(const ChartId& chart, UnitId unit, std::optional<EntryNumber> calledBy);

    std::shared_ptr<const Rulebook> book_;
    /// Those that play has changed.
    std::map<Figure, StatValue> values_;
    std::map<Figure, int> moved_;
    std::vector<OwedRoll> owed_;
    std::set<std::pair<UnitId, ChartId>> rolled_;
    std::set<UnitId> acted_;
    int turn_ = 1;
};

} // namespace adjutant::own
