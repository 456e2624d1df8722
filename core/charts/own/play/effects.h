#pragma once

#include "core/charts/own/lookup.h"

namespace adjutant::own {

/// A roll that a result calls for.
struct Due {
    /// Its place in the rulebook.
    std::size_t chart = 0;
    Roles roles;
    int plus = 0;
    /// It repeats the roll that the user set up, with those choices.
    bool repeats = false;
    std::optional<int> count;

    auto operator<=>(const Due&) const = default;
};

/// The points of a number that a party of several lost or gained, which its owner may share
/// otherwise.
struct Shareable {
    UnitIds units;
    int points = 0;
    /// "1 step off"
    std::string caption;

    bool operator==(const Shareable&) const = default;
};

/// What a result did, for its entry. Nothing of it is kept while odds are counted.
struct Account {
    struct Touch {
        std::size_t unit = 0;
        std::size_t stat = 0;
        bool adds = true;
        int beyond = 0;
    };

    /// Who is to take each such point in turn, as far as the owner has said.
    UnitIds takers;
    Tracer tracer;
    std::vector<Touch> touched;
    /// The clauses that are for the players.
    std::vector<std::pair<Party, std::string>> told;
    std::vector<Shareable> shareable;
};

/// Carries out a result, and then the look-ups that it calls for before any roll. Returns the rolls
/// that are owed. `self` is the roll that was made.
Result<std::vector<Due>> carryOut(const Meaning& meaning, const Due& self, const Rolled& roll,
                                  Position& position, Account* account);
/// Without the units that are lost; nothing if the roll is then no longer owed.
std::optional<Due> stillDue(Due due, const Position& position);
/// With the modifiers that tick themselves, and for a roll that repeats with what was `chosen`.
Query queryFor(const Due& due, const Position& position, const Choices& chosen);

} // namespace adjutant::own
