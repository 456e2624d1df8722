#pragma once

#include "core/charts/own/definition.h"

namespace adjutant::own {

/// The situation of a roll on one of the user's charts, or of plain dice.
struct Query {
    /// Only for plain dice.
    std::string dice;
    /// A choice, a number or two strengths, as typed.
    std::string row;
    std::string column;
    Picks picks;
    /// A word on what the roll is for.
    std::string purpose;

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
    /// What was thrown, and what it showed; none for a look-up.
    std::optional<DiceCode> dice;
    std::optional<int> rolled;

    bool operator==(const Reading&) const = default;
};

/// The Resolution of a chart, or of plain dice, for one query. It points into the definition.
class Lookup {
public:
    using Outcome = Reading;

    struct State {
        int thrown = 0;
        int total = 0;

        auto operator<=>(const State&) const = default;
    };

    /// Null stands for plain dice.
    static Result<Lookup> of(const Definition* chart, const Query& query);

    static State start() { return {}; }

    std::optional<DieRequest> needs(const State& state) const;

    State advance(const State& state, Die die, Tracer /*tracer*/) const {
        return {state.thrown + 1, dice_->with(state.total, die)};
    }

    Reading outcome(const State& state, Tracer tracer = {}) const {
        return read(dice_ ? std::optional(state.total) : std::nullopt, tracer);
    }

    const std::optional<DiceCode>& dice() const { return dice_; }

    /// `rolled` is what the dice show; none for a look-up.
    Reading read(std::optional<int> rolled, Tracer tracer = {}) const;
    /// What each face of the next die would bring; empty unless it is the last.
    Strings facePreviews(const Dice& soFar) const;
    /// Each distinct text once, in the order of the dice; or each total of plain dice.
    std::vector<Chance<Reading>> odds(const Dice& soFar = {}) const;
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

    const Definition* chart_ = nullptr;
    std::optional<DiceCode> dice_;
    Picks picks_;
    Place row_;
    Place column_;
    /// How those were found.
    Trace found_;
};

} // namespace adjutant::own
