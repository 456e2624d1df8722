#pragma once

#include "core/rules/republic/units/unit.h"

#include <variant>

// What an entry does to the board. Hits are stored as changes, not as totals, so that the units
// follow when an earlier entry is amended.
namespace adjutant::republic {

enum class CheckKind { Rally, Assault, Breakthrough, ShareHits, Leader, Division };

constexpr auto namesOf(CheckKind /*tag*/) {
    return nameList("rally", "assault", "breakthrough", "share-hits", "leader", "division");
}

namespace effect {

struct Join {
    static constexpr std::string_view kind = "join";
    UnitId unit{};
    Profile profile;
    bool hidden = false;
    bool awaited = false;
    /// The fallen leader whose place he takes, or 0.
    UnitId replaces{};
};

struct Arrive {
    static constexpr std::string_view kind = "arrive";
    UnitId unit{};
};

/// For the log's words only; the end of the player turn gives the hits.
struct Fatigued {
    static constexpr std::string_view kind = "fatigued";
    UnitId unit{};
    int moraleHits = 0;
    Morale morale = Morale::Formed;
};

struct Edit {
    static constexpr std::string_view kind = "edit";
    UnitId unit{};
    Profile was;
    Profile now;
};

/// Sets only what differs between the two.
struct SetState {
    static constexpr std::string_view kind = "set-state";
    UnitId unit{};
    Condition was;
    Condition now;
};

struct Remove {
    static constexpr std::string_view kind = "remove";
    UnitId unit{};
};

struct TakeHits {
    static constexpr std::string_view kind = "hits";
    UnitId unit{};
    Hits hits;
    /// Whether morale hits past demoralized become panic hits.
    bool overload = false;
};

/// For the log's words only; the bases left decide.
struct Destroyed {
    static constexpr std::string_view kind = "destroyed";
    UnitId unit{};
};

struct React {
    static constexpr std::string_view kind = "react";
    UnitId unit{};
    ReactionId reaction;
};

struct Rallied {
    static constexpr std::string_view kind = "rallied";
    UnitId unit{};
    Morale morale = Morale::Formed;
};

struct Fired {
    static constexpr std::string_view kind = "fired";
    UnitId unit{};
    int bases = 1;
};

struct Tire {
    static constexpr std::string_view kind = "tire";
    UnitId unit{};
    int moraleHits = 0;
};

struct LoseLeader {
    static constexpr std::string_view kind = "lose-leader";
    UnitId unit{};
};

/// The umpire rules that a check is not needed.
struct Waive {
    static constexpr std::string_view kind = "waive";
    CheckKind check = CheckKind::Rally;
    std::optional<UnitId> unit;
    std::optional<Division> division;
    std::optional<EntryNumber> assault;
};

struct RalliesDue {
    static constexpr std::string_view kind = "rallies-due";
    std::string side;
};

struct EndPlayerTurn {
    static constexpr std::string_view kind = "end-player-turn";
};

struct EndTurn {
    static constexpr std::string_view kind = "end-turn";
    bool clearsPanic = true;
};

} // namespace effect

using Effect =
    std::variant<effect::Join, effect::Edit, effect::SetState, effect::Remove, effect::TakeHits,
                 effect::Destroyed, effect::React, effect::Rallied, effect::Fired, effect::Tire,
                 effect::LoseLeader, effect::Waive, effect::RalliesDue, effect::EndPlayerTurn,
                 effect::EndTurn, effect::Arrive, effect::Fatigued>;

/// The unit that an effect acts on, if it acts on one.
inline std::optional<UnitId> unitOf(const Effect& change) {
    return std::visit(
        [](const auto& held) -> std::optional<UnitId> {
            if constexpr (requires { held.unit; }) {
                return held.unit;
            } else {
                return std::nullopt;
            }
        },
        change);
}

} // namespace adjutant::republic
