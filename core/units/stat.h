#pragma once

#include "core/base/ids.h"

#include <variant>

namespace adjutant {

/// The colours of the usual morale markers.
enum class Marker { None, White, Yellow, Red, Black };

constexpr auto namesOf(Marker /*tag*/) {
    return nameList("", "white", "yellow", "red", "black");
}

using StatId = Id<struct StatTag>;
/// A number, the id of a word, or whether a marker is on.
using StatValue = std::variant<int, std::string, bool>;

/// Something that the rules keep track of: bases, morale, political points.
struct Stat {
    /// A ladder is words in order, the best first. A flag is on or off.
    enum class Kind { Number, Word, Ladder, Flag };
    enum class Holder { Unit, Side, Game };

    struct Word {
        std::string id;
        std::string label;
        /// What shows it on the table.
        Marker marker = Marker::None;
    };

    StatId id;
    std::string name;
    Kind kind = Kind::Number;
    Holder of = Holder::Unit;
    std::vector<Word> words;
    /// Of a number. Only a side's may go below 0.
    int most = 0;
    /// The enemy sees it under fog.
    bool seenByAll = false;
    /// What stands on the table for each point of a number: "base", "ship".
    std::string piece;
    /// Its pieces are marked on the unit, and are no part of it.
    bool isDamage = false;

    /// Of several strengths, the one that "−2" is taken to mean.
    bool goesWithoutSaying = false;
    /// How it is worked out, as written; empty for one that is kept.
    std::string is;
    /// It is a score to reach, and so is written "4+".
    bool isScore = false;

    /// Null unless the value is one of its words.
    const Word* wordOf(const StatValue& value) const;
    /// With a word's label in place of its id.
    StatValue written(const StatValue& value) const;
    /// A number as it is, a word by its place, and a marker as 1 or 0. Nothing for a value of
    /// another kind.
    std::optional<int> numberOf(const StatValue& value) const;
    StatValue valueOf(int number) const;
    /// "5", "rattled", "yes"
    std::string text(const StatValue& value) const;
};

/// Every unit has it. A lost unit is struck out, and takes no further part.
const Stat& lostStat();

/// Every side has it, unless the rules keep points of their own.
const Stat& victoryPointsStat();

/// One stat of one unit, or of a side, or with neither of the game.
struct Figure {
    StatId stat;
    UnitId unit{};
    std::string side;
    auto operator<=>(const Figure&) const = default;
};

/// An effect on a figure. One that adds carries through when an earlier entry is put right. One
/// that was typed outright stands.
struct StatChange {
    Figure figure;
    /// As the entry found it.
    StatValue was;
    StatValue now;
    bool adds = false;
    /// What was added or taken besides, but found the figure at its end.
    int beyond = 0;
    /// It goes to, or comes from, another unit, and so is no loss or gain.
    bool moved = false;

    bool operator==(const StatChange&) const = default;
};

void fields(auto& io, StatChange& v) {
    io("stat", v.figure.stat);
    io.optional("unit", v.figure.unit);
    io.optional("side", v.figure.side);
    io("was", v.was);
    io("now", v.now);
    io.optional("adds", v.adds);
    io.optional("beyond", v.beyond);
    io.optional("moved", v.moved);
}

/// By its name or id, with a message that lists the stats.
Result<const Stat*> pickStat(const std::vector<Stat>& stats, std::string_view typed);
/// What the stat is once `typed` is put in place of `was`, or added to it.
Result<StatValue> readStatValue(const Stat& stat, const StatValue& was, std::string_view typed,
                                bool adds);

} // namespace adjutant
