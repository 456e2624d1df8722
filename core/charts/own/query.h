#pragma once

#include "core/charts/own/play/position.h"

namespace adjutant::own {

/// What a number that the user types stands for: a stat as Rulebook::nameOf has it, "6s", or one of
/// these two.
using TypedId = Id<struct TypedTag>;
inline const TypedId otherModifier{"plus"};
inline const TypedId diceInPool{"count"};

inline TypedId facesShowing(int face) {
    return {std::to_string(face) + "s"};
}

/// What the user chooses for a roll.
struct Choices {
    /// A choice, a number or two strengths, as typed.
    std::string row;
    std::string column;
    Picks picks;
    /// For the second score of an opposed roll.
    Picks targetPicks;
    std::map<TypedId, std::string> typed;

    /// Nothing if it was not typed.
    Result<std::optional<int>> number(const TypedId& id) const;
    bool operator==(const Choices&) const = default;
};

/// The situation of a roll on one of the user's charts, or of plain dice.
struct Query : Choices {
    /// Only for plain dice.
    std::string dice;
    /// A word on what the roll is for.
    std::string purpose;
    /// From the result that calls for this roll.
    std::optional<int> calledCount;
    int calledPlus = 0;
    /// The units as the roll finds them. It is not stored.
    std::optional<Position> position;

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
    /// What was thrown, if that is of one kind and only added up.
    std::optional<DiceCode> dice;
    /// None for a look-up.
    std::optional<Throw> rolled;

    bool operator==(const Reading&) const = default;
};

/// The query's position, with what the user has typed for units that are not picked.
Result<Position> positionOf(const Definition& chart, const Query& query);
/// The numbers that the chart asks for while it has no units.
std::vector<StatOf> statsAskedFor(const Definition& chart);
/// The choices of a request, with only the modifiers that the user has changed; one that was
/// unticked counts 0.
Choices chosenIn(const Request& request);

} // namespace adjutant::own
