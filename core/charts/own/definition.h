#pragma once

#include "core/charts/own/language/clauses.h"
#include "core/charts/own/language/dice_rule.h"
#include "core/charts/own/scale.h"
#include "core/tables/chart_set.h"
#include "core/tables/modifier_menu.h"

namespace adjutant::own {

struct Rulebook;

enum class Applies { Die, Column, Row, TargetsDie, EachDie, Dice, Strength, TargetsStrength };

constexpr auto namesOf(Applies /*tag*/) {
    return nameList("die", "column", "row", "target's die", "each die", "dice", "strength",
                    "target's strength");
}

struct Modifier : ChartModifier {
    Sourced<Applies> applies;
    /// In place of a plain value.
    std::optional<Sum> sum;
    std::optional<Fraction> factor;
    bool roundsUp = false;
};

/// Where the units give an axis its value: a word, a sum, or for odds two sums.
struct Source {
    std::optional<StatOf> word;
    std::vector<Sum> sums;

    bool isEmpty() const { return !word && sums.empty(); }

    std::vector<StatOf> stats() const;
};

struct Axis : Scale {
    Source from;
    /// "Range", "Fire points"; may be empty.
    std::string label;
};

/// How many units have a part in a roll.
enum class Crowd { None, One, Many };

/// Who must roll once in a chart's phase.
enum class Owed { Nobody, OnceATurn, EachUnit };

/// One line of a table that is turned inside out: its bands of the roll, each with its result.
struct ResultLine {
    std::vector<Band> bands;
    std::vector<std::size_t> places;
    /// The first result whose cell is empty.
    std::optional<std::size_t> empty;
};

using MeaningPtr = std::shared_ptr<const Meaning>;

/// A chart that is only data: one of the user's own.
struct Definition {
    ChartId id;
    std::string label;
    /// It holds this chart. Null where the table is lost.
    const Rulebook* book = nullptr;
    /// None for a look-up.
    std::optional<DiceRule> dice;
    Axis rows;
    Axis columns;
    PhaseId phase;
    Table table;
    std::vector<Modifier> modifiers;
    /// The stand-ins in its row of the index, on which every result rests.
    std::vector<CellRef> doubts;
    /// With none of either, a unit may still be named.
    Crowd actors = Crowd::None;
    Crowd targets = Crowd::None;
    Owed owed = Owed::Nobody;
    std::optional<Condition> owedIf;
    std::vector<ResultLine> resultLines;
    /// By the text of a cell. Empty where results are only words.
    std::map<std::string, MeaningPtr, std::less<>> meanings;
    /// Those whose count some result reads.
    std::set<int> facesCounted;
    /// It needs nothing but a table, whole numbers and dice of one kind.
    bool isPlain = true;

    ModifierMenu menu() const;
    /// Those that the second score of an opposed roll can have too.
    ModifierMenu targetsMenu() const;

    bool isOpposed() const { return dice && dice->second; }

    /// Null where there is none.
    const Axis* axis(ScaleKind kind) const {
        return rows.kind == kind ? &rows : (columns.kind == kind ? &columns : nullptr);
    }

    /// The axis whose number a modifier of strength changes; null if none reads one.
    const Axis* strengthAxis() const {
        return columns.takesFigures() ? &columns : (rows.takesFigures() ? &rows : nullptr);
    }

    /// Whether its columns may be left unchosen.
    bool canReadWholeRow() const;
    /// Whether the units say all that it needs, with no die.
    bool readsItself() const;
    /// What its dice, its axes and its modifiers read.
    std::vector<StatOf> statsRead() const;
    /// Each result once, with the first place where it stands.
    std::vector<Sourced<std::string>> results() const;
};

} // namespace adjutant::own
