#pragma once

#include "core/charts/own/chart.h"

namespace adjutant::own {

/// What the user gives for a roll, but for the dice.
struct Query {
    ChartId chart;
    /// Only for plain dice.
    std::optional<DiceCode> dice;
    /// A choice, a number or two strengths, as typed.
    std::string row;
    std::string column;
    Picks picks;
    /// A word on what the roll is for.
    std::string purpose;
    /// The unit that takes a result of hits.
    std::optional<UnitId> target;
    /// On a table that only its entry keeps, whatever chart of that id the game may have.
    bool ofFile = false;

    bool operator==(const Query&) const = default;
};

struct Reading {
    /// With the modifiers; none for a look-up.
    std::optional<int> total;
    /// The headings finally read. No column means the whole row.
    std::optional<std::string> row;
    std::optional<std::string> column;
    /// None for plain dice, and where a cell is empty.
    std::optional<std::string> text;
    /// The first empty cell that the result landed on.
    std::optional<CellRef> missing;
};

/// A chart, or plain dice, set up for one query. It points into the charts.
class Lookup {
public:
    static Result<Lookup> of(const ChartSet& charts, const Query& query);

    /// Null for plain dice.
    const Chart* chart() const { return chart_; }

    const std::optional<DiceCode>& dice() const { return dice_; }

    /// `rolled` is what the dice show; none for a look-up.
    Reading read(std::optional<int> rolled, Tracer tracer = {}) const;
    /// What each face of the next die would bring; empty unless it is the last.
    Strings facePreviews(const Dice& soFar) const;
    /// Each distinct text once, in the order of the dice; or each total of plain dice.
    std::vector<Chance<Reading>> odds() const;
    /// Of a result like this one.
    double chanceOf(const Reading& reading) const;
    /// The headings that the query has settled before any die, to light on the chart.
    std::vector<PathPoint> settled() const;

private:
    using Place = std::optional<std::size_t>;

    Result<> settle(const Scale& scale, const std::string& given, Place& place);
    int sum(Applies applies, Tracer tracer = {}, std::string* parts = nullptr) const;
    int modified(int rolled, int modifier) const;
    Place finalPlace(const Scale& scale, Place start, std::optional<int> total,
                     Tracer tracer) const;

    const Chart* chart_ = nullptr;
    std::optional<DiceCode> dice_;
    Picks picks_;
    Place row_;
    Place column_;
    /// How those were found.
    Trace found_;
};

} // namespace adjutant::own
