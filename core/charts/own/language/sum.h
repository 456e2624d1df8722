#pragma once

// Sums and conditions, as they were read. Position works them out.

#include "core/tables/modifier.h"

#include <boost/rational.hpp>

#include <cstdint>

namespace adjutant::own {

/// Sums are worked exactly.
using Fraction = boost::rational<std::int64_t>;

int roundedDown(const Fraction& number);
int roundedUp(const Fraction& number);

/// Whose stat is meant. Where none is named it is the subject's: in a clause whoever that is about,
/// and elsewhere the unit that rolls.
enum class Owner { Subject, Actor, Target, Winner, Loser };

/// A stat by its place in the rulebook.
struct StatOf {
    std::size_t stat = 0;
    Owner owner = Owner::Subject;

    auto operator<=>(const StatOf&) const = default;
};

struct Sum {
    struct Term {
        enum class Kind {
            Number,
            Stat,
            Starting,
            ThatMany,
            Natural,
            Faces,
            Add,
            Subtract,
            Multiply,
            Divide,
            Negate
        };

        Kind kind = Kind::Number;
        StatOf of;
        /// For Faces, the face.
        Fraction number;
    };

    /// Each operator follows its operands.
    std::vector<Term> terms;
    bool roundsUp = false;
    std::string text;

    std::vector<StatOf> stats() const;
};

struct Condition {
    struct Test {
        enum class Kind { Is, Ticked, Equal, Less, AtMost, More, AtLeast };

        Kind kind = Kind::Is;
        Sum left;
        Sum right;
        /// Each a stat with the place of one of its words, or 1 for a marker.
        std::vector<std::pair<StatOf, int>> anyOf;
        ModifierId modifier;
        bool negated = false;
    };

    /// All must hold.
    std::vector<Test> tests;
    std::string text;

    std::vector<StatOf> stats() const;
};

/// How a stat is worked out: a marker by its condition, and a number by its sum, or where the
/// condition fails by the other.
struct Formula {
    std::optional<Condition> condition;
    Sum sum;
    Sum otherwise;

    std::vector<StatOf> stats() const;
};

} // namespace adjutant::own
