#pragma once

#include "core/dice/resolution.h"
#include "core/republic/text/wording.h"

namespace adjutant::republic {

enum class SkirmishEffect { Flee, None, Hit };

constexpr auto namesOf(SkirmishEffect /*tag*/) {
    return nameList("flee", "none", "hit");
}

struct SkirmishAttack {
    static constexpr Chart chart = Chart::SkirmishAttack;
    SkirmisherId skirmisher;
    Picks picks;
    bool operator==(const SkirmishAttack&) const = default;
};

struct SkirmishAttackResult {
    SkirmishEffect effect = SkirmishEffect::None;
    auto operator<=>(const SkirmishAttackResult&) const = default;
};

Result<OneDie<SkirmishAttackResult>> prepare(const Charts& charts, const SkirmishAttack& attack,
                                             Tracer tracer);
/// What the player should know before rolling; mostly empty.
std::string cautionOn(const Charts& charts, const SkirmishAttack& attack);
std::string action(const Charts& charts, const SkirmishAttack& attack, const Names& names);
Verdict verdict(const Charts& charts, const SkirmishAttack& attack,
                const SkirmishAttackResult& result, const Names& names);

} // namespace adjutant::republic
