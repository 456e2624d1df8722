#pragma once

#include "core/dice/dice_code.h"
#include "core/tables/band.h"
#include "core/tables/table_reader.h"

namespace adjutant::own {

/// How a row or a column is found.
enum class ScaleKind { Roll, Choice, UpTo, AtLeast, Odds, WholeRow, Band, Result };

constexpr auto namesOf(ScaleKind /*tag*/) {
    return nameList("roll", "choice", "up-to", "at-least", "odds", "", "band", "result");
}

enum class Direction { Down, Across };

/// How an opposed roll came out, for the side that rolls first.
enum class Margin { Doubles, Wins, Ties, Loses, Doubled };

constexpr auto namesOf(Margin /*tag*/) {
    return nameList("doubles", "wins", "ties", "loses", "doubled");
}

/// The headings down the side or along the top of a user's chart.
struct Scale {
    Direction direction = Direction::Down;
    ScaleKind kind = ScaleKind::Choice;
    /// As the table writes them.
    std::vector<Sourced<std::string>> headings;
    /// Of a roll, with the heading that each belongs to. On d66 they count steps.
    std::vector<Band> bands;
    std::vector<std::size_t> bandPlaces;
    /// Of an opposed roll whose headings are words: the one that each margin reads.
    std::map<Margin, std::size_t> margins;
    /// Of percentile dice whose first band starts at 00.
    bool countsFromZero = false;
    /// Of numbers and odds, one for each heading.
    std::vector<double> values;

    static Scale read(TableReader& table, Direction direction, ScaleKind kind,
                      const std::optional<DiceCode>& dice, bool isOpposed = false);

    /// "row" or "column"
    std::string noun() const { return direction == Direction::Down ? "row" : "column"; }

    bool takesFigures() const {
        return kind == ScaleKind::UpTo || kind == ScaleKind::AtLeast || kind == ScaleKind::Odds ||
               kind == ScaleKind::Band;
    }

    /// The heading for what the user gave: a choice, a number, or two strengths.
    Result<std::size_t> find(const std::string& given, Tracer tracer) const;
    /// `given` is the figure in words.
    Result<std::size_t> find(double figure, const std::string& given, Tracer tracer) const;
    Result<std::size_t> findOdds(double first, double second, const std::string& given,
                                 Tracer tracer) const;
    std::size_t find(const DiceCode& dice, int total) const;
    /// Past the last heading where the table has none for such a result.
    std::size_t findMargin(int first, int second) const;
};

} // namespace adjutant::own
