#pragma once

#include "core/charts/own/language/parser.h"
#include "core/dice/face.h"

#include <set>

namespace adjutant::own {

inline constexpr std::size_t mostClauses = 20;

enum class Subject { Actor, Target, Both, Winner, Loser };

/// One thing that a result does or says.
struct Clause {
    /// `Is` moves a ladder only for the worse. `End` closes what an `If` or an `Otherwise` governs.
    enum class Kind {
        Told,
        Loses,
        Gains,
        Is,
        Becomes,
        NoLonger,
        Eliminated,
        RollsOn,
        RollsAgain,
        If,
        Otherwise,
        End
    };

    Kind kind = Kind::Told;
    Subject subject = Subject::Actor;
    bool namesSubject = false;
    /// Of the stat, or of the chart.
    std::size_t place = 0;
    /// Of a word among its stat's; 1 or 0 for a marker.
    int value = 0;
    /// Of a number; or the dice of the roll that is called for.
    std::optional<Sum> amount;
    /// To the die of that roll.
    std::optional<Sum> plus;
    Condition condition;
    /// As written, and without its subject.
    std::string text;
    std::string predicate;
    /// It only names the result, as in "Swept away:".
    bool isHeading = false;
};

/// Something in a result that was probably meant to do more than it does.
struct Doubt {
    std::string message;
    /// The whole text with one word put right, and that word; empty where nothing suggests itself.
    std::string mended;
    std::string word;
};

/// What a cell, or a line of the key, comes to.
struct Meaning {
    /// What the key says, if the cell is codes.
    std::string ofCodes;
    std::vector<Clause> clauses;
    std::vector<Doubt> doubts;
    /// The lines of the key that are stand-ins.
    std::vector<CellRef> standIns;

    bool doesAnything() const;

    std::set<int> facesCounted() const;
    std::vector<StatOf> stats() const;
    /// `hasTarget` says whether harm to the unit that rolls counts as below 0.
    Harm harm(bool hasTarget) const;
};

/// `strength` is the stat that it makes no sense to take more of.
Result<Meaning> readClauses(const Vocabulary& vocabulary, std::string_view text,
                            std::optional<std::size_t> strength);

} // namespace adjutant::own
