#pragma once

#include "core/tables/cell_format.h"
#include "core/tables/inches.h"
#include "core/tables/modifier.h"

#include <map>

namespace adjutant::republic {

using GunId = Id<struct GunTag>;
using SkirmisherId = Id<struct SkirmisherTag>;
using GradeId = Id<struct GradeTag>;
using ReactionId = Id<struct ReactionTag>;

using ModifierListId = Id<struct ModifierListTag>;

/// Each state's number is its morale hits.
enum class Morale { Formed, Unformed, Rattled, Shaken, Demoralized };

constexpr auto namesOf(Morale /*tag*/) {
    return nameList("formed", "unformed", "rattled", "shaken", "demoralized");
}

enum class Facing { Enemy, Away };

constexpr auto namesOf(Facing /*tag*/) {
    return nameList("enemy", "away");
}

struct Hits {
    int morale = 0;
    int bases = 0;
    int panic = 0;

    bool any() const { return morale > 0 || bases > 0 || panic > 0; }

    Hits& operator+=(const Hits& more);
    auto operator<=>(const Hits&) const = default;
};

/// Takes "3M 1B", "3m1b" and "3M, 1B"; a dash is no hits.
std::optional<Hits> parseHits(std::string_view text);
/// "3M 1B", or "-"
std::string hitsText(const Hits& hits);
/// "3 morale hits and 1 base hit", or "no effect"
std::string hitsInWords(const Hits& hits);

/// Morale after more hits, and the hits past demoralized.
struct Worsened {
    Morale morale = Morale::Formed;
    int overload = 0;
};

Worsened worsen(Morale morale, int hits);

/// A unit as a chart needs to know it.
struct Troops {
    GradeId grade;
    Morale morale = Morale::Formed;
    /// Panic hits taken earlier in the turn; a reaction is to the total.
    int earlierPanic = 0;
    bool operator==(const Troops&) const = default;
};

void fields(auto& io, Hits& v) {
    io.optional("morale", v.morale);
    io.optional("bases", v.bases);
    io.optional("panic", v.panic);
}

void fields(auto& io, Troops& v) {
    io("grade", v.grade);
    io("morale", v.morale);
    io.optional("earlier_panic", v.earlierPanic);
}

} // namespace adjutant::republic
