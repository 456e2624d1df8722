#pragma once

#include "core/charts/chart.h"
#include "core/charts/facets.h"
#include "core/charts/own/lookup.h"
#include "core/charts/own/targets.h"

namespace adjutant::own {

inline constexpr int longestPurpose = 200;

/// One of the user's charts, or plain dice. Its situation is a Query, and its outcome a Reading.
class TableChart final : public Chart, public SharedOut {
public:
    /// With no definition it is plain dice.
    explicit TableChart(std::shared_ptr<const Definition> definition);

    const Definition* definition() const { return definition_.get(); }

    Situation afresh(const Situation& last) const override;
    ModifierMenu menu(const ChartSet& charts) const override;
    std::optional<Handful> handful(const Request& request) const override;
    bool readsSecretsOfTarget() const override;
    Strings rollers(const ChartSet& charts, const UnitList& board, const Request& request,
                    const Dice& dice) const override;

    Result<Ruling> playDice(const ChartSet& charts, const Request& request,
                            const Dice& dice) const override;
    Result<Odds> countOdds(const ChartSet& charts, const Request& request,
                           const Dice& soFar) const override;
    std::optional<double> chanceOf(const ChartSet& charts, const Request& request,
                                   const Outcome& outcome) const override;
    Result<std::vector<FacePreview>> facePreviews(const ChartSet& charts, const Request& request,
                                                  const Dice& soFar) const override;
    bool oddsRestOnStandIns(const ChartSet& charts, const Request& request,
                            const Dice& soFar) const override;

    Json json(const Outcome& outcome) const override;
    Json jsonInOdds(const Outcome& outcome) const override;
    Result<Outcome> readOutcome(const ChartSet& charts, const Request& request, const Outcome& was,
                                std::string_view typed) const override;
    std::string titleOf(const Request& request) const override;
    std::string sayAction(const ChartSet& charts, const Request& request,
                          const Names& names) const override;
    Verdict sayOutcome(const ChartSet& charts, const Request& request, const Outcome& outcome,
                       const Names& names) const override;
    std::vector<DisplayTable> grids(const ChartSet& charts) const override;
    Strings method(const ChartSet& charts) const override;
    Harm harmIn(const ChartSet& charts, const DisplayCell& cell) const override;

    // These are in table_chart_units.cpp.
    Result<Request> requestFor(const ChartSet& charts, const UnitList& board,
                               const Demand& demand) const override;
    void unitsChanged(const ChartSet& charts, const UnitList& board, Part part,
                      Request& request) const override;
    Picks fillIn(const ChartSet& charts, const UnitList& board, Request& request) const override;
    Result<> reopen(const ChartSet& charts, const UnitList& board, const Detail& past,
                    Request& request) const override;
    bool isDone(const UnitList& board, const Demand& who) const override;
    std::string objection(const ChartSet& charts, const UnitList& board,
                          const Request& request) const override;
    Result<DetailPtr> record(const ChartSet& charts, const UnitList& board, const Ruled& ruled,
                             Tracer tracer) const override;

    Workings workingsOf(const ChartSet& /*charts*/, const Request& /*request*/,
                        const Dice& /*dice*/) const override {
        return {};
    }

    Trace reasonsOnceShared(const ChartSet& charts, const Request& request,
                            const Dice& dice) const override {
        return playDice(charts, request, dice).value_or(Ruling{}).trace;
    }

    Result<> checkSharing(const Ruled& /*ruled*/) const override { return {}; }

    std::vector<ShareOffer> shareOffers(const UnitList& board, const Ruled& ruled) const override;

private:
    Situation blankSituation() const override { return Situation(Query{}); }

    Result<Lookup> lookupFor(const Request& request) const;

    /// Null for plain dice, and where the table is lost.
    const Rulebook* book() const { return definition_ ? definition_->book : nullptr; }

    /// Null where the cell is only words.
    MeaningPtr meaningIn(std::string_view cell) const;
    Harm harmOf(std::string_view cell) const;
    Result<Throw> throwFor(const Lookup& lookup, const Request& request, const Dice& dice) const;

    std::shared_ptr<const Definition> definition_;
};

const TableChart& plainDiceChart();
/// A blank request for dice such as "2d6".
Result<Request> plainDiceRequest(std::string_view dice);

/// Null unless the request is on one of the user's charts that still has its table.
const Definition* definitionOf(const Request& request);

/// Gives the set its charts, and each phase those that name it.
void attach(ChartSet& charts, std::shared_ptr<const Rulebook> book, Faults& faults);
/// Null if there is none.
const TableChart* findChart(const ChartSet& charts, const ChartId& id);
/// By id or label, with a message that lists the charts.
Result<const TableChart*> pickChart(const ChartSet& charts, std::string_view typed);

} // namespace adjutant::own
