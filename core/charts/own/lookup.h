#pragma once

#include "core/charts/own/play/throws.h"
#include "core/charts/own/query.h"

namespace adjutant::own {

/// A chart, or plain dice, set up for one query: all is settled but the dice. It points into the
/// definition.
class Lookup {
public:
    using Place = std::optional<std::size_t>;

    /// Where a throw comes to on the table.
    struct Landing {
        int total = 0;
        std::size_t row = 0;
        /// None for the whole row.
        Place column;
        /// Null where that is several cells, or an empty one.
        const std::string* result = nullptr;
        bool isMissing = false;
    };

    /// Null stands for plain dice.
    static Result<Lookup> of(const Definition* chart, const Query& query);
    /// For a roll of a chain. It keeps no reasons unless it is `told`.
    static Result<Lookup> of(const Definition& chart, const Query& query, const Position& position,
                             Roles roles, bool told);

    /// None for a look-up.
    const std::optional<Handful>& handful() const { return handful_; }

    /// Gives a pool that many dice before its modifiers, in place of those that it had.
    Result<> setPool(int count);
    /// Refuses too many dice, and faces that they lack.
    Result<> check(const Dice& dice) const;
    std::optional<DieRequest> needs(const Dice& dice) const;

    Throw throwOf(const Dice& dice) const { return own::throwOf(*handful_, counting_, dice); }

    Result<std::vector<Chance<Throw>>> throws(const Dice& soFar = {}) const;
    /// The most dice that can show this face, where the throw has this total.
    int mostShowing(int face, int total) const;
    /// That one die of a pool counts.
    double chanceOfEach() const;

    Landing land(const Throw& rolled, Tracer tracer = {}) const;
    /// None for a look-up.
    Reading read(const std::optional<Throw>& rolled, Tracer tracer = {}) const;
    /// Each distinct text once, in the order of the dice; or each total of plain dice.
    Result<std::vector<Chance<Reading>>> odds(const Dice& soFar = {}) const;
    /// Of a result like this one, of an opposed roll with the same winner, and of a pool with the
    /// same total.
    std::optional<double> chanceOf(const Reading& reading) const;
    /// The headings that the query has settled before any die, to light on the chart.
    std::vector<PathPoint> settled() const;

    /// How they were found.
    const Strings& findings() const { return found_.steps; }

private:
    /// What the modifiers make of one number.
    struct Amount {
        int added = 0;
        Fraction factor{1};
        bool roundsUp = false;
        /// In words.
        std::string parts;

        int of(int number) const;
    };

    struct Setting {
        const Query& query;
        const Position& position;
        Viewpoint from;
        Tracer tracer;
    };

    Result<> settle(const Setting& setting);
    Result<> addModifiers(Amount& amount, Applies applies, const Setting& setting,
                          bool ofTarget = false) const;
    Result<> settleAxis(const Axis& axis, const Setting& setting, Place& place) const;
    Result<std::size_t> findFigures(const Axis& axis, const Setting& setting,
                                    const std::vector<double>& figures) const;
    Result<> settleScores(const Setting& setting);
    Result<> settlePool(const Setting& setting);
    int scoreOf(int natural, const Amount& amount) const;
    Place shifted(const Axis& axis, Place start, Tracer tracer) const;
    void landOnResult(Landing& landing, Tracer tracer) const;

    const Definition* chart_ = nullptr;
    std::optional<Handful> handful_;
    /// The dice, if they are of one kind and only added up.
    std::optional<DiceCode> alone_;
    Amount first_;
    Amount second_;
    Amount pool_;
    Amount rowShift_;
    Amount columnShift_;
    Counting counting_;
    Place row_;
    Place column_;
    Trace found_;
};

} // namespace adjutant::own
